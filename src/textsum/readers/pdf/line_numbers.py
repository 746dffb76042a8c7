"""Removes the line numbers in the margin of manuscripts and legal documents."""

import re
from itertools import pairwise
from typing import NamedTuple

from textsum.readers.pdf.text_layer import PdfTextLayer

_MIN_SEQUENCE_LENGTH = 3
_STEPS = (1, 5, 10)
_MIN_MEAN_LINE_CHARACTERS = 25
_MAX_DIGITS = 4
_LINE = re.compile(r"[^\r\n\ufffe\x02]+")


class _Number(NamedTuple):
    value: int
    start: int
    stop: int
    line_text: str
    """The rest of its line, which is empty if the numbers are stored apart from the text."""
    neighbor_offset: int
    """Of the nearest character of `line_text`."""


class LineNumberFilter:
    """Remembers where numbers stood, for the pages that have too few to form a sequence."""

    def __init__(self) -> None:
        self._margins: set[tuple[float, float]] = set()

    def remove_numbers(self, layer: PdfTextLayer) -> None:
        numbers = _find_numbers(layer.text)
        values = {number.value for number in numbers}
        has_sequence = any(
            value + step in values and value + 2 * step in values
            for value in values
            for step in _STEPS
        )
        if not (has_sequence or self._margins):
            return
        replacements = []
        for column in _group_by_column(layer, [n for n in numbers if _is_detached(layer, n)]):
            positions = [_get_position(layer, number) for number in column]
            if _is_line_numbering(layer, column):
                self._margins.update(positions)
            replacements += [
                (number.start, number.stop, " ")
                for number, position in zip(column, positions, strict=True)
                if position in self._margins
            ]
        layer.replace_spans(replacements)


def _find_numbers(text: str) -> list[_Number]:
    """Return the integers that start or end a line."""
    numbers = []
    for match in _LINE.finditer(text):
        line = match[0].rstrip()
        if line[:1].isdecimal():
            digits, _, rest = line.partition(" ")
            start, stop, rest = match.start(), match.start() + len(line), rest.lstrip()
            if digits.isdecimal() and len(digits) <= _MAX_DIGITS:
                numbers.append(
                    _Number(int(digits), start, start + len(digits), rest, stop - len(rest))
                )
        if line[-1:].isdecimal():
            rest, _, digits = line.rpartition(" ")
            start, stop, rest = match.start(), match.start() + len(line), rest.rstrip()
            if rest and digits.isdecimal() and len(digits) <= _MAX_DIGITS:
                numbers.append(
                    _Number(int(digits), stop - len(digits), stop, rest, start + len(rest) - 1)
                )
    return numbers


def _is_detached(layer: PdfTextLayer, number: _Number) -> bool:
    if not number.line_text:
        return True
    left, right = layer.get_extent(number.neighbor_offset)
    gap = max(
        left - layer.get_extent(number.stop - 1)[1], layer.get_extent(number.start)[0] - right
    )
    return gap > 0.5 * layer.get_size(number.neighbor_offset)


def _get_position(layer: PdfTextLayer, number: _Number) -> tuple[float, float]:
    return round(layer.get_extent(number.stop - 1)[1], -1), round(layer.get_size(number.start), 1)


def _group_by_column(layer: PdfTextLayer, numbers: list[_Number]) -> list[list[_Number]]:
    columns: list[list[_Number]] = []
    previous_x = 0.0
    for x, number in sorted((layer.get_extent(number.start)[0], number) for number in numbers):
        if not columns or x - previous_x > layer.get_size(number.start):
            columns.append([])
        columns[-1].append(number)
        previous_x = x
    return [sorted(column) for column in columns]


def _is_line_numbering(layer: PdfTextLayer, column: list[_Number]) -> bool:
    """Return whether the numbers count consecutive lines of prose, and not headings or rows."""
    if len(column) < _MIN_SEQUENCE_LENGTH:
        return False
    regular_count = 0
    for number, successor in pairwise(column):
        step = successor.value - number.value
        distance = layer.get_baseline(number.start) - layer.get_baseline(successor.start)
        size = max(layer.get_size(number.neighbor_offset), 10)
        regular_count += step in _STEPS and 0.7 * size < distance / step < 2.8 * size
    if 2 * regular_count < len(column):
        return False
    texts = [number.line_text for number in column if number.line_text]
    if 2 * len(texts) < len(column):
        return len(column) > _MIN_SEQUENCE_LENGTH
    continuation_count = sum(text[0].isalpha() and not text[0].isupper() for text in texts)
    is_long = sum(map(len, texts)) >= _MIN_MEAN_LINE_CHARACTERS * len(texts)
    return is_long and 4 * continuation_count >= len(texts)
