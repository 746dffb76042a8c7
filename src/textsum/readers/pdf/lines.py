"""The units of layout analysis: lines, and paragraphs of lines."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from textsum.document import Role

type Face = Literal["regular", "bold", "monospace", "symbol"]


class Line(NamedTuple):
    """Coordinates are in points, on the page rotated so that the line is horizontal."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    face: Face
    degrees: int
    start: int
    stop: int
    """With `start`, its span in the text of the page."""
    page: int
    outline_level: int = 0
    """Positive if the line is the heading that a bookmark of this level names."""

    def has_gaps(self) -> bool:
        """Return whether the line is much wider than its characters, as a table row is."""
        is_wide = self.right - self.left > self.size * (0.7 * len(self.text) + 1)
        return is_wide and self.text.isascii() and not self.text.isupper()

    def differs_in_size(self, other: Line) -> bool:
        return abs(self.size - other.size) > 0.06 * self.size


@dataclass(slots=True)
class Paragraph:
    """Consecutive lines. The stages after segmentation update `role` and `heading_level`."""

    lines: list[Line]
    role: Role = Role.BODY
    heading_level: int = 0

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])

    @property
    def first_line(self) -> Line:
        return self.lines[0]


def merge_fragments(fragments: list[Line]) -> list[Line]:
    """Join consecutive fragments of one line, which PDFium splits at subscripts and the like."""
    lines = fragments[:1]
    for fragment in fragments[1:]:
        line = lines[-1]
        size = line.size if line.size > fragment.size else fragment.size
        gap = fragment.left - line.right
        if gap > -2 * size and abs(line.baseline - fragment.baseline) < 0.6 * size:
            longer = line if len(line.text) >= len(fragment.text) else fragment
            text = line.text + (" " if gap > 0.15 * size else "") + fragment.text
            lines[-1] = longer._replace(text=text, left=line.left, right=fragment.right)
        else:
            lines.append(fragment)
    return lines
