"""Rewrites the syntax of site generators as CommonMark. Every line keeps its number."""

import re

from textsum.language.patterns import compile_lazily
from textsum.readers.markdown.inline_text import HIDING_ATTRIBUTE

ASIDE_MARK = "\ufdd2"
"""A noncharacter that starts a rewritten heading which is only a box's label."""

_INDENT_WIDTH = 4
_HIGHLIGHT_FENCE = "~~~~~~~"
_MAX_FORMULA_LINES, _MAX_HIDDEN_LINES = 60, 200
_FRONT_MATTER = compile_lazily(
    r"(?ms)\A\s*(---|\+\+\+) *\n(?=#|[\w\"-]+ *[:=])(.*?)\n(?:\1|\.\.\.) *$"
)
_FRONT_MATTER_TITLE = compile_lazily(r"(?m)^title *[:=] *[\"']?(\w.*?)[\"']?$")
_FENCE = compile_lazily(r"(?:[-*+>] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})")
_ADMONITION = compile_lazily(
    r"(?:(?:!!!|\?\?\?\+?) ?[\w-]+(?: [\w-]+){0,2}|===(?= \"))(?: +\"(.*)\")?$"
)
_HIGHLIGHT_TAG = compile_lazily(r"\{(?:%-? *(?:end)?|\{[<%] */?)highlight\b.*\}$")
_DIRECTIVE_LINE = compile_lazily(
    r":::.*|\[\[?_?TOC_?\]?\]|\{:.*\}|import (?:[^'\"]* from )?['\"][^'\"]*['\"];?"
    r"|export (?:const \w+ =|default \w+;?$).*"
)
_CALLOUT_OR_TASK = compile_lazily(r"^( *[>*+-] ?)\\?\[(?:!\w+\][+-]?|[ xX]\])(?: +|$)")
_TEMPLATE_TAG = compile_lazily(r"(`[^`]*`)|\{%[^{}]*%\}|\{\{[<%][^{}]*[>%]\}\}|\$\$([^$]+)\$\$")
_WRAPPER_TAGS = compile_lazily(
    r"(?!.*(?:hidden|none))(?:</?(?:a|br|center|details|div|hr|img|[A-Z][a-z]\w*)\b[^<>]*> *)+"
)
# At the start of a line, each of these would hide the text up to its end tag.
_RAW_TEXT_TAG = compile_lazily(
    r"(?i)<(title|script|style|textarea|pre|iframe|template|select|noframes|head)>"
)


def split_front_matter(text: str) -> tuple[str, str]:
    """Return the title in the front matter, and `text` with blank lines in its place."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return "", text
    title = _FRONT_MATTER_TITLE.search(match[2])
    return title[1] if title else "", "\n" * match[0].count("\n") + text[match.end() :]


def convert_to_commonmark(text: str) -> str:
    """Unwrap admonitions, and blank out displayed formulas, directives and template tags."""
    lines = text.split("\n")
    closed_tags = set(re.findall(r"</(\w+)>", text))
    fence = ""
    admonition_indents: list[int] = []
    for index, source_line in enumerate(lines):
        content = source_line.strip()
        if not content or not (admonition_indents or _may_hold_extension(content)):
            continue
        line = _dedent(source_line, admonition_indents) if admonition_indents else source_line
        if content[0] == "{" and fence in ("", _HIGHLIGHT_FENCE) and _HIGHLIGHT_TAG.match(content):
            line = content = _HIGHLIGHT_FENCE
        if fence:
            fence = "" if content.startswith(fence) and not content.strip(fence[0]) else fence
        elif match := _FENCE.match(content):
            fence = match[1]
        elif match := _ADMONITION.match(content):
            admonition_indents.append(_measure_indent(source_line))
            line = f"# {ASIDE_MARK}{match[1] or ''}"
        elif (content.startswith("$$") and (end := _find_formula_end(lines, index))) or (
            content[0] == "<" and (end := _find_hidden_block_end(lines, index))
        ):
            lines[index:end] = [line := ""] * (end - index)
        elif content[0] == "<" and _is_wrapper_above_text(lines, index):
            line = ""
        else:
            line = _rewrite_line(line, content, closed_tags)
        lines[index] = line
    return "\n".join(lines)


def _may_hold_extension(content: str) -> bool:
    is_directive = content.startswith(("import ", "export "))
    return is_directive or not content[0].isalpha() or "{" in content or "$$" in content


def _measure_indent(line: str) -> int:
    expanded = line.expandtabs(_INDENT_WIDTH)
    return len(expanded) - len(expanded.lstrip(" "))


def _dedent(line: str, admonition_indents: list[int]) -> str:
    """Close the admonitions that `line` is outside, and remove the innermost's indentation."""
    indent = _measure_indent(line)
    while admonition_indents and indent <= admonition_indents[-1]:
        admonition_indents.pop()
    if not admonition_indents:
        return line
    return " " * (indent - admonition_indents[-1] - _INDENT_WIDTH) + line.lstrip(" \t")


def _find_formula_end(lines: list[str], start: int) -> int | None:
    """Return the index after the line that closes the `$$` at the start of `lines[start]`."""
    for index in range(start, min(start + _MAX_FORMULA_LINES, len(lines))):
        line = lines[index].strip()
        _, delimiter, rest = line[2 * (index == start) :].partition("$$")
        if delimiter:
            return index + 1 if re.fullmatch(r"[.,]?(?: *\{#.*\})?", rest) else None
    return None


def _find_hidden_block_end(lines: list[str], start: int) -> int | None:
    """Return the index after a hidden `<div>`, which a blank line in it would otherwise end."""
    if not (
        lines[start].startswith("<div ")
        and HIDING_ATTRIBUTE.search(lines[start].partition(">")[0] + ">")
    ):
        return None
    depth = 0
    for index in range(start, min(start + _MAX_HIDDEN_LINES, len(lines))):
        depth += lines[index].count("<div") - lines[index].count("</div>")
        if depth <= 0:
            return index + 1 if lines[index].strip() == "</div>" else None
    return None


def _is_wrapper_above_text(lines: list[str], index: int) -> bool:
    """Return whether a line of tags would make the Markdown directly below it raw HTML."""
    follows_text = index > 0 and lines[index - 1].strip()[-1:] not in ("", ">")
    next_character = "".join(lines[index + 1 : index + 2])[:1]
    precedes_text = next_character not in ("", " ", "\t", "<")
    return precedes_text and not follows_text and bool(_WRAPPER_TAGS.fullmatch(lines[index]))


def _rewrite_line(line: str, content: str, closed_tags: set[str]) -> str:
    if _DIRECTIVE_LINE.fullmatch(content):
        return ""
    if content[0] in ">*+-":
        line = _CALLOUT_OR_TASK.sub(r"\1", line)
    elif (match := _RAW_TEXT_TAG.match(content)) and f"</{match[1]}>" not in content:
        starts_sentence = content[match.end() :].startswith((" ", ",")) and content[-1] not in "{;}"
        if starts_sentence or match[1] not in closed_tags:
            line = line.replace("<", "\\<", 1) if _measure_indent(line) < _INDENT_WIDTH else line
    return _TEMPLATE_TAG.sub(r"\1\2", line) if "{" in line or "$$" in line else line
