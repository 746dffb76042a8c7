"""Folds columns into the `text` cells of a sentence table, which needs its width for prose."""

from textsum.writers.digest import EXPLANATION_LABELS
from textsum.writers.terminal.cells import Cell, Cells, blank_repeated_cells


def move_below_text(cells: Cells, max_location_width: int) -> None:
    """Move the source, the explanation and a location wider than `max_location_width`."""
    location_width = max((len(cell.text) for cell in cells.get("location", [])), default=0)
    names = ["source"] if 0 < location_width <= max_location_width else ["source", "location"]
    origins = zip(*(cells.pop(name) for name in names if name in cells), strict=True)
    _append_notes(cells, [" · ".join([cell.text for cell in row if cell.text]) for row in origins])
    for name, label in EXPLANATION_LABELS.items():
        _append_notes(cells, [cell.text and label + cell.text for cell in cells.pop(name, [])])


def move_groups_above_text(cells: Cells) -> None:
    for index, group in enumerate(blank_repeated_cells(cells.pop("group", []))):
        if group.text:
            cells["text"][index] = group.add_style("bold cyan").append(cells["text"][index], "\n")


def _append_notes(cells: Cells, notes: list[str]) -> None:
    for index, note in enumerate(notes):
        if note:
            cells["text"][index] = cells["text"][index].append(Cell(note).add_style("dim"), "\n")
