"""Markdown, and Jupyter notebooks, whose text cells hold it."""

import re

from textsum.readers.reader import Reader
lazy from textsum.readers.markdown import commonmark, notebook

# A single # also starts the lines of a comment, and a root shell's prompt.
_HEADING = r"(\A\s?|(\n\r?\n|\n---\r?\n)(?!# +[a-z./]))(#{2,6}|#(?!.*\n#\s)) +[^\s#]"
_CODE_FENCES = r"(?ms)\A(?>.*?^```[\w+-]*\r?$).*?^```\r?$"

_NOTEBOOK_START = r'(?s)\A\s*\{\s*"(?:cells|metadata|nbformat\w*)"\s*:.*?"cell_type"\s*:'

READERS = (
    Reader(
        "ipynb",
        (".ipynb",),
        lambda raw: notebook.read_notebook(raw.text),
        matches_text=lambda head: (
            head.lstrip()[:1] == "{" and bool(re.match(_NOTEBOOK_START, head))
        ),
    ),
    Reader(
        "markdown",
        (".md", ".markdown", ".mdown", ".mkd", ".rmd", ".qmd", ".mdx"),
        lambda raw: commonmark.read_markdown(raw.text),
        matches_text=lambda head: bool(re.search(_HEADING, head) or re.search(_CODE_FENCES, head)),
        is_markup=True,
    ),
)
