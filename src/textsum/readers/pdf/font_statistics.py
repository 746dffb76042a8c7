"""The font and geometry of the body text: the reference for headings, footnotes and gaps."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from textsum.readers.pdf.lines import Face, Line

_MAX_SAMPLE_PAGES = 50
_PROSE_WEIGHT = 9


class BodyFont(NamedTuple):
    size: float
    face: Face
    line_spacing: float
    """The distance between baselines, as a multiple of `size`."""
    line_width: float

    def is_full_line(self, line: Line) -> bool:
        return line.right - line.left > 0.7 * self.line_width and not line.has_gaps()


def estimate_body_font(pages: list[list[Line]]) -> BodyFont:
    sample = pages[:: len(pages) // _MAX_SAMPLE_PAGES + 1]
    lines = [line for page in sample for line in page]
    font_weights: Counter[tuple[float, Face]] = Counter()
    for line in lines:
        # Prose outweighs code listings unless nearly all text is monospaced.
        weight = 1 if line.face == "monospace" else _PROSE_WEIGHT
        font_weights[line.size, line.face] += len(line.text) * weight
    [((size, face), _)] = font_weights.most_common(1) or [((10, "regular"), 0)]
    widths = sorted(line.right - line.left for line in lines if line.size == size) or [0]
    return BodyFont(size, face, _estimate_line_spacing(sample), widths[len(widths) * 3 // 4])


def _estimate_line_spacing(pages: list[list[Line]]) -> float:
    spacing_weights: Counter[float] = Counter()
    for page in pages:
        for line, next_line in pairwise(page):
            spacing = round((line.baseline - next_line.baseline) / line.size, 1)
            if line.size == next_line.size and 0.8 < spacing < 3:
                # After a full stop, the distance may include paragraph spacing.
                weight = 1 if line.text[-1] == "." else _PROSE_WEIGHT
                spacing_weights[spacing] += len(line.text) * weight
    return max(spacing_weights, key=spacing_weights.__getitem__, default=1.2)
