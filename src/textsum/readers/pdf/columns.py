"""Detects columns that are stored row by row, and splits their lines at the gutters."""

import re
from collections import Counter
from itertools import pairwise

from textsum.readers.pdf.lines import Line
from textsum.readers.pdf.text_layer import PdfTextLayer

_MIN_ROWS = 3
_MIN_COLUMN_WORDS = 3
_MIN_COLUMN_CHARACTERS = 18
_MIN_GUTTER_WIDTH = 0.8  # as a multiple of the font size
_SPACE = re.compile(r" +")


def split_at_gutters(fragments: list[Line], layer: PdfTextLayer) -> list[Line]:
    """Split the fragments at wide gaps that end at the same x in several rows."""
    long_lines = [line for line in fragments if len(line.text) > 2 * _MIN_COLUMN_CHARACTERS]
    if len(long_lines) < _MIN_ROWS or long_lines[0].degrees:
        return fragments
    # Measuring every line of every page would be slow, so a sample decides.
    sample = long_lines[len(long_lines) // 5 :: len(long_lines) // 3]
    if not any(_spans_columns(line, layer) for line in sample if line.face != "monospace"):
        return fragments
    gaps_by_line = [_find_gaps(line, layer) for line in fragments]
    counts = Counter(round(right, 0) for gaps in gaps_by_line for _, right, _ in gaps)
    min_count = max(_MIN_ROWS - 1, max(counts.values()) / 3)
    column_edges = [x for x, count in counts.most_common(8) if count >= min_count]
    segments = []
    for line, gaps in zip(fragments, gaps_by_line, strict=True):
        offsets = [
            offset
            for left, right, offset in gaps
            if any(left < x <= right + 1 for x in column_edges)
        ]
        for start, stop in pairwise([line.start, *offsets, line.stop]):
            segments += layer.extract_fragments(start, stop) if offsets else [line]
    return segments


def has_interleaved_columns(fragments: list[Line]) -> bool:
    """Return whether prose, as opposed to a table, repeatedly passes to the next column."""
    pairs = [
        (first, second)
        for first, second in pairwise(fragments)
        if second.left - first.right > _MIN_GUTTER_WIDTH * first.size
        and abs(first.baseline - second.baseline) < 1.5 * first.size
    ]
    prose_lines = [pair[0] for pair in pairs if all(map(_is_prose_line, pair))]
    continuation_count = sum(not line.text[0].isupper() for line in prose_lines)
    is_prose = len(prose_lines) >= _MIN_ROWS and 2 * len(prose_lines) > len(pairs)
    return is_prose and 4 * continuation_count >= len(prose_lines)


def _spans_columns(line: Line, layer: PdfTextLayer) -> bool:
    """Return whether `line` has a wide gap, and none as near its start as a table row has."""
    if not _find_gaps(line, layer, _MIN_COLUMN_CHARACTERS):
        return False
    first_segment = layer.text[line.start : _find_gaps(line, layer)[0][2]]
    return (
        len(first_segment) >= _MIN_COLUMN_CHARACTERS
        and first_segment.count(" ") >= _MIN_COLUMN_WORDS
    )


def _is_prose_line(line: Line) -> bool:
    is_long = len(line.text) >= _MIN_COLUMN_CHARACTERS and line.face != "monospace"
    return is_long and line.text.count(" ") + 1 >= _MIN_COLUMN_WORDS and not line.has_gaps()


def _find_gaps(line: Line, layer: PdfTextLayer, margin: int = 0) -> list[tuple[float, float, int]]:
    """Return (left, right, end offset) of each wide gap at least `margin` characters inside."""
    gaps = []
    for space in _SPACE.finditer(layer.text, line.start + margin, line.stop - margin):
        left, right = layer.get_extent(space.start() - 1)[1], layer.get_extent(space.end())[0]
        if right - left > _MIN_GUTTER_WIDTH * line.size:
            gaps.append((left, right, space.end()))
    return gaps
