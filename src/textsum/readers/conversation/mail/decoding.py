"""Decodes headers and bodies to plain text, with `>` before quoted lines."""

import codecs
import email.errors
import email.header
import re
from contextlib import suppress

from textsum.document import Role
from textsum.language.characters import normalize_whitespace, split_lines
from textsum.readers.conversation.mail.boilerplate import is_greeting
from textsum.readers.reader import RawInput
lazy from textsum.readers.web.page import Container
lazy from textsum.readers.web.parsing import parse_page

_MAX_QUOTE_DEPTH = 50
_ENCODED_WORD = r"=\?[^?\s]+\?[BbQq]\?[^?]*\?="
_ENCODED_WORDS = re.compile(rf"{_ENCODED_WORD}(?:\s*{_ENCODED_WORD})*")
_SIGNATURE_CLASS = re.compile(r"(?:gmail_|moz-)signature(?!_)")
# Mail programs declare these and write their supersets.
_SUPERSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}


def decode_text(data: bytes, charset: str | None, raw: RawInput, is_escaped: bool = False) -> str:
    """Decode a part of `raw` by the user's `encoding`, else by its `charset`, else by detection.

    Saving a file in another encoding does not change data that `is_escaped`, as base64 is.
    """
    if charset and charset.isascii() and (is_escaped or not raw.encoding):
        with suppress(LookupError, ValueError):
            codec = codecs.lookup(charset).name
            return data.decode(_SUPERSETS.get(codec, codec))
    part = RawInput(data, raw.source, raw.encoding)
    part.notices = raw.notices
    return part.text


def decode_header(value: str, charset: str | None, raw: RawInput) -> str:
    """Decode 8-bit text and RFC 2047 encoded words. A damaged word stays as it is."""

    def decode_words(match: re.Match[str]) -> str:
        with suppress(email.errors.HeaderParseError):
            return "".join(
                decode_text(data, word_charset, raw, is_escaped=True)
                if isinstance(data, bytes)
                else data
                for data, word_charset in email.header.decode_header(match[0])
            )
        return match[0]

    if not value.isascii():
        value = decode_text(value.encode("ascii", "surrogateescape"), charset, raw)
    return normalize_whitespace(_ENCODED_WORDS.sub(decode_words, value))


def unwrap_flowed(text: str, deletes_space: bool) -> str:
    """Join the lines of `format=flowed` text (RFC 3676) that end in a space."""
    pieces = []
    open_depth = None
    for line in split_lines(text):
        content = line.lstrip(">")
        depth, content = len(line) - len(content), content.removeprefix(" ")
        if depth != open_depth or content in ("", "-- "):
            pieces.append("\n" + "> " * depth)
        is_flowed = content.endswith(" ") and content != "-- "
        pieces.append(content[:-1] if is_flowed and deletes_space else content)
        open_depth = depth if is_flowed else None
    return "".join(pieces)


def convert_html(html: str) -> str:
    """Return a paragraph for each one in `html`, quoted as deeply as its `<blockquote>`."""
    page = parse_page(html)
    depths: dict[Container | None, int] = {}
    for container in reversed(page.containers):
        depth = depths.get(container.parent, 0) + (container.tag == "blockquote")
        depths[container] = min(depth, _MAX_QUOTE_DEPTH)
    signature_starts = {
        container.start
        for container in page.containers
        if _SIGNATURE_CLASS.search(container.attributes.get("class") or "")
    }
    paragraphs = []
    for index, paragraph in enumerate(page.paragraphs):
        prefix, text = "> " * depths.get(paragraph.container, 0), paragraph.text
        if index in signature_starts:
            paragraphs.append(f"{prefix}--")
        first_line, _, rest = text.partition("\n")
        if rest and is_greeting(first_line):
            paragraphs.append(prefix + first_line)
            text = rest
        line_end = f"\n{prefix}" if paragraph.role == Role.CODE else " "
        paragraphs.append(prefix + text.replace("\n", line_end))
    return "\n\n".join(paragraphs)
