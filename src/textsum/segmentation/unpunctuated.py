"""Splits text without terminators, such as transcribed speech, into segments of readable length."""

import re
from collections.abc import Iterator
from itertools import accumulate

from textsum.language.characters import ends_with_terminator, is_unspaced
from textsum.language.registry import Language

# Statutes have real sentences of 2,000 characters, but those have commas.
MAX_UNPUNCTUATED_CHARACTERS = 300
_MAX_SENTENCE_CHARACTERS = 3000
_SEGMENT_CHARACTERS = 140

_PAUSE_MARKS = ",;:，；、،"
_PAUSE_PATTERNS = (r"; |；", r"[,:،] |[，、]")


def iter_forced_boundaries(sentence: str, language: Language) -> Iterator[int]:
    """Yield the offsets at which to split `sentence`, if it is too long to be one."""
    if not _is_unpunctuated(sentence):
        return
    # Chinese and Japanese say more in half as many characters.
    length = _SEGMENT_CHARACTERS // (2 if sentence[len(sentence) // 2] >= "\u3000" else 1)
    offset = 0
    while len(sentence) - offset > length * 3 // 2:
        offset = _find_next_boundary(sentence, offset, length, language)
        if offset == -1:
            return
        yield offset


def _is_unpunctuated(sentence: str) -> bool:
    if len(sentence) > _MAX_SENTENCE_CHARACTERS:
        return True
    # A final terminator counts as a pause: its writer does punctuate.
    initial_count = 1 + ends_with_terminator(sentence)
    pause_counts = accumulate(map(sentence.count, _PAUSE_MARKS), initial=initial_count)
    return all(len(sentence) > count * MAX_UNPUNCTUATED_CHARACTERS for count in pause_counts)


def _find_next_boundary(text: str, start: int, length: int, language: Language) -> int:
    """Return the best offset about `length` after `start`, or -1 if the rest is one word."""
    window_start, target = start + length // 2, start + length
    window = text[window_start : start + length * 5 // 4]
    for offsets in _iter_candidate_offsets(window, language):
        if offsets:
            return window_start + min(offsets, key=lambda o: abs(window_start + o - target))
    return (
        target if is_unspaced(text[target]) and text[target].isalpha() else text.find(" ", target)
    )


def _iter_candidate_offsets(window: str, language: Language) -> Iterator[list[int]]:
    """Yield the offsets of each kind of boundary, from the best kind to the worst."""
    if any(map(window.__contains__, _PAUSE_MARKS)):
        for pattern in _PAUSE_PATTERNS:
            yield [match.start() + 1 for match in re.finditer(pattern, window)]
    openers = language.openers.intersection(window.split(" ")[1:-1])
    yield sorted(window.find(f" {word} ") for word in openers)
    yield [window.rfind(" ")] if " " in window else []
