"""Splits tokens into words and punctuation. Runs on the vocabulary, never on the running text."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Partition, intern_items
from textsum.arrays.ragged import RaggedArray
from textsum.language.normalization import SUPERSCRIPTS
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language, Trait
from textsum.options import TokenRule
from textsum.tokenization.interning import intern_tokens
from textsum.tokenization.word_segmentation import separate_words

_ASCII = bytes(range(128))
_MIN_SEGMENTED_GROWTH = 1.2  # how much longer the inserted spaces make a text
_INVISIBLE_JOINERS = "\xad\u200c\u200d\u2060"
_ELISION = compile_lazily(
    r"(?i)(?<![^\W_])((?:[cdjlmnst]|\w{0,6}qu|\w{1,3}ll|un)['’ʼ])(?=\w)(?!hui)"
)
_RAISED_CITATION = compile_lazily(rf"([{SUPERSCRIPTS}])(?:(?<=[a-z]{{4}}.)|(?<=\..))")
_WHITESPACE_TOKEN = compile_lazily(r"\S+|\n")

# don't, 3.50, U.S, example.org, 1,000, AT&T; but not late.Then or spring.3
_JOINER = (
    r"['’_]|\.(?![A-Z][a-z])(?!(?<=[a-z]{3}\.)\d)|,(?<=\d,)(?=\d{3}(?!\d))"
    r"|&(?<=[A-Za-z]&)(?<![A-Za-z]{4}&)(?=[A-Za-z]{1,2}(?![A-Za-z=;]))"
)
_SYMBOL_SUFFIX = r"\+(?<=[A-Za-z]\+)\+(?!\+)\d*|#(?<=\b[A-Za-z]#)(?<!#.#)(?!\w)"  # C++, C#
_CITATION = r"\.(?<=[a-z]{4}\.)\d{1,3}(?:[,–-]\d{1,3})*+(?!\S)"
_EMOTICON = r"[:;](?<!\S.)-?[DPp](?!\w)"
# A hyphen inside a compound separates words, but is no punctuation mark.
_PUNCTUATION = r"[^\s\-‐‑]|(?<!\w)[-‐‑]|[-‐‑](?!\w)"


class TokenExpansion(NamedTuple):
    words: list[str]
    """The distinct words and punctuation marks as written, in order of first occurrence."""
    word_ids: RaggedArray
    """Indices into `words`, with a row for each token."""
    is_segmented: bool = False
    """Whether a script without spaces was segmented."""


def find_words(vocabulary: str, language: Language, rule: TokenRule) -> TokenExpansion:
    """Split each line of `vocabulary` into words and punctuation marks."""
    if rule == "whitespace":
        return _intern_matches(vocabulary, _WHITESPACE_TOKEN)
    text = separate_words(vocabulary, language)
    is_segmented = len(text) != len(vocabulary)
    if Trait.ELISION in language.traits:
        text = _ELISION.sub(r"\1 ", text)
    if len(text) < _MIN_SEGMENTED_GROWTH * len(vocabulary):
        return _split_words(text)._replace(is_segmented=is_segmented)
    # A token of Chinese is a whole clause. Its segments are tokens in turn, and fewer are distinct.
    segments = intern_tokens(text.encode(errors="replace"))
    words, word_ids, _ = _split_words(segments.vocabulary.decode())
    return TokenExpansion(words, segments.token_ids.expand_ids(word_ids), is_segmented)


def flag_words(matches: list[str]) -> Bools:
    """Return which `matches` of the `words` rule are words, and not punctuation or citations."""
    initials = np.array(matches, "U1")
    is_word = np.strings.isalnum(initials)
    for index in np.flatnonzero(np.strings.isdigit(initials) & (initials > "9")).tolist():
        is_word[index] = bool(matches[index].strip(SUPERSCRIPTS))
    return is_word


def _split_words(lines: str) -> TokenExpansion:
    non_ascii = set(lines.encode(errors="replace").translate(None, _ASCII).decode())
    if not non_ascii.isdisjoint(SUPERSCRIPTS):
        lines = _RAISED_CITATION.sub(r" \1", lines)
    # `\w` lacks combining marks, on which Hindi, Thai and decomposed accents depend.
    marks = "".join(sorted(c for c in non_ascii if unicodedata.category(c)[0] == "M"))
    infix = rf"[{marks}{_INVISIBLE_JOINERS}⁺⁻]+[^\W_]*|(?:{_JOINER})[^\W_]+|{_SYMBOL_SUFFIX}"
    word = rf"[^\W_]++(?:{infix})*+"
    # Most tokens are letters alone, which the first branch for words matches fastest.
    pattern = rf"\n|[A-Za-z]++(?=,|\.?\n)|{word}|{_CITATION}|{_EMOTICON}|{_PUNCTUATION}"
    return _intern_matches(lines, re.compile(pattern))


def _intern_matches(lines: str, pattern: re.Pattern[str]) -> TokenExpansion:
    # The leading line end gives line ends the id 0.
    words, ids = intern_items(pattern.findall("\n" + lines))
    line_ends = np.flatnonzero(ids == 0)
    offsets = line_ends - np.arange(len(line_ends))
    return TokenExpansion(words[1:], RaggedArray(ids[ids > 0] - 1, Partition(offsets)))
