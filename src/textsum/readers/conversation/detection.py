"""Quick tests on the start of an input. Every run calls them, so they import no parser."""

import re
from collections.abc import Sequence

from textsum.io.signatures import OLE_SIGNATURE
from textsum.language.patterns import compile_lazily
from textsum.readers.reader import RawInput
from textsum.readers.web import is_mhtml

_HEAD_BYTES = 200
_MAX_HEADER_BYTES = 1 << 16
_HEAD_CHARACTERS = 4000
_TRANSPORT_HEADER = (
    rb"\n(?:message-id|mime-version|received|return-path|delivered-to|(?:content|x)-[\w-]+):"
    rb"|=\?[\w-]+\?[bq]\?"
)
# Separate patterns, each with a literal prefix, scan several times faster than their alternation.
_TRANSCRIPT_HINTS = (
    # A line that starts with a time, a date and time or an IRC name, or a time that ends a label.
    compile_lazily(r"\n\W{0,9}(?:\d+:\d|\d+[-/.] ?\d+[-/.].{3,16}\d[:.]\d\d|(?<=<)\S+> )"),
    compile_lazily(r":\d\d(?:[\])]|(?:\s?[AP]M)?[ \t]*[\r\n])"),
)
_MAIL_HINTS = (
    # A sender's header, or a colon after a verb or an address, or before a quote.
    compile_lazily(
        r"\n(?:> ?)*\**(?:From|FROM|Von|De|Da|Van|Od|Från|Fra|От|发件人|寄件者|差出人|보낸 사람)"
        r"\s?[:：]"
    ),
    compile_lazily(r":(?:(?<=wrote:)|(?<=crit :)|(?<=ibió:)|(?<=ritto:)|(?<=>:)|\s*\n>(?!>> ))"),
    compile_lazily(r"：\s*\n>"),
)
_GREETINGS = ("Hi ", "Hi,", "Hello", "Hey ", "Dear ", "Hallo", "Sehr geehrte", "Bonjour", "Hola")
_MIME_ENCODING_HINT = compile_lazily(
    r"(?i)\ncontent-(?:transfer-encoding: *(?:base64|quoted)|type: *(?:multipart/|text/html))"
)
_INLINE_QUOTE_HINT = compile_lazily(r"[.?!:] (?:>|&(?:amp;)?gt;)+ ")


def _get_head(raw: RawInput, length: int = _HEAD_BYTES) -> bytes:
    """Return the first bytes as ASCII, also from UTF-16, without a byte order mark."""
    return raw.data[:length].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def is_webvtt(raw: RawInput) -> bool:
    return _get_head(raw)[:7].rstrip() == b"WEBVTT"


def is_srt(raw: RawInput) -> bool:
    head = _get_head(raw)
    return b"-->" in head and bool(re.match(rb"(?:\d+\s+[\d:,.]+|[\d:]+,\d+) *-->", head))


def is_sbv(raw: RawInput) -> bool:
    head = _get_head(raw)
    return head[:1].isdigit() and bool(re.match(rb"\d+:[\d:.]+,\d+:[\d:.]+[\r\n]", head))


def is_mbox(raw: RawInput) -> bool:
    head = _get_head(raw, 2 * _HEAD_BYTES)
    return head.startswith(b"From ") and bool(
        re.match(rb"From (?:(?=[^\r\n]*\d{4})[^\r\n]*\d\d:\d\d[^\r\n]*|-? ?)[\r\n]+[\w-]+:", head)
    )


def is_eml(raw: RawInput) -> bool:
    """Return whether `raw` starts with headers that a mail program or a server wrote."""
    name, colon, _ = _get_head(raw).partition(b":")
    if not (colon and name.replace(b"-", b"").isalnum()):
        return False
    headers = re.split(rb"\n\r?\n|\r\r", _get_head(raw, _MAX_HEADER_BYTES), maxsplit=1)[0]
    headers = b"\n" + headers.lower().replace(b"\r", b"\n")
    is_mail = b"\nfrom:" in headers and re.search(_TRANSPORT_HEADER, headers) is not None
    return is_mail and not is_mhtml(raw)


def is_outlook_message(raw: RawInput) -> bool:
    """A document in which a message is embedded has a `MAPIMessage` storage as well."""
    return (
        raw.data.startswith(OLE_SIGNATURE)
        and "__substg1.0_".encode("utf-16-le") in raw.data
        and "MAPIMessage".encode("utf-16-le") not in raw.data
    )


def may_be_transcript(text: str) -> bool:
    return _has_hint(text, _TRANSCRIPT_HINTS, (":", ">"))


def may_be_pasted_thread(text: str) -> bool:
    return text.startswith(_GREETINGS) or _has_hint(text, _MAIL_HINTS, (":", "："))


def may_be_encoded_mail(text: str) -> bool:
    head = text[:_MAX_HEADER_BYTES]
    return "\nContent-" in head and _MIME_ENCODING_HINT.search(head) is not None


def may_be_flattened_thread(text: str) -> bool:
    return _has_hint(text, [_INLINE_QUOTE_HINT], (" >", "gt;"))


def _has_hint(text: str, hints: Sequence[re.Pattern[str]], markers: tuple[str, str]) -> bool:
    """Search the start of `text` for `hints`, which cannot match without one of `markers`."""
    head = "\n" + text[:_HEAD_CHARACTERS]
    return (markers[0] in head or markers[1] in head) and any(hint.search(head) for hint in hints)
