"""Assembles the flat formats, RTF and DOC, in which marks end paragraphs, cells and rows."""

from textsum.readers.office.paragraphs import Item, Paragraph, TableRow
from textsum.readers.office.runs import Run


class TextFlow:
    """The text of a document or of a text box, so far."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self._items: list[Item] = []
        self._cells: list[list[Item]] = []
        self._cell_items: list[Item] = []

    def end_paragraph(
        self, style_names: tuple[str, ...], outline_level: int | None, is_in_table: bool
    ) -> None:
        if not is_in_table:
            self.end_row()
        items = self._cell_items if is_in_table else self._items
        items.append(Paragraph(self.runs, style_names, outline_level))
        self.runs = []

    def end_cell(self) -> None:
        self._cells.append(self._cell_items)
        self._cell_items = []

    def end_row(self) -> None:
        if self._cell_items:
            self.end_cell()
        if self._cells:
            self._items.append(TableRow(self._cells))
            self._cells = []

    def finish(self) -> list[Item]:
        """End any open row and paragraph, and return all items."""
        self.end_row()
        if self.runs:
            self.end_paragraph((), None, is_in_table=False)
        return self._items
