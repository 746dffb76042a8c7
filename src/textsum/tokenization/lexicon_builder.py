"""From distinct tokens to words and terms, a batch at a time. Each word is analyzed once."""

from collections import defaultdict
from collections.abc import Callable
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from textsum.arrays import Ints, flag_items, intern_items
from textsum.arrays.ragged import RaggedArray
from textsum.language.characters import is_unspaced
from textsum.language.registry import Language
from textsum.options import TokenRule
from textsum.tokenization.tokens import NO_TERM, Lexicon, TokenKind, Tokens
from textsum.tokenization.words import find_words

# Only the unit `line` leaves these in a text.
_UNUSUAL_SPACES = "\x85\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


class AnalyzedWords(NamedTuple):
    normalized: list[str]
    kinds: Ints
    terms: list[str]
    """One for each content word."""


type WordAnalyzer = Callable[[list[str], Language], AnalyzedWords]


class LexiconBuilder:
    """The tokens and words of one language."""

    def __init__(self, language: Language, rule: TokenRule, analyze_words: WordAnalyzer) -> None:
        self.language, self._rule, self._analyze_words = language, rule, analyze_words
        self.words: list[str] = []
        self.analyses: list[AnalyzedWords] = []
        self.vocabularies: list[str] = []
        self._id_by_word: defaultdict[str, int] = defaultdict(count().__next__)
        self._expansions: list[RaggedArray] = []
        self._is_segmented = False

    def extend(self, vocabulary: str) -> None:
        """Add tokens, each followed by a line end."""
        words, (ids, rows), is_segmented = find_words(vocabulary, self.language, self._rule)
        word_ids = np.fromiter(map(self._id_by_word.__getitem__, words), np.int32, len(words))
        new_words = list(compress(words, (word_ids >= len(self.words)).tolist()))
        self.words += new_words
        self.analyses.append(self._analyze_words(new_words, self.language))
        self.vocabularies.append(vocabulary)
        self._expansions.append(RaggedArray(word_ids.take(ids), rows))
        self._is_segmented |= is_segmented

    def build_tokens(self) -> tuple[str, RaggedArray, Ints]:
        """Return the tokens, the `words` of each, and the number of words that each counts as."""
        expansions = RaggedArray.concatenate(self._expansions)
        vocabulary = "".join(self.vocabularies)
        # A token is one word, unless it holds an unusual space or is in a script without spaces.
        counts = np.ones(len(expansions.rows), np.int32)
        if not vocabulary.isascii() and any(map(vocabulary.__contains__, _UNUSUAL_SPACES)):
            counts[:] = list(map(len, map(str.split, vocabulary.split("\n")[:-1])))
        if self._is_segmented:
            np.maximum(counts, self._count_segments(expansions), out=counts)
        return vocabulary, expansions, counts

    def _count_segments(self, expansions: RaggedArray) -> Ints:
        """Return the number of words in each token of a script without spaces, and else 0."""
        is_counted = (
            np.concatenate([batch.kinds for batch in self.analyses]) != TokenKind.PUNCTUATION
        )
        is_segment = ~flag_items(str.isascii, self.words) & is_counted
        is_segment[is_segment.copy()] = [
            is_unspaced(word[0]) for word in compress(self.words, is_segment.tolist())
        ]
        counts: Ints = expansions.sum_values(is_counted) * (expansions.sum_values(is_segment) > 0)
        return counts


def build_tokens(builders: list[LexiconBuilder], token_ids: RaggedArray) -> Tokens:
    """`token_ids` number the tokens of all `builders` consecutively."""
    surface_forms: list[str] = []
    normalized: list[str] = []
    terms: list[str] = []
    vocabularies, expansions, word_counts = zip(*(b.build_tokens() for b in builders), strict=True)
    shifted_expansions, spans = [], []
    for builder, expansion in zip(builders, expansions, strict=True):
        start = len(surface_forms)
        surface_forms += builder.words
        shifted_expansions.append(expansion.shift_ids(start))
        spans.append((builder.language, slice(start, len(surface_forms))))
        for batch in builder.analyses:
            normalized += batch.normalized
            terms += batch.terms
    kinds = np.concatenate([batch.kinds for builder in builders for batch in builder.analyses])
    term_ids = np.full(len(surface_forms), NO_TERM, np.int32)
    distinct_terms, term_ids[kinds == TokenKind.CONTENT] = intern_items(terms)
    return Tokens(
        Lexicon(surface_forms, normalized, kinds, term_ids, distinct_terms, spans),
        token_ids,
        RaggedArray.concatenate(shifted_expansions),
        np.concatenate(word_counts),
        list(vocabularies),
    )
