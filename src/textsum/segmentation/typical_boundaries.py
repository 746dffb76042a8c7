"""A vectorized filter that accepts most boundaries, so that few need to be judged one by one.

A terminator is typical if it is between a word, a year or a bracket and a capital, and the word
does not end like any abbreviation of the language.
"""

from functools import cache

import numpy as np

from textsum.arrays import Array, Bools, Ints
from textsum.language.registry import Language
from textsum.segmentation.abbreviations import list_abbreviations

_KEY_CHARACTERS, _KEY_BITS = 4, 16
_KEY_MULTIPLIERS = np.array([40_503, 9_973, 367, 1])
_OFFSETS = np.arange(-_KEY_CHARACTERS, 5)[:, None]
_LETTER, _WORD_END, _INITIAL, _DIGIT, _SPACE, _CLOSING, _OPENING = (1 << bit for bit in range(7))
_FLAGS_BY_CLASS = np.zeros(256, np.uint8)
for _bit, _classes in enumerate((b"aAx", b"ax", b"Ax", b"0", b" ", b'")', b'"(')):
    _FLAGS_BY_CLASS[list(_classes)] |= 1 << _bit


def find_typical_boundaries(text: str, classes: Array, language: Language) -> tuple[Ints, Ints]:
    """Return the offsets of the typical terminators in `text`, and of their sentences' ends."""
    offsets = (classes == ord(".")).nonzero()[0]
    indices = offsets + _OFFSETS
    flags = _FLAGS_BY_CLASS.take(classes.take(indices, mode="clip"))
    code_points = np.array([text]).view(np.uint32).take(indices[: _KEY_CHARACTERS + 1], mode="clip")
    before, after = flags[:_KEY_CHARACTERS], flags[_KEY_CHARACTERS + 1 :]

    is_in_word = _has(before, _LETTER)
    for row in reversed(range(_KEY_CHARACTERS - 1)):
        is_in_word[row] &= is_in_word[row + 1]
    keys = _compute_keys(code_points[:-1] * is_in_word)
    follows_word = _has(before[1], _LETTER | _SPACE) & is_in_word[2] & _has(before[3], _WORD_END)
    follows_word &= ~_build_abbreviation_filter(language).take(keys)
    follows_year = _has(before, _DIGIT).all(axis=0)
    follows_bracket = (code_points[3] == ord(")")) & _has(before[2], _LETTER | _DIGIT)

    # A quoted question is not typical, since `Ann asked.` may follow it.
    is_closed = _has(after[0], _CLOSING) & (code_points[-1] == ord("."))
    space, first, second = np.where(is_closed, after[1:], after[:-1])
    precedes_capital = _has(first, _INITIAL) | (_has(first, _OPENING) & _has(second, _INITIAL))
    is_typical = (
        (follows_word | follows_year | follows_bracket) & _has(space, _SPACE) & precedes_capital
    )
    return offsets[is_typical], (offsets + 1 + is_closed)[is_typical]


def _has(flags: Array, mask: int) -> Bools:
    return (flags & mask).astype(np.bool_)


def _compute_keys(code_points: Array) -> Ints:
    """Hash each column: the last letters of a word, padded on the left with zeros."""
    keys: Ints = (code_points * _KEY_MULTIPLIERS[:, None]).sum(axis=0) % (1 << _KEY_BITS)
    return keys


@cache
def _build_abbreviation_filter(language: Language) -> Bools:
    """Return a Bloom filter of the endings of the abbreviations, capitalized or not."""
    endings = [
        spelling[-_KEY_CHARACTERS:].rjust(_KEY_CHARACTERS, "\0")
        for word in list_abbreviations(language)
        for spelling in (word, word.title())
    ]
    code_points = np.frombuffer("".join(endings).encode("utf-32-le"), "<u4")
    is_listed = np.zeros(1 << _KEY_BITS, np.bool_)
    is_listed[_compute_keys(code_points.reshape(-1, _KEY_CHARACTERS).T)] = True
    return is_listed
