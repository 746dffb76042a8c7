"""Writes summarized records in the requested format, or in the one that suits their sink."""

import codecs
from collections.abc import Iterator
from itertools import batched, chain, islice
from typing import Any

lazy import numpy as np

from textsum.cli.sinks import select_format
from textsum.errors import OptionError
from textsum.io.sink import Sink
lazy from textsum.language.characters import strip_control_characters
lazy from textsum.records.reader import RecordReader
lazy from textsum.records.record import Record, SummarizedRecord
lazy from textsum.records.serialization import format_value
lazy from textsum.table import Table
lazy from textsum.writers.records import render_records
lazy from textsum.writers.terminal.table import draw_table

OUTPUT_FORMATS = ("jsonl", "csv", "tsv", "parquet", "json", "markdown", "table", "plain")
_ALIAS_FORMATS = {".tab": "tsv", ".pq": "parquet"}
_ROWS_PER_TABLE = 100
_MAX_LABEL_CHARACTERS = 16


class RecordOutput:
    def __init__(self, sink: Sink, format_name: str | None, summary_field: str) -> None:
        self._sink, self._summary_field = sink, summary_field
        format_name = format_name or _ALIAS_FORMATS.get(sink.suffix)
        self._format = select_format(sink, format_name, OUTPUT_FORMATS)
        if self._format == "parquet" and sink.is_terminal:
            raise OptionError("Parquet is not for a terminal; give -o FILE")

    def write(self, reader: RecordReader, records: Iterator[SummarizedRecord]) -> None:
        format_name = self._format or ("csv" if reader.format == "xlsx" else reader.format)
        if format_name == "table":
            self._sink.write(self._draw_tables(reader, records))
            return
        chunks = render_records(reader, records, self._summary_field, format_name)
        if self._sink.is_terminal:
            chunks = map(_sanitize_chunk, chunks)
        is_from_excel = reader.has_byte_order_mark or reader.format == "xlsx"
        if self._sink.path and format_name in ("csv", "tsv") and is_from_excel:
            chunks = chain([codecs.BOM_UTF8], chunks)  # without it, Excel assumes a code page
        self._sink.write(chunks)

    def _draw_tables(
        self, reader: RecordReader, records: Iterator[SummarizedRecord]
    ) -> Iterator[bytes]:
        """A terminal gets only the first table, as a preview."""
        is_terminal = self._sink.is_terminal
        for rows in batched(records, _ROWS_PER_TABLE, strict=False):
            caption = ""
            if is_terminal:
                caption = f"The first {len(rows)} records. " * any(islice(records, 1))
                caption += "For all, with every field, use -o FILE or a pipe."
            columns: dict[str, Any] = {
                reader.position_unit: np.array([record.line for record, _ in rows]),
                "record": [_format_label(record) for record, _ in rows],
                "summary": [summary or "" for _, summary in rows],
            }
            table = Table.from_columns(columns, caption)
            yield draw_table(table, is_terminal).encode(errors="replace")
            if is_terminal:
                return


def _format_label(record: Record) -> str:
    """Return the start of the first field, which is usually an identifier."""
    text = format_value(next(iter(record.fields.values()), None))
    return text if len(text) <= _MAX_LABEL_CHARACTERS else text[: _MAX_LABEL_CHARACTERS - 1] + "…"


def _sanitize_chunk(chunk: bytes) -> bytes:
    """Remove control characters other than line ends and tabs."""
    lines = chunk.decode().replace("\r\n", "\n").split("\n")
    return "\n".join(
        "\t".join(map(strip_control_characters, line.split("\t"))) for line in lines
    ).encode()
