"""Sorts lines by position (recursive XY cut), for pages whose stored order is not usable."""

from itertools import pairwise
from operator import attrgetter
from statistics import mode

from textsum.readers.pdf.lines import Line

type _Interval = tuple[float, float]

_MIN_PROSE_CHARACTERS = 25
_MAX_DEPTH = 6
_MAX_COLUMNS = 12


def is_out_of_order(lines: list[Line]) -> bool:
    """Return whether the main text ever continues higher up, other than in a later column."""
    long_lines = [line for line in lines if len(line.text) >= _MIN_PROSE_CHARACTERS]
    size = mode([line.size for line in long_lines] or [0])
    prose = [line for line in long_lines if line.size == size]
    return any(
        next_line.baseline > line.baseline + 0.6 * size and next_line.left < line.right - size
        for line, next_line in pairwise(prose)
    )


def sort_lines(lines: list[Line], depth: int = 0) -> list[Line]:
    """Order columns left to right, within regions that run top to bottom."""
    rows = _split_rows(lines)
    if len(rows) < 2 or depth == _MAX_DEPTH:
        return [line for row in rows for line in sorted(row, key=attrgetter("left"))]
    columns = _merge_intervals(list(map(_get_interval, lines)))
    if 1 < len(columns) <= _MAX_COLUMNS:
        parts = [[line for line in lines if left <= line.left <= right] for left, right in columns]
    else:
        parts = _group_rows(rows)
    return [line for part in parts for line in sort_lines(part, depth + 1)]


def _split_rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=attrgetter("baseline"), reverse=True):
        if not rows or rows[-1][0].baseline - line.baseline > 0.6 * line.size:
            rows.append([])
        rows[-1].append(line)
    return rows


def _group_rows(rows: list[list[Line]]) -> list[list[Line]]:
    """Join consecutive rows into regions for as long as a gutter runs through them."""
    regions: list[list[Line]] = []
    columns: list[_Interval] = []
    for row in rows:
        intervals = list(map(_get_interval, row))
        columns = _merge_intervals(columns + intervals)
        if not (regions and 1 < len(columns) <= _MAX_COLUMNS):
            regions.append([])
            columns = _merge_intervals(intervals)
        regions[-1] += row
    return regions


def _get_interval(line: Line) -> _Interval:
    """Return the horizontal extent, padded so that a space between words is no gutter."""
    return line.left, max(line.left, line.right) + 0.6 * line.size


def _merge_intervals(intervals: list[_Interval]) -> list[_Interval]:
    merged: list[_Interval] = []
    for left, right in sorted(intervals):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged
