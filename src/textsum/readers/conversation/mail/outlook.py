"""Outlook's `.msg` files: MAPI properties in an OLE compound file ([MS-OXMSG])."""

import email.utils
import io
import struct
from enum import IntEnum

import olefile

from textsum.errors import InputError
from textsum.language.characters import normalize_whitespace
from textsum.readers.conversation.mail.decoding import convert_html, decode_text
from textsum.readers.conversation.mail.message import Message
from textsum.readers.conversation.mail.mime import find_message_ids
from textsum.readers.reader import RawInput
lazy from textsum.readers.conversation.mail.compressed_rtf import decompress_rtf
lazy from textsum.readers.office.paragraphs import extract_blocks
lazy from textsum.readers.office.rtf import parse_rtf

_PROPERTY_HEADER_BYTES, _PROPERTY_BYTES = 32, 16
_FILETIME_TICKS_PER_SECOND, _FILETIME_EPOCH_SECONDS = 10**7, 11_644_473_600


class _Tag(IntEnum):
    MESSAGE_CLASS = 0x001A
    SUBJECT = 0x0037
    SUBMIT_TIME = 0x0039
    REPRESENTED_NAME = 0x0042
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DISPLAY_CC = 0x0E03
    DISPLAY_TO = 0x0E04
    BODY = 0x1000
    RTF_BODY = 0x1009
    HTML_BODY = 0x1013
    MESSAGE_ID = 0x1035
    REFERENCES = 0x1039
    IN_REPLY_TO = 0x1042
    INTERNET_CODE_PAGE = 0x3FDE
    MESSAGE_CODE_PAGE = 0x3FFD


class _Properties:
    """The properties of the message itself. Those of its attachments are never loaded."""

    def __init__(self, file: olefile.OleFileIO[str], raw: RawInput) -> None:
        self._file, self._raw = file, raw
        table = file.openstream("__properties_version1.0").read()[_PROPERTY_HEADER_BYTES:]
        table = table[: len(table) - len(table) % _PROPERTY_BYTES]
        self.integers: dict[int, int] = dict(struct.iter_unpack("<2xH4xQ", table))

    def read_text(self, tag: _Tag, code_page_tag: _Tag = _Tag.MESSAGE_CODE_PAGE) -> str:
        if data := self.read_bytes(tag, "001F"):
            return data.decode("utf-16-le", "replace").rstrip("\0")
        data = self.read_bytes(tag, "001E") or self.read_bytes(tag, "0102")
        charset = f"cp{self.integers.get(code_page_tag, 0) & 0xFFFF}"
        return decode_text(data.rstrip(b"\0"), charset, self._raw) if data else ""

    def read_bytes(self, tag: _Tag, type_code: str) -> bytes:
        name = f"__substg1.0_{tag:04X}{type_code}"
        return bytes(self._file.openstream(name).read()) if self._file.exists(name) else b""


def parse_outlook_message(raw: RawInput) -> Message:
    try:
        with olefile.OleFileIO(io.BytesIO(raw.data)) as file:
            names = {path[0] for path in file.listdir(storages=True)}
            attachment_count = sum(name.startswith("__attach_version") for name in names)
            return _convert_message(_Properties(file, raw), attachment_count)
    except OSError, ValueError, IndexError, OverflowError, struct.error:
        raise InputError("is damaged or is not an Outlook message; save it as .eml") from None


def _convert_message(properties: _Properties, attachment_count: int) -> Message:
    def read_line(tag: _Tag) -> str:
        return normalize_whitespace(properties.read_text(tag))

    message_class = read_line(_Tag.MESSAGE_CLASS).lower()
    is_encrypted = message_class.endswith(".smime") or ".rpmsg" in message_class
    sender = read_line(_Tag.REPRESENTED_NAME) or read_line(_Tag.SENDER_NAME)
    sender = sender or read_line(_Tag.SENDER_ADDRESS)
    timestamp = None
    if ticks := properties.integers.get(_Tag.SUBMIT_TIME):
        timestamp = ticks // _FILETIME_TICKS_PER_SECOND - _FILETIME_EPOCH_SECONDS
    headers = {
        "From": sender,
        "To": read_line(_Tag.DISPLAY_TO),
        "Cc": read_line(_Tag.DISPLAY_CC),
        "Date": timestamp and email.utils.formatdate(timestamp, usegmt=True),
    }
    return Message(
        sender=sender or None,
        subject=read_line(_Tag.SUBJECT),
        header_lines=[f"{name}: {value}" for name, value in headers.items() if value],
        body="" if is_encrypted else _read_body(properties),
        timestamp=timestamp,
        message_id=next(iter(find_message_ids(read_line(_Tag.MESSAGE_ID))), None),
        references=find_message_ids(read_line(_Tag.REFERENCES) + read_line(_Tag.IN_REPLY_TO)),
        attachment_count=0 if is_encrypted else attachment_count,
        unreadable_reason="encrypted" if is_encrypted else None,
    )


def _read_body(properties: _Properties) -> str:
    if (text := properties.read_text(_Tag.BODY)).strip():
        return text
    if html := properties.read_text(_Tag.HTML_BODY, _Tag.INTERNET_CODE_PAGE):
        return convert_html(html)
    if data := properties.read_bytes(_Tag.RTF_BODY, "0102"):
        return "\n\n".join(block.text for block in extract_blocks(parse_rtf(decompress_rtf(data))))
    return ""
