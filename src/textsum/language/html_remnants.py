"""The HTML that exports from the web leave in plain text."""

import re
lazy import html
lazy from html.entities import html5

from textsum.language.patterns import compile_lazily

_CHARACTER_REFERENCE = compile_lazily(r"&(?:amp;)*(#\d{2,6}|#x[\da-fA-F]{2,5}|[A-Za-z]{2,6});")
_LINE_BREAK = compile_lazily(r"(?i)<br ?/?>")
_EMPHASIS = compile_lazily(r"(?i)<(b|i|u|em|strong)>([^<]*)</\1>")


def strip_html_remnants(text: str) -> str:
    """Replace `<br>`, emphasis tags and character references, even those escaped twice."""
    if "<" in text:
        text = _EMPHASIS.sub(r"\2", _LINE_BREAK.sub("\n", text))
    return _CHARACTER_REFERENCE.sub(_decode_reference, text) if "&" in text else text


def _decode_reference(match: re.Match[str]) -> str:
    is_known = match[1][0] == "#" or f"{match[1]};" in html5
    character = html.unescape(f"&{match[1]};")
    # Half of a surrogate pair would become U+FFFD.
    return character if is_known and character != "\ufffd" else match[0]
