"""The words of the candidate sentences. Stop words count too, since summaries contain them."""

from functools import cached_property

import numpy as np

from textsum.arrays import Array, Bools, Floats, Ints, Partition, intern_items
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.retrieval.word_ranks import compute_commonness
from textsum.summarization.group_vocabulary import build_group_vocabularies
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.tokenization.tokens import Lexicon, Tokens


class TokenTable:
    """A token is one occurrence of a word. A column is a unigram of one group."""

    def __init__(self, tokens: Tokens, rows: Ints, groups: Partition) -> None:
        lexicon, (entries, sentences) = tokens.lexicon, tokens.get_words(rows)
        self._lexicon = lexicon
        used = np.flatnonzero(np.bincount(entries))
        entry_flags, unigram_ids = np.zeros((2, len(lexicon.kinds)), np.int64)
        entry_flags[used] = flag.compute_token_flags(used, lexicon)
        unigram_ids[used] = _compute_unigram_ids(used, lexicon)
        is_mark = (entry_flags & flag.PUNCTUATION != 0).take(entries)
        word_indices, mark_indices = np.flatnonzero(~is_mark), np.flatnonzero(is_mark)
        words = entries.take(word_indices)

        self.flags = entry_flags.take(words)
        self.sentences = sentences.filter_items(word_indices)
        """The tokens of each sentence."""
        self.sentence_ids = self.sentences.get_row_ids()
        self.columns, self.vocabularies, self.first_tokens = build_group_vocabularies(
            unigram_ids.take(words), self.sentences.merge_rows(groups), len(lexicon.kinds) * 2
        )
        self.column_entries = words.take(self.first_tokens)
        self.column_flags = entry_flags.take(self.column_entries)
        self.frequencies = np.bincount(self.columns, minlength=len(self.first_tokens))
        self.marks = RaggedArray(
            entry_flags.take(entries.take(mark_indices)), sentences.filter_items(mark_indices)
        )
        """The flags of each sentence's punctuation marks."""
        self.tokens_after_marks = mark_indices - np.arange(len(mark_indices))

    @cached_property
    def counts(self) -> CsrMatrix:
        tokens = RaggedArray(self.columns, self.sentences)
        return CsrMatrix.from_token_ids(tokens, len(self.frequencies))

    @cached_property
    def presence(self) -> CsrMatrix:
        return self.counts.with_values(np.ones(len(self.counts.values), np.int8))

    @cached_property
    def is_term(self) -> Bools:
        """For each column, whether it is a content word, and neither a filler nor vague."""
        is_term: Bools = self.column_flags & (flag.TERM | flag.FILLER | flag.VAGUE) == flag.TERM
        return is_term

    @cached_property
    def capitalization(self) -> Floats:
        """For each column, the fraction of its tokens that are capitalized inside a sentence."""
        is_capitalized = self.flags & flag.UPPERCASE != 0
        is_capitalized[self.sentences.starts[self.sentences.lengths > 0]] = False
        return self.compute_fractions(np.flatnonzero(is_capitalized))

    @cached_property
    def commonness(self) -> Floats:
        """For each column, how common its term is in the language at large; 0 for a rare one."""
        lexicon = self._lexicon
        entries = np.flatnonzero(np.bincount(self.column_entries[self.is_term]))
        values = np.zeros(len(lexicon.kinds))
        for language, span in lexicon.languages:
            part = entries[slice(*entries.searchsorted((span.start, span.stop)))]
            terms = list(map(lexicon.terms.__getitem__, lexicon.term_ids[part].tolist()))
            values[part] = compute_commonness(terms, language)
        return values.take(self.column_entries)

    def has_flags(self, flags: int) -> Bools:
        """Return whether each column has any of `flags`."""
        return (self.column_flags & flags).astype(bool)

    def find_tokens(self, flags: int) -> Ints:
        """Return the tokens that have any of `flags`."""
        return np.flatnonzero((self.flags & flags).astype(bool))

    def find_columns(self, is_included: Bools) -> Bools:
        """Return whether each column occurs in a sentence for which `is_included` is set."""
        occurs = np.zeros(len(self.frequencies), bool)
        occurs[self.columns[self.sentences.take_rows(np.flatnonzero(is_included))[0]]] = True
        return occurs

    def count_tokens(self, flags: int) -> Ints:
        """Return how many tokens of each sentence have any of `flags`."""
        return self.count_by_sentence(self.find_tokens(flags))

    def count_marks(self, flags: int) -> Array:
        return self.marks.rows.sum((self.marks.ids & flags).astype(bool))

    def has_mark_at(self, flags: int, positions: Ints | int) -> Bools:
        """Return whether each sentence has such a mark after its one of `positions` tokens."""
        rows = self.marks.rows
        is_there = self.tokens_after_marks == rows.repeat_values(self.sentences.starts + positions)
        has_mark: Bools = rows.sum(is_there & (self.marks.ids & flags != 0)) > 0
        return has_mark

    def count_by_sentence(self, tokens: Ints) -> Ints:
        return np.bincount(self.sentence_ids.take(tokens), minlength=len(self.sentences))

    def get_flags(self, tokens: Ints, sentence_ids: Ints) -> Ints:
        """Return the flags of `tokens`, or 0 for one that is not in its one of `sentence_ids`."""
        offsets = self.sentences.offsets
        is_inside = (tokens >= offsets[sentence_ids]) & (tokens < offsets[sentence_ids + 1])
        flags = np.zeros(len(tokens), np.int64)
        flags[is_inside] = self.flags.take(tokens[is_inside])
        return flags

    def compute_fractions(self, tokens: Ints) -> Floats:
        """Return, for each column, the fraction of its tokens that are among `tokens`."""
        counts = np.bincount(self.columns.take(tokens), minlength=len(self.frequencies))
        return counts / self.frequencies

    def find_bracketed_tokens(self) -> Ints:
        """Return the tokens from each opening bracket to the next bracket, if that closes it."""
        brackets = np.flatnonzero(self.marks.ids & (flag.OPEN_BRACKET | flag.CLOSE_BRACKET))
        is_opening = self.marks.ids[brackets] & flag.OPEN_BRACKET != 0
        is_same_sentence = np.diff(self.marks.rows.locate_items(brackets)[0]) == 0
        pairs = np.flatnonzero(is_opening[:-1] & ~is_opening[1:] & is_same_sentence)
        positions = self.tokens_after_marks[brackets]
        spans = Partition.from_lengths(positions[pairs + 1] - positions[pairs])
        return spans.repeat_values(positions[pairs]) + spans.get_positions()


def _compute_unigram_ids(entries: Ints, lexicon: Lexicon) -> Ints:
    """Return one id for all surface forms of a term, or of a stop word."""
    unigram_ids = lexicon.term_ids[entries]
    others = np.flatnonzero(unigram_ids < 0)
    words = list(map(lexicon.normalized.__getitem__, entries[others].tolist()))
    unigram_ids[others] = len(lexicon.terms) + intern_items(words)[1]
    return unigram_ids
