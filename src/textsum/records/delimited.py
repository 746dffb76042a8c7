"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, tee
lazy from _csv import Reader

from textsum.errors import InputError
from textsum.io.decoding import describe_unclear_encoding
from textsum.io.source import ByteSource
from textsum.records.header import (
    SAMPLE_ROW_COUNT,
    Header,
    NumberedRow,
    count_filled_cells,
    propose_headers,
)
from textsum.records.record import Record, resolve_field
from textsum.records.text_reader import TextRecordReader, has_invalid_bytes

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\uffff"
_MAX_CELL_CHARACTERS = 50_000_000


class DelimitedReader(TextRecordReader):
    def __init__(
        self, source: ByteSource, field: str | None, encoding: str | None, default_delimiter: str
    ) -> None:
        super().__init__(source, encoding)
        csv.field_size_limit(max(csv.field_size_limit(), _MAX_CELL_CHARACTERS))
        self.delimiter, self.header = _find_header(self._head, field, default_delimiter)
        self.columns, header_line = self.header.get_names(), self.header.last_line
        self.field = resolve_field(field, self.columns, f"the header on line {header_line} has")
        if len(self.columns) == 1:
            self.delimiter = default_delimiter
        self.format = "tsv" if self.delimiter == "\t" else "csv"
        *_, last_line = islice(self._lines, header_line)
        if has_invalid_bytes(last_line):
            raise InputError(f"line {header_line}: {describe_unclear_encoding()}")
        self.line_terminator = "\r\n" if last_line.endswith("\r\n") else "\n"

    def get_notices(self) -> list[str]:
        return [*self.header.get_notices(), *super().get_notices()]

    def parse_records(self) -> Iterator[Record]:
        line_number, is_tsv = self.header.last_line + 1, self.format == "tsv"
        # The parser reads a copy of the lines, and is restarted after a line with a stray quote.
        [lines] = tee(self._lines, 1)
        parser, parsed_count = self._create_parser(lines), 0
        for line in lines:
            try:
                cells, text = next(parser), line
                line_count = parser.line_num - parsed_count
                if line_count > 1:
                    text += "".join(islice(tee(lines, 1)[0], line_count - 1))
                if is_tsv and '"' in text and self._is_unquoted(text.rstrip("\r\n"), cells):
                    raise csv.Error("literal quote")
            except csv.Error as error:
                yield self._parse_unquoted_line(line_number, line.rstrip("\r\n"), str(error))
                parser, parsed_count = self._create_parser(lines), 0
                line_number += 1
                continue
            if line_count > 1:
                deque(islice(lines, line_count - 1), maxlen=0)
            if any(map(str.strip, cells)):
                yield self._create_record(line_number, cells, text.rstrip("\r\n"))
            parsed_count += line_count
            line_number += line_count

    def _create_parser(self, lines: Iterator[str]) -> Reader:
        return csv.reader(
            tee(lines, 1)[0],
            delimiter=self.delimiter if len(self.columns) > 1 else _NO_DELIMITER,
            skipinitialspace=self.header.is_padded,
            strict=True,
        )

    def _is_unquoted(self, text: str, cells: list[str]) -> bool:
        """Return whether the quotes in the TSV row `text` are literal, as scripts write them."""
        tab_count = len(self.columns) - 1
        first_line, *other_lines = text.split("\n")
        if not tab_count:  # in a single column, only an inch mark shows that the quote is literal
            return bool(other_lines) and text[-2].isdigit()
        if first_line.count("\t") != tab_count:
            return False
        if other_lines:
            return other_lines[-1].count("\t") == tab_count
        return len(cells) != len(self.columns)

    def _parse_unquoted_line(self, line_number: int, line: str, parse_error: str) -> Record:
        if "limit" in parse_error:
            cause = f"a cell is over {_MAX_CELL_CHARACTERS:,} characters, or its quote never closes"
        elif len(self.columns) == 1:
            return self._create_record(line_number, [line], line)
        elif self.format == "tsv":
            return self._create_record(line_number, line.split("\t"), line)
        else:
            cause = 'a quoted cell is not closed properly; inside it, write a quote as ""'
        return Record(line_number, {}, parse_error=cause)

    def _create_record(self, line_number: int, cells: list[str], text: str) -> Record:
        if has_invalid_bytes(text):
            return Record(line_number, {}, parse_error=describe_unclear_encoding())
        width = len(self.columns)
        if width == 1:
            text = ""  # its delimiters may be unquoted, so a writer cannot pass it through
        elif len(cells) < width:
            text += self.delimiter * (width - len(cells))
            cells += [""] * (width - len(cells))
        elif len(cells) > width:
            if count_filled_cells(cells[width:]):
                advice = f"put quotes around a cell that holds {self.delimiter!r}"
                return Record(line_number, {}, "", f"{len(cells)} cells, not {width}; {advice}")
            text = text.rsplit(self.delimiter, len(cells) - width)[0]
        return Record(line_number, dict(zip(self.columns, cells)), text)  # noqa: B905


def _find_header(head: str, field: str | None, default_delimiter: str) -> tuple[str, Header]:
    """Return the delimiter under which `head` has the best header, and that header."""
    proposals = [
        (delimiter, header)
        for delimiter in dict.fromkeys(default_delimiter + _DELIMITERS)
        for header in propose_headers(_sample_rows(head, delimiter), field)
    ]
    if not proposals:
        raise InputError("holds no records")
    return max(proposals, key=lambda proposal: proposal[1].score)


def _sample_rows(head: str, delimiter: str) -> list[NumberedRow]:
    parser = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter)
    rows: list[NumberedRow] = []
    with suppress(csv.Error):
        for cells in islice(filter(count_filled_cells, parser), SAMPLE_ROW_COUNT):
            rows.append((parser.line_num, cells))
    return rows
