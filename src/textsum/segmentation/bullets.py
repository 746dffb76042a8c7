"""Bullets, item numbers and stray punctuation before the first word of a sentence."""

from itertools import compress, count
from operator import itemgetter

from textsum.arrays import Bools
from textsum.language.characters import BULLETS
from textsum.language.patterns import compile_lazily

_MARKS = "-*+·.,;:"
_NUMBER_INITIALS = frozenset("123456789(abcdef")
_INITIALS = _NUMBER_INITIALS.union(_MARKS, BULLETS, "o—")
# A sign before a number is no bullet, and neither is the first dot of a spaced ellipsis.
_PREFIX = compile_lazily(
    rf"(?:[{BULLETS}] ?|(?![-+] \d)[{_MARKS}] |(?:o |--|—)(?=[\"“]?[A-Z]))(?=[^\s.*])"
)
# `4.1` may be a quantity, so it needs a word after it that only starts a sentence.
_ITEM_NUMBER = compile_lazily(
    r"(?:\d\d?(?:\.\d\d?)*\.|\(?(?:\d\d?|[a-f])\)) (?=[A-Z])"
    r"|\d\d?(?:\.\d\d?)+ (?=(?:The|There|It|This|These|We) )"
)


def strip_bullets(sentences: list[str], may_be_item: Bools) -> None:
    """Remove in place each non-empty sentence's bullet and, where `may_be_item`, its number."""
    for index in compress(count(), map(_INITIALS.__contains__, map(itemgetter(0), sentences))):
        sentence = sentences[index]
        is_numbered = sentence[0] in _NUMBER_INITIALS
        match = (_ITEM_NUMBER if is_numbered else _PREFIX).match(sentence)
        if match and (may_be_item[index] or not is_numbered):
            sentences[index] = sentence[match.end() :]
