"""Parquet output, one batch of rows at a time."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from typing import Any, cast

from textsum.records.parquet import MAX_BATCH_ROWS, ArrowRow, ParquetReader, import_arrow
from textsum.records.reader import RecordReader
from textsum.records.record import SummarizedRecord
from textsum.records.serialization import encode_text


def render_parquet_with_summaries(
    reader: RecordReader, records: Iterable[SummarizedRecord], summary_field: str
) -> Iterator[bytes]:
    """Append a column to the batches of a Parquet `reader`, whose columns keep their types."""
    arrow = import_arrow("lib")
    field = arrow.field(summary_field, arrow.string())
    batches = (
        batch.append_column(field, arrow.array(summaries, field.type))
        for batch, summaries in _group_by_batch(records)
    )
    return _render_batches(cast(ParquetReader, reader).schema.append(field), batches)


def render_parquet_rows(
    columns: Sequence[str], rows: Iterable[list[str | None]]
) -> Iterator[bytes]:
    """Write a string column for each of `columns`."""
    arrow = import_arrow("lib")
    schema = arrow.schema([(encode_text(name), arrow.string()) for name in columns])
    encoded_rows = ([cell and encode_text(cell) for cell in row] for row in rows)
    batches = (
        arrow.record_batch(list(zip(*batch_rows, strict=True)), schema=schema)
        for batch_rows in batched(encoded_rows, MAX_BATCH_ROWS, strict=False)
    )
    return _render_batches(schema, batches)


def _group_by_batch(records: Iterable[SummarizedRecord]) -> Iterator[tuple[Any, list[str | None]]]:
    summaries = []
    for record, summary in records:
        summaries.append(summary)
        batch = cast(ArrowRow, record.fields).columns.batch
        if len(summaries) == batch.num_rows:
            yield batch, summaries
            summaries = []


def _render_batches(schema: Any, batches: Iterable[Any]) -> Iterator[bytes]:
    buffer = io.BytesIO()
    with import_arrow("parquet").ParquetWriter(buffer, schema) as writer:
        for batch in batches:
            writer.write_batch(batch)
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()
