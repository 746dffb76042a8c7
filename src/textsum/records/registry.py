"""Opens a corpus with the reader of its format."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import BinaryIO
lazy import shutil
lazy import tempfile

from textsum.errors import InputError
from textsum.io.errors import translate_read_errors
from textsum.io.paths import get_suffix
from textsum.io.signatures import OLE_SIGNATURE, ZIP_SIGNATURE
from textsum.io.source import ByteSource, open_source
from textsum.records.formats import PARQUET_SIGNATURE, SUFFIXES
from textsum.records.json_records import JsonReader, looks_like_json
from textsum.records.reader import RecordReader
lazy from textsum.records.delimited import DelimitedReader
lazy from textsum.records.parquet import ParquetReader
lazy from textsum.records.workbook import WorkbookReader

_WORKBOOK_SIGNATURES = (ZIP_SIGNATURE, OLE_SIGNATURE)


@contextmanager
def open_records(
    file: str | BinaryIO,
    field: str | None = None,
    *,
    input_format: str | None = None,
    encoding: str | None = None,
) -> Iterator[RecordReader]:
    """Open a file, the directory of a Parquet dataset, or standard input."""
    name = file if isinstance(file, str) else "-"
    with ExitStack() as cleanup:
        with translate_read_errors(name):
            reader: RecordReader
            if isinstance(file, str) and os.path.isdir(file):  # noqa: PTH112
                reader = ParquetReader.from_directory(file, field)
            else:
                source = cleanup.enter_context(open_source(file))
                context = create_reader(source, name, input_format, field, encoding)
                reader = cleanup.enter_context(context)
        reader.source = name
        yield reader


@contextmanager
def create_reader(
    source: ByteSource, name: str, format_name: str | None, field: str | None, encoding: str | None
) -> Iterator[RecordReader]:
    """A signature overrides `format_name`, which overrides the suffix of `name`."""
    match _detect_format(source.head, name, format_name):
        case "parquet" if source.is_plain_file:
            yield ParquetReader.from_file(source.stream, field)
        case "parquet":
            with tempfile.TemporaryFile() as file:  # the index is at the end of the file
                shutil.copyfileobj(source.stream, file)
                yield ParquetReader.from_file(file, field)
        case "xlsx":
            yield WorkbookReader(source.read_all(), field)
        case "json" | "jsonl":
            yield JsonReader(source, field, encoding)
        case delimited_format:
            yield DelimitedReader(
                source, field, encoding, "\t" if delimited_format == "tsv" else ","
            )


def _detect_format(head: bytes, name: str, format_name: str | None) -> str:
    if not head.strip():
        raise InputError("holds no records")
    if head.startswith(PARQUET_SIGNATURE):
        return "parquet"
    if head.startswith(_WORKBOOK_SIGNATURES):
        return "xlsx"
    suffix = get_suffix(name)
    format_name = format_name or next((key for key in SUFFIXES if suffix in SUFFIXES[key]), None)
    if format_name is None or suffix == ".xls":  # many programs export delimited text as .xls
        return "jsonl" if looks_like_json(head) else "csv"
    return format_name
