"""The rows of a table, in any format: data is an aside, and running text is body."""

from collections.abc import Sequence
from itertools import chain, groupby

from textsum.document import Block, Role
from textsum.language.characters import ends_with_terminator, is_unspaced
from textsum.readers.structure import looks_like_heading

_MAX_CELL_CHARACTERS = 400
_MIN_PROSE_CELL_WORDS, _MIN_OPEN_CELL_WORDS = 4, 8

type Cell = Sequence[Block]


def merge_cells(cells: Sequence[Cell]) -> list[Block]:
    """Return the blocks of a row: one for a row of data, or one for each run of label cells."""
    if is_data_row(cells):
        return [join_cells(cells)]
    blocks: list[Block] = []
    for is_label, group in groupby(cells, lambda cell: len(cells) > 1 and is_label_cell(cell)):
        run = list(group)
        blocks += [join_cells(run)] if is_label else chain.from_iterable(run)
    return blocks


def join_cells(cells: Sequence[Cell]) -> Block:
    """Return `cells` as one ASIDE block, at the location of the first."""
    anchors = next((block.anchors[:1] for cell in cells for block in cell if block.anchors), ())
    return Block(" | ".join(filter(None, map(_join_text, cells))), Role.ASIDE, anchors=anchors)


def is_data_row(cells: Sequence[Cell]) -> bool:
    return len(cells) > 1 and not any(is_prose_cell(_join_text(cell)) for cell in cells)


def is_label_cell(cell: Cell) -> bool:
    """Return whether a cell beside prose only names or numbers it."""
    if len(cell) != 1 or cell[0].role != Role.BODY:
        return False
    text = _join_text(cell)
    return looks_like_heading(text) and not is_prose_cell(text)


def is_prose_cell(text: str) -> bool:
    """Return whether the stripped `text` is a full sentence or running text, and not a value."""
    if not ends_with_terminator(text):
        lowercase_count = sum(word.isalpha() and word.islower() for word in text.split())
        return len(text) > _MAX_CELL_CHARACTERS or lowercase_count >= _MIN_OPEN_CELL_WORDS
    word_count = len(text) // 2 if is_unspaced(text[0]) else len(text.split())
    return word_count >= _MIN_PROSE_CELL_WORDS


def _join_text(cell: Cell) -> str:
    return " ".join(block.text for block in cell).strip()
