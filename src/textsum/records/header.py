"""Finds the header row of a table, below any title rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textsum.records.formats import DEFAULT_FIELD
from textsum.records.record import find_name

SAMPLE_ROW_COUNT = 50
_MIN_SENTENCE_WORDS = 5

type NumberedRow = tuple[int, list[str]]


class Header(NamedTuple):
    cells: list[str]
    last_line: int
    is_padded: bool
    """Whether a space follows each delimiter."""
    score: tuple[bool, bool, int]
    """Whether it has the text field and several columns, and the number of rows as wide."""

    def get_names(self) -> list[str]:
        """Return a distinct name for each column."""
        names: dict[str, None] = {}
        for column_number, cell in enumerate(self.cells, 1):
            name = cell.strip()
            while not name or name in names:
                name = f"{name or 'column'} {column_number}"
            names[name] = None
        return list(names)

    def get_notices(self) -> list[str]:
        """Report the header of a single column that reads like the first of its texts."""
        name = self.cells[0].strip()
        is_sentence = len(name.split()) >= _MIN_SENTENCE_WORDS or name.endswith((".", "!", "。"))
        if len(self.cells) == 1 and is_sentence:
            return [f"row {self.last_line} was read as the header; if it is a text, add a header"]
        return []


def propose_headers(rows: Sequence[NumberedRow], field: str | None) -> Iterator[Header]:
    """Yield each of the non-empty `rows` that only titles precede."""
    for index, (line, cells) in enumerate(rows):
        if not all(_is_title(above, cells) for _, above in rows[:index]):
            continue
        is_padded = any(cells[1:]) and all(cell[:1] == " " for cell in cells[1:] if cell)
        if is_padded:
            cells = [cell.strip(' "') for cell in cells]
        has_field = find_name(field or DEFAULT_FIELD, cells) is not None
        equal_count = sum(len(below) == len(cells) for _, below in rows[index:])
        # Below the header of a single column, a sentence with commas is no header.
        is_regular = not is_padded and equal_count > max(1, (len(rows) - index) * 0.8)
        if has_field or index == 0 or (is_regular and len(cells) > 1):
            yield Header(cells, line, is_padded, (has_field, len(cells) > 1, equal_count))


def count_filled_cells(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_title(cells: list[str], header: list[str]) -> bool:
    width = count_filled_cells(header)
    return len(cells) < width - 1 or count_filled_cells(cells) <= max(1, width // 2)
