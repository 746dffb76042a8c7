"""Texts as arrays of ids, and the lexicon that describes each id.

A token is a piece of text between spaces. It expands to words and punctuation marks, which are
the entries of the lexicon. A term is the normalized, and perhaps stemmed, form of a content word.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from textsum.arrays import Array, Floats, Ints
from textsum.arrays.ragged import RaggedArray
from textsum.language.registry import Language
from textsum.parallel.threads import map_in_threads
from textsum.table import to_object_array

NO_TERM = -1
_SHARD_TOKENS = 1 << 20
_JOINED_TEXTS_PER_BLOCK = 2048


class TokenKind(IntEnum):
    CONTENT = 0
    STOP = 1
    USER_STOP = 2
    PUNCTUATION = 3


class Lexicon(NamedTuple):
    """One entry for each distinct word or punctuation mark of each language."""

    surface_forms: list[str]
    normalized: list[str]
    kinds: Ints
    term_ids: Ints
    """Indices into `terms`, or NO_TERM for an entry that is not a content word."""
    terms: list[str]
    """In order of first occurrence."""
    languages: list[tuple[Language, slice]]
    """The entries of each language."""


@dataclass(frozen=True, repr=False, eq=False)
class Tokens:
    lexicon: Lexicon
    token_ids: RaggedArray
    """Rows of `token_expansions`, with a row for each text."""
    token_expansions: RaggedArray
    """Lexicon entries, with a row for each distinct token."""
    token_word_counts: Ints
    """The number of words that each distinct token counts as."""
    token_texts: list[str]
    """For each language, its distinct tokens, each followed by a line end."""
    jobs: int | None = 1
    """The number of threads for a pass over all tokens, or None for one on each core."""

    def map_shards[Result](
        self, function: Callable[[RaggedArray], Result], token_ids: RaggedArray
    ) -> Iterator[Result]:
        """Apply `function` to consecutive parts of the rows of `token_ids`, in parallel."""
        return map_in_threads(function, token_ids.split_rows(_SHARD_TOKENS), self.jobs)

    def sum_values(self, values_by_token: Array, texts: slice = slice(None)) -> Array:
        """Return, for each of `texts`, the sum of `values_by_token` over its tokens."""
        token_ids = self.token_ids.slice_rows(texts)
        sums = self.map_shards(lambda shard: shard.sum_values(values_by_token), token_ids)
        return np.concatenate(list(sums))

    @cached_property
    def word_counts(self) -> Ints:
        """Each text's length as `wc -w` gives it, or as segmented in scripts without spaces."""
        if (self.token_word_counts == 1).all():
            return self.token_ids.rows.lengths
        return self.sum_values(self.token_word_counts)

    @cached_property
    def words(self) -> RaggedArray:
        """The lexicon entries of each text, with stop words and punctuation."""
        return self._expand_tokens(self.token_expansions)

    def join_tokens(self, text_ids: Ints) -> list[str]:
        """Return each of the texts as its tokens with a space between them."""
        texts: list[str] = []
        for start in range(0, len(text_ids), _JOINED_TEXTS_PER_BLOCK):
            ids, rows = self.token_ids.take_rows(text_ids[start : start + _JOINED_TEXTS_PER_BLOCK])
            tokens = self._token_strings.take(ids).tolist()
            texts += [" ".join(tokens[a:b]) for a, b in pairwise(rows.offsets.tolist())]
        return texts

    @cached_property
    def _token_strings(self) -> Array:
        return to_object_array("".join(self.token_texts).split("\n"))

    def get_words(self, text_ids: Ints) -> RaggedArray:
        return self.token_ids.take_rows(text_ids).expand_ids(self.token_expansions)

    def map_words(self, values_by_entry: Ints) -> RaggedArray:
        """Replace each word of each text with its value, and drop it if that is negative."""
        return self._expand_tokens(self.token_expansions.map_ids(values_by_entry))

    def _expand_tokens(self, expansions: RaggedArray) -> RaggedArray:
        """Replace each token of each text with its row of `expansions`."""
        parts = self.map_shards(lambda shard: shard.expand_ids(expansions), self.token_ids)
        return RaggedArray.concatenate(list(parts))

    def get_terms(self) -> RaggedArray:
        """Return the term ids of each text: what passes the stop-word filter."""
        return self.map_words(self.lexicon.term_ids)

    def count_term_frequencies(self, texts: slice) -> Floats:
        """Return, for each lexicon entry, its term's frequency in `texts`; 0 if it has none."""
        entries, rows = self.token_expansions
        token_ids = self.token_ids.slice_rows(texts)
        token_counts = reduce(np.add, self.map_shards(lambda s: s.count_ids(len(rows)), token_ids))
        bins = self.lexicon.term_ids + 1
        term_counts = np.bincount(bins[entries], rows.repeat_values(token_counts), 1)
        term_counts[0] = 0
        return term_counts.take(bins).astype(np.float64)
