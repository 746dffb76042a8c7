"""Line numbers in a margin, as in manuscripts, bills and court transcripts."""

from itertools import pairwise
from typing import NamedTuple

from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.readers.text.wrapping import measure_indent

_LEADING_NUMBER = compile_lazily(r"([ \t\f]*)(\d{1,7})(?:[ \t]|$)")
_STEPS = (1, 5, 10)
_RIGHT_MARGIN_STEP = -1
_SAMPLE_LINES, _MIN_COVERED_LINES = 1000, 3
_MIN_NUMBERED_FRACTION, _MIN_CONTINUED_FRACTION = 0.5, 0.15


class _NumberedLine(NamedTuple):
    line_index: int
    nonblank_index: int
    number: int


def detect_number_step(lines: list[str]) -> int:
    """Return n if every n-th line starts with its number, -1 if each ends with it, or else 0."""
    start = max(0, (len(lines) - _SAMPLE_LINES) // 2)
    sample = lines[start : start + _SAMPLE_LINES]
    mirrored = [f"{number} {text}" for text, number in map(_split_trailing_number, sample) if text]
    return _detect_left_step(sample) or _RIGHT_MARGIN_STEP * (_detect_left_step(mirrored) == 1)


def _split_trailing_number(line: str) -> tuple[str, str]:
    text, gap, number = line.rstrip().rpartition("  ")
    return (text.rstrip(), number.strip()) if gap and number.strip().isdecimal() else (line, "")


def _detect_left_step(lines: list[str]) -> int:
    nonblank_count = sum(map(bool, map(str.strip, lines)))
    pair_counts = {step: len(_find_sequential_pairs(lines, step)) for step in _STEPS}
    covered_counts = {step: step * (count + bool(count)) for step, count in pair_counts.items()}
    step = max(_STEPS, key=covered_counts.__getitem__)
    if covered_counts[step] < max(_MIN_COVERED_LINES, _MIN_NUMBERED_FRACTION * nonblank_count):
        return 0
    # The numbers of records, verses and list items are part of the text, and start a sentence.
    strip_margin_numbers(lines, step)
    texts = list(filter(None, map(str.strip, lines)))
    is_continued = [
        not ends_with_terminator(text) and (next_text[0].islower() or ". " in next_text)
        for text, next_text in pairwise(texts)
    ]
    is_prose = any(map(ends_with_terminator, texts))
    is_wrapped = is_prose and sum(is_continued) > _MIN_CONTINUED_FRACTION * len(texts)
    return step if is_wrapped or len(texts) < 0.9 * nonblank_count else 0


def strip_margin_numbers(lines: list[str], step: int) -> None:
    """Remove the numbers in place, but keep form feeds and the indent of the text."""
    if step == _RIGHT_MARGIN_STEP:
        lines[:] = [_split_trailing_number(line)[0] for line in lines]
        return
    if step == 1:
        indices = {line.line_index for line in _find_numbered_lines(lines)}
    else:
        indices = {line.line_index for pair in _find_sequential_pairs(lines, step) for line in pair}
    for index in indices:
        if match := _LEADING_NUMBER.match(lines[index]):
            text = lines[index][match.end() :]
            if step > 1:
                text = " " * measure_indent(lines[index - 1]) + text.lstrip()
            lines[index] = "\f" * ("\f" in match[1]) + text


def _find_numbered_lines(lines: list[str]) -> list[_NumberedLine]:
    nonblank_lines = [(index, line) for index, line in enumerate(lines) if line.strip()]
    return [
        _NumberedLine(index, nonblank_index, int(match[2]))
        for nonblank_index, (index, line) in enumerate(nonblank_lines)
        if (match := _LEADING_NUMBER.match(line))
    ]


def _find_sequential_pairs(lines: list[str], step: int) -> list[tuple[_NumberedLine, ...]]:
    """Return the pairs of lines that are `step` apart in both number and position."""
    pairs: list[tuple[_NumberedLine, ...]] = []
    last_by_number: dict[int, _NumberedLine] = {}
    for line in _find_numbered_lines(lines):
        previous = last_by_number.get(line.number - step)
        last_by_number[line.number] = line
        if previous and line.number % step == 0:
            distances = line[0] - previous[0], line[1] - previous[1]
            pairs += [(previous, line)] * (step in distances)
    return pairs
