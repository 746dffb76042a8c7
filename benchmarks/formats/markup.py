"""Plain text, markup languages and web pages."""

import gzip
import json
import textwrap
from email.message import EmailMessage

from formats.sections import TITLE, Section, format_sections, iter_paragraphs

HTML_TEMPLATES = "<h2>{}</h2>\n", "<p>{}</p>\n", "<em>{}</em>"
_MARKDOWN_TEMPLATES = "## {}\n\n", "{}\n\n", "*{}*"
_MENU = "".join(f'<li><a href="/{index}">Topic {index}</a></li>' for index in range(100))


def write_text(sections: list[Section]) -> str:
    return f"{TITLE}\n\n" + format_sections(sections, "{}\n\n", "{}\n\n")


def write_wrapped_text(sections: list[Section]) -> str:
    return "\n".join(textwrap.fill(line, 72) for line in write_text(sections).split("\n"))


def write_markdown(sections: list[Section]) -> str:
    return f"# {TITLE}\n\n" + format_sections(sections, *_MARKDOWN_TEMPLATES)


def write_notebook(sections: list[Section]) -> str:
    sources = (section.format(*_MARKDOWN_TEMPLATES) for section in sections)
    cells = [{"cell_type": "markdown", "metadata": {}, "source": source} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def write_rst(sections: list[Section]) -> str:
    return format_sections(sections, "{}\n" + "=" * 20 + "\n\n", "{}\n\n", "*{}*")


def write_latex(sections: list[Section]) -> str:
    body = format_sections(sections, "\\section{{{}}}\n\n", "{}\n\n", "\\emph{{{}}}")
    return f"\\documentclass{{article}}\n\\begin{{document}}\n{body}\\end{{document}}\n"


def write_rtf(sections: list[Section]) -> bytes:
    templates = "{{\\pard\\outlinelevel0 {}\\par}}\n", "{{\\pard {}\\par}}\n", "{{\\i {}}}"
    body = format_sections(sections, *templates).encode("cp1252").decode("latin-1")
    escapes = {code: f"\\'{code:x}" for code in range(128, 256)}
    return f"{{\\rtf1\\ansi\\ansicpg1252\n{body.translate(escapes)}}}".encode()


def write_html(sections: list[Section]) -> str:
    return _wrap_in_page(format_sections(sections, *HTML_TEMPLATES))


def write_html_lines(sections: list[Section]) -> str:
    lines = (line for text in iter_paragraphs(sections) for line in textwrap.wrap(text, 100))
    return _wrap_in_page(Section("", tuple(lines)).format("", "{}<br>\n", "<b>{}</b>"))


def write_mhtml(sections: list[Section]) -> bytes:
    message = EmailMessage()
    message.add_related(write_html(sections), subtype="html", cte="quoted-printable")
    return bytes(message)


def _wrap_in_page(content: str) -> str:
    return (
        f'<!DOCTYPE html><html><head><meta charset="utf-8"><title>{TITLE}</title></head><body>'
        f"<nav><ul>{_MENU}</ul></nav><div>{content}</div>"
        f"<footer><ul>{_MENU}</ul></footer></body></html>"
    )


WRITERS = {
    "prose.txt": write_text,
    "hard-wrapped.txt": write_wrapped_text,
    "windows-1252.txt": lambda sections: write_text(sections).encode("cp1252"),
    "prose.txt.gz": lambda sections: gzip.compress(write_text(sections).encode()),
    "prose.md": write_markdown,
    "prose.ipynb": write_notebook,
    "prose.rst": write_rst,
    "prose.tex": write_latex,
    "prose.rtf": write_rtf,
    "menus.html": write_html,
    "one-div-of-br-lines.html": write_html_lines,
    "prose.mhtml": write_mhtml,
}
