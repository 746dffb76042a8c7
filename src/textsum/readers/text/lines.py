"""From a plain text to numbered lines, without terminal codes, margin numbers or quote prefixes."""

from collections.abc import Iterable, Sequence
from itertools import compress, count, islice, pairwise, repeat
from operator import contains
from typing import NamedTuple

from textsum.language.characters import normalize_line_ends, strip_terminal_codes
from textsum.readers.text.markers import strip_quote_prefix
lazy from textsum.readers.text.margin_numbers import detect_number_step, strip_margin_numbers

# These end a line of the text, but not a physical line of its file.
_SEPARATORS = "\x1c\x1d\x1e\u2028\u2029"
_MIN_NUMBERED_LINES, _NUMBER_SAMPLE_LINES = 3, 60


type NumberedText = tuple[int, str]
"""A physical line number and the text of that line."""


class SourceLines(NamedTuple):
    lines: list[str]
    texts: list[str]
    """The same lines, stripped."""
    numbers: Sequence[int]
    """The physical line numbers of those that are not blank."""
    margin_number_step: int = 0


def read_lines(text: str, first_line: int, margin_number_step: int | None) -> SourceLines:
    """Split `text` into lines. A `margin_number_step` of None is detected."""
    text = strip_terminal_codes(normalize_line_ends(text))
    if "\0" in text or "\x1a" in text:
        text = text.replace("\0", " ").replace("\x1a", " ")
    lines = text.split("\n")
    if margin_number_step is None:
        margin_number_step = detect_number_step(lines) if _may_be_numbered(lines) else 0
    if margin_number_step:
        strip_margin_numbers(lines, margin_number_step)
    numbers: Sequence[int] = range(first_line, first_line + len(lines))
    if any(map(text.__contains__, _SEPARATORS)):
        lines, numbers = _split_at_separators(lines, first_line)
    depths = _strip_quote_prefixes(lines) if ">" in text else {}
    texts = list(map(str.strip, lines))
    # Without blank lines, the numbers stay a range.
    numbers = numbers[:-1] if all(texts[:-1]) and not texts[-1] else [*compress(numbers, texts)]
    if depths:
        lines, texts = _separate_quotes(lines, depths), _separate_quotes(texts, depths)
    return SourceLines(lines, texts, numbers, margin_number_step)


def remove_double_spacing(source: SourceLines) -> SourceLines:
    """Drop the last blank line of each run."""
    is_kept = [text or not next_text for text, next_text in pairwise([*source.texts, ""])]
    return source._replace(
        lines=list(compress(source.lines, is_kept)), texts=list(compress(source.texts, is_kept))
    )


def find_line_indices(text: str, substrings: Iterable[str]) -> list[int]:
    """Return the ascending indices of the lines of `text` in which any of `substrings` starts."""
    offsets = []
    for substring in substrings:
        offset = text.find(substring) if substring[0] in text else -1
        while offset >= 0:
            offsets.append(offset)
            offset = text.find(substring, text.find("\n", offset) + 1 or len(text))
    if not offsets:
        return []
    indices, index = [], 0
    for start, stop in pairwise([0, *sorted(offsets)]):
        index += text.count("\n", start, stop)
        indices.append(index)
    return list(dict.fromkeys(indices))


def _may_be_numbered(lines: list[str]) -> bool:
    if len(lines) < _MIN_NUMBERED_LINES:
        return False
    middle = max(0, (len(lines) - _NUMBER_SAMPLE_LINES) // 2)
    sample = lines[middle : middle + _NUMBER_SAMPLE_LINES]
    leading_count = len([line for line in sample if line.lstrip()[:1].isdigit()])
    return leading_count > 1 or len([line for line in sample if "  " in line[-7:]]) > 2


def _split_at_separators(lines: list[str], first_line: int) -> tuple[list[str], list[int]]:
    table = dict.fromkeys(map(ord, _SEPARATORS), "\n\n") | {0x2028: "\n"}
    pieces = [line.translate(table).split("\n") for line in lines]
    return (
        [piece for line_pieces in pieces for piece in line_pieces],
        [number for number, line_pieces in enumerate(pieces, first_line) for _ in line_pieces],
    )


def _strip_quote_prefixes(lines: list[str]) -> dict[int, int]:
    """Remove each `> ` prefix in place, and return the quotation depth by line index."""
    depths = {}
    for index in compress(count(), map(contains, lines, repeat(">"), strict=False)):
        depth, lines[index] = strip_quote_prefix(lines[index])
        if depth:
            depths[index] = depth
    return depths


def _separate_quotes(lines: list[str], depths: dict[int, int]) -> list[str]:
    """Insert a blank line wherever the quotation depth changes between two lines of text."""
    changes = [
        index
        for index in sorted({*depths, *(index + 1 for index in depths)})
        if depths.get(index) != depths.get(index - 1) and 0 < index < len(lines)
        if lines[index].strip() and lines[index - 1].strip()
    ]
    remaining, separated = iter(lines), list[str]()
    for start, stop in pairwise([0, *changes, len(lines)]):
        separated += islice(remaining, stop - start)
        separated.append("")
    return separated
