"""Renders cells as lines: wrapped and styled for a terminal, and verbatim for a pipe or a file."""

import io
import shutil
import sys

from rich.console import Console
from rich.text import Text

from textsum.writers.terminal.cells import Cell, create_cell
from textsum.writers.terminal.wrapping import measure_width, wrap_text

type Line = tuple[str, int]
"""A line with its escape sequences, and its visible width."""

MAX_PROSE_WIDTH = 110  # longer lines are hard to read
TRUNCATION_HINT = "For all, use --format plain, -o FILE or a pipe."


class Screen:
    def __init__(self, is_terminal: bool, *, is_prose: bool = False) -> None:
        self.is_terminal = is_terminal
        self.width = shutil.get_terminal_size().columns if is_terminal else sys.maxsize
        if is_terminal and is_prose:
            self.width = min(self.width, MAX_PROSE_WIDTH)
        self._console = Console(file=io.StringIO(), force_terminal=True, width=80, height=25)

    def render_cell(self, cell: Cell, width: int, style: str = "") -> list[Line]:
        """Return the lines of `cell`. A terminal wraps them at `width` and adds `style`."""
        if not self.is_terminal:
            return [(line, measure_width(line)) for line in cell.text.split("\n")]
        text = Text(cell.text, style, spans=list(cell.spans))
        lines, end = [], 0
        for line in wrap_text(cell.text, max(width, 1), self._console):
            start = cell.text.index(line, end)
            end = start + len(line)
            lines.append((self._apply_styles(text[start:end]), measure_width(line)))
        return lines

    def render_paragraph(self, text: str, style: str) -> list[str]:
        """Return the lines of `text`, or none if it is empty."""
        lines = self.render_cell(create_cell(text), self.width, style) if text else []
        return [line for line, _ in lines]

    def _apply_styles(self, text: Text) -> str:
        with self._console.capture() as capture:
            self._console.print(text, end="", soft_wrap=True)
        return capture.get()


def join_lines(lines: list[str]) -> str:
    return "\n".join([*lines, ""])
