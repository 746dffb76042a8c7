"""Turns each record into a block."""

import io
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from textsum.document import Anchor, Block, Role
from textsum.errors import InputError
from textsum.io.source import ByteSource
from textsum.readers.reader import RawInput
from textsum.records.reader import RecordReader
from textsum.records.registry import create_reader
from textsum.records.serialization import format_value
lazy from textsum.records.parquet import ParquetReader

_MAX_WHOLE_NUMBER = 1e18


class OtherFields(Mapping[str, str]):
    """A view of a record's fields but its text field, which formats a value on access."""

    __slots__ = ("_fields", "_text_field")

    def __init__(self, fields: Mapping[str, Any], text_field: str) -> None:
        self._fields, self._text_field = fields, text_field

    def __getitem__(self, name: str) -> str:
        if name == self._text_field:
            raise KeyError(name)
        value = self._fields[name]
        if isinstance(value, str):
            return value
        is_number = isinstance(value, float | Decimal) and abs(float(value)) < _MAX_WHOLE_NUMBER
        return format_value(int(value) if is_number and value == int(value) else value)

    def __iter__(self) -> Iterator[str]:
        return filter(self._text_field.__ne__, self._fields)

    def __len__(self) -> int:
        return len(self._fields) - (self._text_field in self._fields)


def read_records(raw: RawInput, format_name: str | None) -> list[Block]:
    source = ByteSource(io.BytesIO(raw.data))
    with create_reader(source, raw.source, format_name, raw.field, raw.encoding) as reader:
        return _collect_blocks(reader, raw.notices)


def read_dataset(raw: RawInput) -> list[Block]:
    """Read the Parquet dataset in the directory `raw.source`."""
    return _collect_blocks(ParquetReader.from_directory(raw.source, raw.field), raw.notices)


def _collect_blocks(reader: RecordReader, notices: list[str]) -> list[Block]:
    """Return a block for each record whose text is not blank, and report the bad records."""
    blocks, field, body = [], reader.field, Role.BODY
    first_error, error_count = "", 0
    for record in reader.parse_records():
        try:
            text = record.get_text(field)
        except InputError as error:
            first_error = first_error or f"{reader.position_unit} {record.line}: {error}"
            error_count += 1
            continue
        if text:
            anchors = (Anchor(0, None, record.line),)
            fields = OtherFields(record.fields, field)
            blocks.append(
                Block(_strip_enclosing_quotes(text), body, 0, anchors, None, "", None, fields)
            )
    if error_count and not blocks:
        raise InputError(first_error)
    if error_count:
        count = "1 record," if error_count == 1 else f"{error_count:,} records, the first"
        notices.append(f"skipped {count} at {first_error}")
    notices += reader.get_notices()
    return blocks


def _strip_enclosing_quotes(text: str) -> str:
    """Remove a pair of quotes around all of `text`, but not those of `"Good" is not "great"`."""
    if text[0] != '"' or text[-1] != '"':
        return text
    before, quote, _ = text[1:-1].partition('"')
    return text[1:-1] if before.strip() and (not quote or before[-1] in " (") else text
