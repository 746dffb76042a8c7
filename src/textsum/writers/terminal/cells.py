"""Values as text with style spans, so that users' text is never parsed as console markup."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.text import Span

from textsum.language.characters import is_unspaced, strip_control_characters

type Cells = dict[str, list[Cell]]
"""The cells of each column, by its name."""

_BAR_WIDTH = 6
_PARTIAL_BLOCKS = " ▏▎▍▌▋▊▉"  # by eighths of a cell
# Next to Thai, Lao or CJK characters, a word ends without a space.
_SPACED_SCRIPT_LETTER = r"[^\W\u0e00-\u0eff\u3000-\ud7af]"


class Cell(NamedTuple):
    """Like Rich's `Text`, but hashable and cheap enough for a table of a million cells."""

    text: str = ""
    spans: tuple[Span, ...] = ()

    def add_style(self, style: str) -> Cell:
        """Return a copy with `style` on all of its text."""
        return Cell(self.text, (Span(0, len(self.text), style), *self.spans))

    def append(self, other: Cell, separator: str) -> Cell:
        """Return a copy that is followed by `separator` and `other`."""
        offset = len(self.text) + len(separator)
        spans = [span.move(offset) for span in other.spans]
        return Cell(self.text + separator + other.text, (*self.spans, *spans))


_EMPTY, _CHECK_MARK, _ZERO = Cell(), Cell("✓").add_style("green"), Cell("0").add_style("dim")


def create_cell(value: object) -> Cell:
    if isinstance(value, str):
        return Cell(strip_control_characters(value))
    if value is None or isinstance(value, bool):
        return _CHECK_MARK if value else _EMPTY
    if value == 0:
        return _ZERO
    if isinstance(value, float):
        return Cell(f"{value:.2e}" if abs(value) < 1e-3 else f"{value:.4f}")
    return Cell(str(value))


def create_cells(values: Sequence[object]) -> list[Cell]:
    """Return the cells of one column, with one object for equal `values`."""
    cell_by_value = {value: create_cell(value) for value in set(values)}
    return list(map(cell_by_value.__getitem__, values))


def create_score_cells(scores: Sequence[float], *, is_stacked: bool) -> list[Cell]:
    """Return each of `scores` with a bar beside it or, if `is_stacked`, below it."""
    cells = {score: create_cell(score) for score in set(scores)}
    width = max((len(cell.text) for cell in cells.values()), default=0)
    max_score = max(cells, default=0)
    for score, cell in cells.items():
        bar = Cell(_draw_bar(score / max_score if max_score > 0 else 0)).add_style("cyan")
        padded = _EMPTY.append(cell, " " * (width - len(cell.text)))
        cells[score] = padded.append(bar, "\n" if is_stacked else " ")
    return list(map(cells.__getitem__, scores))


def blank_repeated_cells(cells: list[Cell]) -> list[Cell]:
    """Keep only the first of each run of equal `cells`."""
    return cells[:1] + [_EMPTY if cell == previous else cell for previous, cell in pairwise(cells)]


def highlight_words(cells: Iterable[Cell], words: Iterable[str]) -> list[Cell]:
    pattern = re.compile("|".join(map(_build_word_pattern, sorted(words, reverse=True))))
    return [
        Cell(text, (*spans, *(Span(*m.span(), "bold yellow") for m in pattern.finditer(text))))
        for text, spans in cells
    ]


def _draw_bar(fraction: float) -> str:
    full_blocks, eighths = divmod(round(max(fraction, 0) * _BAR_WIDTH * 8), 8)
    return "█" * full_blocks + _PARTIAL_BLOCKS[eighths].strip()


def _build_word_pattern(word: str) -> str:
    if is_unspaced(word[0]):
        return re.escape(word)
    return f"(?<!{_SPACED_SCRIPT_LETTER}){re.escape(word)}(?!{_SPACED_SCRIPT_LETTER})"
