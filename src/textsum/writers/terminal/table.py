"""Tables for a terminal: which rows and columns are shown, and in what style."""

from typing import Any

from textsum.table import Table
from textsum.writers.locations import has_locations, merge_location_columns
from textsum.writers.terminal.cells import (
    Cell,
    Cells,
    blank_repeated_cells,
    create_cell,
    create_cells,
    create_score_cells,
    highlight_words,
)
from textsum.writers.terminal.grid import COLUMN_GAP, GridColumn, render_grid
from textsum.writers.terminal.screen import MAX_PROSE_WIDTH, TRUNCATION_HINT, Screen, join_lines
from textsum.writers.terminal.sentence_cells import move_below_text, move_groups_above_text
from textsum.writers.terminal.wrapping import measure_longest_part, measure_width

type _Columns = dict[str, list[Any]]

_MAX_TERMINAL_ROWS = 100
_MAX_SPACED_ROWS = 15
_MIN_WRAPPED_WIDTH, _MAX_UNBROKEN_WIDTH = 12, 24
_WRAPPED_COLUMNS = ("text", "summary", "document", "keyword", "a", "b")
_DIM_COLUMNS = ("index", "rank", "location")


def draw_table(table: Table, is_terminal: bool, *, with_section: bool = False) -> str:
    """Draw `table`. A terminal gets the rows and columns that fit; a pipe or a file gets all."""
    is_prose = table.columns[0] in ("source", "rank") and "text" in table.columns
    screen = Screen(is_terminal, is_prose=is_prose)
    row_count = min(len(table), _MAX_TERMINAL_ROWS) if is_terminal else len(table)
    columns, caption = _get_first_rows(table, row_count), table.caption
    if has_locations(table.columns):
        columns = merge_location_columns(columns, with_section=with_section)
    if is_prose and _has_one_source(table, columns["source"]):
        source = columns.pop("source")[0]
        caption = caption if source == "-" else f"{source} · {caption}"

    is_spaced = is_prose and is_terminal and bool(table.ranked_by) and row_count <= _MAX_SPACED_ROWS
    cells = _create_cells(columns, table, is_stacked=is_spaced and screen.width < MAX_PROSE_WIDTH)
    if is_terminal and table.ranked_by and table.columns[0] == "document":
        cells["document"] = blank_repeated_cells(cells["document"])
    if is_prose:
        move_below_text(cells, max_location_width=0 if is_spaced else screen.width // 6)
        move_groups_above_text(cells)
    if is_terminal:
        _dim_unselected_rows(cells, columns.get("selected", []))
    shows_all_columns = is_prose or not is_terminal
    visible_cells = cells if shows_all_columns else _select_fitting_columns(cells, screen.width)

    lines: list[str] = []
    if row_count:
        grid_columns = _build_grid_columns(visible_cells, columns, table.ranked_by)
        lines += render_grid(screen, grid_columns, is_spaced=is_spaced)
    truncation = _describe_truncation(row_count, len(table), len(visible_cells), len(cells))
    for note in ("No rows." * (not row_count), caption, truncation):
        lines += screen.render_paragraph(note, "dim")
    return join_lines(lines)


def fits_terminal(table: Table) -> bool:
    """Return whether all columns of `table` fit the terminal side by side."""
    width = Screen(is_terminal=True).width
    if len(table.columns) * (1 + COLUMN_GAP) > width:
        return False
    columns = _get_first_rows(table, min(len(table), _MAX_TERMINAL_ROWS))
    cells = _create_cells(columns, table, is_stacked=False)
    return len(_select_fitting_columns(cells, width)) == len(cells)


def _get_first_rows(table: Table, row_count: int) -> _Columns:
    values = (column.tolist() for column in table.cells(slice(0, row_count)))
    return dict(zip(table.columns, values, strict=True))


def _has_one_source(table: Table, shown_sources: list[str]) -> bool:
    if not shown_sources:
        return False
    last_row = table.cells(slice(len(table) - 1, len(table)))
    return len({*shown_sources, *last_row[list(table.columns).index("source")]}) == 1


def _create_cells(columns: _Columns, table: Table, *, is_stacked: bool) -> Cells:
    cells = {
        name: create_score_cells(values, is_stacked=is_stacked)
        if name == table.ranked_by
        else create_cells(values)
        for name, values in columns.items()
    }
    if table.highlights:
        cells["text"] = highlight_words(cells["text"], table.highlights)
    return cells


def _select_fitting_columns(cells: Cells, width: int) -> Cells:
    """Return as many leading columns as fit `width`, and at least two."""
    fitting: Cells = {}
    used_width = -COLUMN_GAP
    for name, column in cells.items():
        used_width += COLUMN_GAP + _measure_column(name, column)
        if used_width > width and len(fitting) > 1:
            break
        fitting[name] = column
    return fitting


def _measure_column(name: str, column: list[Cell]) -> int:
    """Return the minimum width. Names and prose can wrap; numbers and terms cannot."""
    full_width = max(map(measure_width, [name, *(cell.text for cell in column)]))
    if name not in _WRAPPED_COLUMNS:
        return full_width
    part_width = max((measure_longest_part(cell.text) for cell in column), default=0)
    return min(full_width, max(_MIN_WRAPPED_WIDTH, min(part_width, _MAX_UNBROKEN_WIDTH)))


def _describe_truncation(rows: int, all_rows: int, columns: int, all_columns: int) -> str:
    counts = {"rows": (rows, all_rows), "columns": (columns, all_columns)}
    parts = [f"{n} of {total:,} {unit}" for unit, (n, total) in counts.items() if n < total]
    return f"First {' and '.join(parts)}. {TRUNCATION_HINT}" if parts else ""


def _build_grid_columns(
    cells: Cells, columns: _Columns, score_name: str | None
) -> list[GridColumn]:
    grid_columns = []
    for name, column in cells.items():
        is_text = isinstance(columns[name][0], str)
        grid_columns.append(
            GridColumn(
                create_cell(name),
                column,
                is_right_aligned=not is_text and name != score_name,
                is_wrappable=is_text and name in _WRAPPED_COLUMNS,
                style="dim" if name in _DIM_COLUMNS and "text" in cells else "",
            )
        )
    return grid_columns


def _dim_unselected_rows(cells: Cells, selected: list[object]) -> None:
    for index in (index for index, value in enumerate(selected) if value is False):
        for column in cells.values():
            column[index] = column[index].add_style("dim")
