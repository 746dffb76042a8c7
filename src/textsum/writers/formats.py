"""Tables as plain text, CSV, TSV, JSON and JSON Lines, one block of rows at a time."""

from collections.abc import Iterator
from functools import partial
from math import isfinite
lazy from json.encoder import encode_basestring

from textsum.language.characters import strip_control_characters
from textsum.table import Table
from textsum.writers.plain import format_plain_float, format_plain_text
from textsum.writers.rows import CellFormatter, format_rows
lazy from textsum.writers.delimited import DELIMITERS, format_cell


def render_table(table: Table, format_name: str, *, is_terminal: bool = False) -> Iterator[str]:
    """Yield `table` in chunks. For a terminal, text loses its control characters."""
    formatter = _create_formatter(format_name, is_terminal)
    if format_name == "json":
        return _render_json(table, formatter)
    if format_name == "jsonl":
        return format_rows(table.blocks(), formatter, _format_keys(table, formatter, "{"), "}\n")
    return _render_delimited(table, formatter, "," if format_name == "csv" else "\t")


def render_bare_column(table: Table, name: str, *, is_terminal: bool = False) -> Iterator[str]:
    """Yield the values of the column `name`, one per line and without a header."""
    formatter = _create_formatter("plain", is_terminal)
    column_index = list(table.columns).index(name)
    for block in table.blocks():
        values = block[column_index]
        is_verbatim = values.dtype == object and not is_terminal
        lines = values if is_verbatim else map(formatter.format_value, values.tolist())
        yield "\n".join([*lines, ""])


def _format_json_float(value: float) -> str:
    return repr(value) if isfinite(value) else "null"


def _create_formatter(format_name: str, is_terminal: bool) -> CellFormatter:
    if format_name == "plain":
        formatter = CellFormatter(format_plain_text, format_plain_float)
    elif format_name in ("json", "jsonl"):
        formatter = CellFormatter(encode_basestring, _format_json_float, "null")
    else:
        formatter = CellFormatter(partial(format_cell, delimiter=DELIMITERS[format_name]))
    if not is_terminal:
        return formatter
    return formatter._replace(
        format_text=lambda text: formatter.format_text(strip_control_characters(text))
    )


def _render_delimited(table: Table, formatter: CellFormatter, delimiter: str) -> Iterator[str]:
    yield delimiter.join(map(formatter.format_text, table.columns)) + "\n"
    prefixes = [""] + [delimiter] * (len(table.columns) - 1)
    yield from format_rows(table.blocks(), formatter, prefixes, "\n")


def _render_json(table: Table, formatter: CellFormatter) -> Iterator[str]:
    chunks = format_rows(table.blocks(), formatter, _format_keys(table, formatter, ",\n  {"), "}")
    yield "[" + next(chunks, "").removeprefix(",")
    yield from chunks
    yield "\n]\n" if len(table) else "]\n"


def _format_keys(table: Table, formatter: CellFormatter, row_prefix: str) -> list[str]:
    first_key, *other_keys = map(formatter.format_text, table.columns)
    return [f"{row_prefix}{first_key}: ", *(f", {key}: " for key in other_keys)]
