"""JSON Lines, and a JSON array of records."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain

from textsum.errors import InputError
from textsum.io.decoding import describe_unclear_encoding
from textsum.io.errors import UnsupportedInputError
from textsum.io.limits import check_size
from textsum.io.source import ByteSource
from textsum.records.formats import DEFAULT_FIELD
from textsum.records.record import Record, find_name, resolve_field
from textsum.records.text_reader import TextRecordReader, has_invalid_bytes

_LOOKAHEAD_RECORD_COUNT = 1000
_JSON_START_PATTERN = r'\s*(?:\{|\[\s*[{\[\]"])|(?:.*\n){1,3}\{ ?"[^"]'
_ARRAY_START_PATTERN = r"\s*+(?!.*\]\r?\n\{)\["
_INDENTED_OBJECT_PATTERN = r"\s*\{[ \r]*\n[ \t\"]"
_CONVERSION_ADVICE = (
    "make JSON Lines of its records with: jq -c '.KEY[]', or list its texts with: "
    "jq -r '.. | strings'"
)
_NO_RECORDS_ERROR = f"is JSON, but not a list of records; {_CONVERSION_ADVICE}"
_WHITESPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder(parse_float=Decimal)


def looks_like_json(head: bytes) -> bool:
    return bool(re.match(_JSON_START_PATTERN, head.decode(json.detect_encoding(head), "replace")))


class JsonReader(TextRecordReader):
    """Both forms occur under both suffixes, so the text decides."""

    def __init__(self, source: ByteSource, field: str | None, encoding: str | None) -> None:
        super().__init__(source, encoding, json.detect_encoding(source.head))
        if re.match(_INDENTED_OBJECT_PATTERN, self._head):
            raise UnsupportedInputError(_NO_RECORDS_ERROR)
        self.format = "json" if re.match(_ARRAY_START_PATTERN, self._head) else "jsonl"
        self._records = self._parse_array() if self.format == "json" else self._parse_lines()
        self.field = self._find_field(field)

    def parse_records(self) -> Iterator[Record]:
        return self._records

    def _find_field(self, field: str | None) -> str:
        """Look ahead for the text field, since JSON declares no columns."""
        seen: list[Record] = []
        names: dict[str, None] = {}
        for record in self._records:
            seen.append(record)
            names |= dict.fromkeys(record.fields)
            has_field = find_name(field or DEFAULT_FIELD, record.fields) is not None
            if has_field or len(seen) == _LOOKAHEAD_RECORD_COUNT:
                break
        self._records = chain(iter(seen), self._records)
        if not seen:
            raise InputError("holds no records")
        if all(record.parse_error for record in seen):
            raise InputError(f"line {seen[0].line}: {seen[0].parse_error}")
        if field is not None and len(seen) == _LOOKAHEAD_RECORD_COUNT:
            return field
        name = resolve_field(field, names)
        is_nested = all(isinstance(record.fields.get(name), list | dict) for record in seen)
        if is_nested and name.casefold() != (field or DEFAULT_FIELD).casefold():
            raise UnsupportedInputError(f"the field {name!r} is not text; {_CONVERSION_ADVICE}")
        return name

    def _parse_lines(self) -> Iterator[Record]:
        for line_number, line in enumerate(self._lines, 1):
            if text := line.strip():
                try:
                    yield _create_record(line_number, _DECODER.decode(text), text)
                except (ValueError, ArithmeticError, RecursionError) as error:
                    yield Record(line_number, {}, parse_error=_describe_error(error))

    def _parse_array(self) -> Iterator[Record]:
        text = self._read_text()
        is_minified = "\n" not in text.strip()
        self.position_unit = "row" if is_minified else "line"
        line_number, counted_offset = 1, 0
        try:
            for row_number, (value, start, end) in enumerate(_scan_array(text), 1):
                line_number += text.count("\n", counted_offset, start)
                position, counted_offset = row_number if is_minified else line_number, start
                if isinstance(value, str):
                    fields = {DEFAULT_FIELD: value}
                    yield _create_record(position, fields, f'{{"text": {text[start:end]}}}')
                elif row_number == 1 and not isinstance(value, dict):
                    raise UnsupportedInputError(_NO_RECORDS_ERROR)
                else:
                    yield _create_record(position, value, text[start:end])
        except (ValueError, ArithmeticError) as error:
            line_number = getattr(error, "lineno", line_number)
            raise InputError(f"line {line_number}: {_describe_error(error)}") from None

    def _read_text(self) -> str:
        lines, size = [], 0
        for line in self._lines:
            lines.append(line)
            check_size(size := size + len(line))
        return "".join(lines)

    def get_progress(self) -> float | None:
        return super().get_progress() if self.format == "jsonl" else None


def _scan_array(text: str) -> Iterator[tuple[object, int, int]]:
    """Yield each item of the array `text` with its start and end offsets."""
    offset = _skip_whitespace(text, text.index("[") + 1)
    while not text.startswith("]", offset):
        value, end = _DECODER.raw_decode(text, offset)
        yield value, offset, end
        offset = _skip_whitespace(text, end)
        if text.startswith(",", offset):
            offset = _skip_whitespace(text, offset + 1)
        elif not text.startswith("]", offset):
            raise json.JSONDecodeError("Expecting ',' or ']'", text, offset)
    if (offset := _skip_whitespace(text, offset + 1)) < len(text):
        raise json.JSONDecodeError("Extra data", text, offset)


def _skip_whitespace(text: str, offset: int) -> int:
    match = _WHITESPACE.match(text, offset)
    return match.end() if match else offset


def _create_record(line_number: int, value: object, text: str) -> Record:
    if has_invalid_bytes(text):
        return Record(line_number, {}, parse_error=describe_unclear_encoding())
    if not isinstance(value, dict):
        return Record(line_number, {}, parse_error="not a JSON object")
    return Record(line_number, value, text)


def _describe_error(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno})"
    return "a number is too long or the nesting too deep"
