"""MHTML: a web page and its resources, saved as one MIME message."""

import codecs
import email
from email.message import Message
from encodings import search_function

from textsum.document import Body
from textsum.errors import InputError
from textsum.io.decoding import decode
from textsum.readers.reader import RawInput
from textsum.readers.web.html import read_page

# Programs write these labels on any 8-bit text.
_UNRELIABLE_CHARSETS = ("ascii", "iso8859-1")


def read_mhtml(raw: RawInput) -> Body:
    part = _find_main_part(email.message_from_bytes(raw.data.removeprefix(codecs.BOM_UTF8)))
    payload = part.get_payload(decode=True)
    if not (payload and isinstance(payload, bytes)):
        return ""
    return read_page(decode(payload, raw.encoding or _get_charset(part), raw.notices))


def _find_main_part(message: Message) -> Message:
    """Return the part that the `start` parameter or the page's address names, or the first."""
    parts = [part for part in message.walk() if "html" in part.get_content_subtype()]
    if not parts:
        raise InputError("holds no web page; save it again as HTML")
    expected_headers = {
        "Content-ID": message.get_param("start"),
        "Content-Location": message["Snapshot-Content-Location"],
    }
    for name, value in expected_headers.items():
        for part in parts:
            if value and str(part[name]).strip("<> ") == str(value).strip("<> "):
                return part
    return parts[0]


def _get_charset(part: Message) -> str | None:
    codec = search_function(part.get_content_charset("ascii"))
    return codec.name if codec and codec.name not in _UNRELIABLE_CHARSETS else None
