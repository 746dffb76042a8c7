"""Lays out columns of cells side by side. Rich's own table takes 0.1 ms for each cell."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from textsum.writers.terminal.cells import Cell
from textsum.writers.terminal.screen import Screen
from textsum.writers.terminal.wrapping import measure_width

COLUMN_GAP = 2
_MIN_WIDTH = 6  # of a wrappable column, unless no column is wider
# A pipe wraps nothing. A wider cell overflows there, so that it does not pad every other row.
_MAX_ALIGNED_WIDTH = 300


class GridColumn(NamedTuple):
    header: Cell
    cells: list[Cell]
    is_right_aligned: bool
    is_wrappable: bool
    style: str


def render_grid(screen: Screen, columns: Sequence[GridColumn], *, is_spaced: bool) -> Iterator[str]:
    """Yield the header, a rule and the rows. `is_spaced` adds a blank line after each row."""
    widths = _compute_widths(screen, columns)
    blanks = [" " * width for width in widths]
    gap = " " * COLUMN_GAP
    rendered = [_render_column(screen, *pair) for pair in zip(columns, widths, strict=True)]
    for row_index, row in enumerate(zip(*rendered, strict=True)):
        for parts in zip_longest(*row):
            if None in parts:
                parts = tuple(part or blank for part, blank in zip(parts, blanks, strict=True))
            yield gap.join(parts).rstrip(" ")
        if not row_index:
            yield from screen.render_paragraph("─" * len(gap.join(blanks)), "dim")
        elif is_spaced:
            yield ""


def _compute_widths(screen: Screen, columns: Sequence[GridColumn]) -> list[int]:
    """Narrow the widest wrappable column until all fit and, failing that, the widest of any."""
    widths = [_measure_column(screen, column) for column in columns]
    indices = range(len(columns))
    for _ in range(sum(widths) + COLUMN_GAP * (len(columns) - 1) - screen.width):
        wrappable = [i for i in indices if columns[i].is_wrappable and widths[i] > _MIN_WIDTH]
        index = max(wrappable or indices, key=widths.__getitem__)
        widths[index] = max(widths[index] - 1, 1)
    return widths


def _measure_column(screen: Screen, column: GridColumn) -> int:
    widths = {1, *map(measure_width, {cell.text for cell in (column.header, *column.cells)})}
    if screen.is_terminal:
        return min(max(widths), screen.width)
    return max(width for width in widths if width <= _MAX_ALIGNED_WIDTH)


def _render_column(screen: Screen, column: GridColumn, width: int) -> list[list[str]]:
    """Return the padded lines of the header and of each cell."""

    def render_padded(cell: Cell, style: str) -> list[str]:
        lines = screen.render_cell(cell, width, style)
        if column.is_right_aligned:
            return [" " * (width - line_width) + line for line, line_width in lines]
        return [line + " " * (width - line_width) for line, line_width in lines]

    lines_by_cell = {cell: render_padded(cell, column.style) for cell in set(column.cells)}
    return [render_padded(column.header, "bold"), *map(lines_by_cell.__getitem__, column.cells)]
