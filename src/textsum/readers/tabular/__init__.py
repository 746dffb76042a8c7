"""Files of records: CSV, TSV, JSON Lines, JSON arrays, workbooks and Parquet."""

import re
from itertools import islice
lazy import csv
lazy import io

from textsum.io.signatures import OLE_SIGNATURE, ZIP_SIGNATURE
from textsum.readers.reader import RawInput, Reader
from textsum.records.formats import DEFAULT_FIELD, PARQUET_SIGNATURE, SUFFIXES
lazy from textsum.readers.archive import has_zip_member
lazy from textsum.readers.tabular.blocks import read_records

_MAX_HEADER_CHARACTERS = 2000
_MAX_NAME_CHARACTERS, _SAMPLE_ROW_COUNT = 40, 6
_NAME_ROW_PATTERN = r'"?(?:[^\W\d][\w.-]*)?"?(?:([,\t])"?[^\W\d][\w.-]*"?)+\r?\n'
_JSON_START_PATTERN = (
    r'\s*(?:(?:\[\s*)*\{\s*"[^"\n]*"\s*:|(?:\[\s*)+(?:"(?:[^"\\\n]|\\.)*"\s*,\s*)+")'
)


def starts_with_records(head: str, field: str | None) -> bool:
    """Return whether `head` starts with JSON, or with a header row that has the text field."""
    start = head[:_MAX_HEADER_CHARACTERS].lstrip()
    if start.startswith(("{", "[")) and re.match(_JSON_START_PATTERN, head):
        return True
    name = (field or DEFAULT_FIELD).strip().casefold()
    header = start.partition("\n")[0].partition("\r")[0].casefold().replace('"', "")
    # A space after a delimiter is a sign of prose.
    return name in header and any(
        name in (cells := header.split(delimiter)) and (len(cells) > 1 or field is not None)
        for delimiter in ",;\t|"
        if f"{delimiter} " not in header
    )


def starts_with_table(head: str) -> bool:
    """Return whether `head` is a row of column names above rows of that width that hold text."""
    if "," not in head[:_MAX_NAME_CHARACTERS] and "\t" not in head[:_MAX_NAME_CHARACTERS]:
        return False
    if " " in head[:_MAX_HEADER_CHARACTERS].partition("\n")[0]:
        return False
    if not (header := re.match(_NAME_ROW_PATTERN, head)):
        return False
    parser = csv.reader(io.StringIO(head, newline=""), delimiter=header[1])
    names, *rows = islice(filter(None, parser), _SAMPLE_ROW_COUNT)
    has_text = any(" " in cell.strip() for row in rows for cell in row)
    return has_text and len(rows) > 1 and all(len(row) == len(names) for row in rows)


def _is_workbook(raw: RawInput) -> bool:
    if raw.data.startswith(ZIP_SIGNATURE):
        is_ods = b"opendocument.spreadsheet" in raw.data[:100]
        return is_ods or has_zip_member(raw.data, "xl/workbook.xml", "xl/workbook.bin")
    is_compound_file = raw.data.startswith(OLE_SIGNATURE)
    return is_compound_file and "Workbook\0".encode("utf-16-le") in raw.data


def _define_reader(name: str) -> Reader:
    return Reader(name, SUFFIXES[name], lambda raw: read_records(raw, name))


READERS: tuple[Reader, ...] = (
    *map(_define_reader, ("csv", "tsv", "jsonl", "json")),
    _define_reader("xlsx")._replace(has_signature=_is_workbook),
    _define_reader("parquet")._replace(
        has_signature=lambda raw: raw.data.startswith(PARQUET_SIGNATURE)
    ),
)
DETECTING_READER = Reader("records", (), lambda raw: read_records(raw, None))
