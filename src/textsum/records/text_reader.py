"""The base of the formats whose records are lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import repeat

from textsum.errors import InputError
from textsum.io.decoding import describe_replacements, resolve_encoding
from textsum.io.source import ByteSource
from textsum.records.reader import RecordReader

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ESCAPED_BYTE_PATTERN = "[\udc80-\udcff]"


class TextRecordReader(RecordReader):
    def __init__(
        self, source: ByteSource, encoding: str | None, default: str | None = None
    ) -> None:
        """Without `encoding` or the format's `default`, the encoding is detected from the head."""
        self._byte_source, self._replacement_count = source, 0
        self._codec = resolve_encoding(source.head, encoding or default)
        self.has_byte_order_mark = source.head.startswith(_BYTE_ORDER_MARKS)
        self._head = source.head.decode(self._codec, "replace").removeprefix("\ufeff")
        # An invalid byte is escaped, so that it affects only its own record.
        stream = source.open_text(self._codec, "surrogateescape")
        # Files that were concatenated have a byte order mark in the middle.
        self._lines: Iterator[str] = map(
            str.removeprefix, self._read_lines(stream), repeat("\ufeff")
        )
        if encoding is not None:
            self._lines = map(self._replace_invalid_bytes, self._lines)

    def get_notices(self) -> list[str]:
        count = self._replacement_count
        return [describe_replacements(count, self._codec)] if count else []

    def get_progress(self) -> float | None:
        return self._byte_source.get_progress()

    def _replace_invalid_bytes(self, line: str) -> str:
        if has_invalid_bytes(line):
            line, count = re.subn(_ESCAPED_BYTE_PATTERN, "\ufffd", line)
            self._replacement_count += count
        return line

    def _read_lines(self, stream: io.TextIOWrapper) -> Iterator[str]:
        """Translate the errors of UTF-16 and UTF-32, whose invalid bytes cannot be escaped."""
        try:
            yield from stream
        except UnicodeError:
            raise InputError(f"is not {self._codec} text; name its `encoding`") from None


def has_invalid_bytes(text: str) -> bool:
    if text.isascii():
        return False
    try:
        text.encode()
    except UnicodeError:
        return True
    return False
