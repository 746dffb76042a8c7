"""Records with a summary field added, in their own format or in another."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from textsum.errors import InputError
from textsum.records.delimited import DelimitedReader
from textsum.records.reader import RecordReader
from textsum.records.record import Record, SummarizedRecord
from textsum.records.serialization import encode_text, format_json, format_value
from textsum.writers.delimited import DELIMITERS, guard_formula, join_row, quote_cell
lazy from textsum.writers.markdown import escape_markdown
lazy from textsum.writers.parquet import render_parquet_rows, render_parquet_with_summaries

_COLUMN_SAMPLE_RECORD_COUNT = 1000
_SIGNED_NUMBER = re.compile(r"[-+][0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")

type _Records = Iterator[SummarizedRecord]
type _Row = list[str | None]


def render_records(
    reader: RecordReader, records: _Records, summary_field: str, format_name: str
) -> Iterator[bytes]:
    match format_name:
        case "parquet" if reader.format == "parquet":
            return render_parquet_with_summaries(reader, records, summary_field)
        case "parquet":
            return render_parquet_rows(*_tabulate(reader, records, summary_field))
        case "json" | "jsonl":
            objects = _format_objects(records, summary_field, reader.format == format_name)
            is_array = format_name == "json"
            chunks = _render_json_array(objects) if is_array else (f"{text}\n" for text in objects)
        case "markdown":
            chunks = _render_markdown(*_tabulate(reader, records, summary_field))
        case _:
            chunks = _render_delimited(reader, records, summary_field, format_name)
    return map(encode_text, chunks)


def _add_summary(record: Record, summary: str | None, summary_field: str) -> Mapping[str, Any]:
    return {**record.fields, summary_field: record.fields.get(summary_field, summary)}


def _format_objects(records: _Records, summary_field: str, keeps_spelling: bool) -> Iterator[str]:
    key = format_json(summary_field)
    for record, summary in records:
        text = record.source_text
        if not keeps_spelling or "\n" in text:
            yield format_json(_add_summary(record, summary, summary_field))
        elif summary_field in record.fields:
            yield text
        else:
            separator = ", " if record.fields else ""
            yield f"{text[:-1]}{separator}{key}: {format_json(summary)}}}"


def _render_json_array(objects: Iterable[str]) -> Iterator[str]:
    separator = "["
    for text in objects:
        yield f"{separator}\n  {text}"
        separator = ","
    yield "[]\n" if separator == "[" else "\n]\n"


def _render_markdown(columns: list[str], rows: Iterable[_Row]) -> Iterator[str]:
    yield _format_markdown_row(columns) + "| --- " * len(columns) + "|\n"
    yield from map(_format_markdown_row, rows)


def _format_markdown_row(cells: Iterable[str | None]) -> str:
    return f"| {' | '.join([escape_markdown(cell or '') for cell in cells])} |\n"


def _render_delimited(
    reader: RecordReader, records: _Records, summary_field: str, format_name: str
) -> Iterator[str]:
    """Guard each cell that is new to a spreadsheet format. `plain` is TSV without guards."""
    guard = str if format_name == "plain" else _guard_cell
    format_name = format_name.replace("plain", "tsv")
    separator = " " if format_name == "tsv" else "\n"
    records = (
        (record, summary and guard(summary.replace("\n", separator))) for record, summary in records
    )
    if isinstance(reader, DelimitedReader) and reader.format == format_name:
        return _append_column(reader, records, summary_field)
    guard_field = str if isinstance(reader, DelimitedReader) else guard
    columns, rows = _tabulate(reader, records, summary_field)
    table: Iterable[Iterable[str | None]] = chain([columns], rows)
    delimiter = DELIMITERS[format_name]
    return (join_row([guard_field(cell or "") for cell in row], delimiter) + "\n" for row in table)


def _guard_cell(text: str) -> str:
    return text if _SIGNED_NUMBER.fullmatch(text) else guard_formula(text)


def _append_column(reader: DelimitedReader, records: _Records, name: str) -> Iterator[str]:
    """The other cells keep their spelling, quoting and delimiter."""
    delimiter, terminator = reader.delimiter, reader.line_terminator
    yield join_row([*reader.header.cells, name], delimiter) + terminator
    for record, summary in records:
        cells = record.source_text or join_row(record.fields.values(), delimiter)
        yield f"{cells}{delimiter}{quote_cell(summary or '', delimiter)}{terminator}"


def _tabulate(
    reader: RecordReader, records: _Records, summary_field: str
) -> tuple[list[str], Iterator[_Row]]:
    """Return the columns, which are fixed before the last record is seen, and rows of text."""
    sample = [] if reader.columns else list(islice(records, _COLUMN_SAMPLE_RECORD_COUNT))
    names = chain(reader.columns, *(record.fields for record, _ in sample))
    columns = dict.fromkeys([*(name for name in names if name != summary_field), summary_field])

    def format_row(record: Record, summary: str | None) -> _Row:
        fields = _add_summary(record, summary, summary_field)
        if new_names := fields.keys() - columns.keys():
            raise InputError(
                f"{reader.format_location(record.line)}: the field {min(new_names)!r} is in none "
                f"of the first {len(sample):,} records, so it has no column; write JSON Lines"
            )
        values = map(fields.get, columns)
        return [None if value is None else format_value(value) for value in values]

    return list(columns), (format_row(*pair) for pair in chain(iter(sample), records))
