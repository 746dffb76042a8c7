"""XHTML, rewritten for an HTML parser."""

import re
from html import escape

_SELF_CLOSING_TAG = re.compile(r"<(?!br\b)([a-zA-Z][\w:-]*+)([^<>]*+)(?<=/)>")
_CDATA_SECTION = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
_XHTML_START = re.compile(r"\A\s*<\?xml|<html[^<>]*xmlns=")
_HEAD_CHARACTERS = 1000


def is_xhtml(markup: str) -> bool:
    return bool(_XHTML_START.search(markup, 0, _HEAD_CHARACTERS))


def convert_xhtml(xhtml: str) -> str:
    """Rewrite the XML syntax that an HTML parser misreads: `<title/>` and CDATA sections."""
    html = _CDATA_SECTION.sub(lambda match: escape(match[1], quote=False), xhtml)
    return _SELF_CLOSING_TAG.sub(r"<\1\2></\1>", html)
