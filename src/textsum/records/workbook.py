"""XLSX, XLS and ODS workbooks."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from textsum.errors import InputError
from textsum.io.limits import check_size
from textsum.records.header import (
    SAMPLE_ROW_COUNT,
    Header,
    NumberedRow,
    count_filled_cells,
    propose_headers,
)
from textsum.records.reader import RecordReader
from textsum.records.record import Record, find_name, resolve_field
from textsum.records.serialization import format_value

_MAX_EXACT_INTEGER = 2**53


class _Table(NamedTuple):
    sheet: CalamineSheet
    header: Header


class WorkbookReader(RecordReader):
    """Reads every visible sheet that has the text field. All values are text, as in CSV."""

    format, position_unit = "xlsx", "row"

    def __init__(self, data: bytes, field: str | None) -> None:
        tables = [table for sheet in _load_sheets(data) if (table := _find_table(sheet, field))]
        if not tables:
            raise InputError("holds no records")
        best = max(tables, key=lambda table: (table.header.score[0], table.sheet.height))
        holder = f"the header in row {best.header.last_line} of sheet {best.sheet.name!r} has"
        self.field = resolve_field(field, best.header.get_names(), holder)
        self._tables = [
            table for table in tables if find_name(self.field, table.header.get_names())
        ]
        self._skipped_names = [table.sheet.name for table in tables if table not in self._tables]
        self.columns = list(
            dict.fromkeys(name for table in self._tables for name in self._get_names(table))
        )

    def parse_records(self) -> Iterator[Record]:
        for table in self._tables:
            names = self._get_names(table)
            for row_number, cells in _iterate_rows(table.sheet):
                if row_number > table.header.last_line:
                    yield Record(row_number, dict(zip(names, cells, strict=True)))

    def get_notices(self) -> list[str]:
        notices = [notice for table in self._tables for notice in table.header.get_notices()]
        if names := ", ".join(map(repr, self._skipped_names)):
            notices.append(f"skipped the sheets without a field {self.field!r}: {names}")
        return notices

    def get_progress(self) -> float:
        return self.record_count / sum(table.sheet.height for table in self._tables)

    def _get_names(self, table: _Table) -> list[str]:
        names = table.header.get_names()
        text_name = find_name(self.field, names)
        return [self.field if name == text_name else name for name in names]


def _load_sheets(data: bytes) -> list[CalamineSheet]:
    try:
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                check_size(sum(member.file_size for member in archive.infolist()))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            return [
                workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                for sheet in workbook.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
                and sheet.typ == SheetTypeEnum.WorkSheet
            ]
    except PasswordError:
        raise InputError("is password-protected; save a copy without a password") from None
    except CalamineError, zipfile.BadZipFile, ValueError, NotImplementedError, OSError:
        raise InputError("is damaged, or is not a workbook; save its table as CSV") from None


def _find_table(sheet: CalamineSheet, field: str | None) -> _Table | None:
    rows = list(islice(_iterate_rows(sheet), SAMPLE_ROW_COUNT))
    # Every row of a sheet is as wide as the widest, so a title is told by its empty cells.
    header = max(
        propose_headers(rows, field),
        key=lambda header: (header.score[0], count_filled_cells(header.cells) > 1),
        default=None,
    )
    return _Table(sheet, header) if header else None


def _iterate_rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    """Yield the rows that are not empty, with the numbers that a spreadsheet shows."""
    if sheet.start is None:
        return
    for row_number, values in enumerate(sheet.iter_rows(), 1):
        cells = [value if isinstance(value, str) else _format_cell(value) for value in values]
        if any(map(str.strip, cells)):
            yield row_number, cells


def _format_cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) <= _MAX_EXACT_INTEGER:
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return format_value(value)
