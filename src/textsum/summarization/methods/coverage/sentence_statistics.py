"""Statistics of the candidate sentences and of their groups, from which features are built."""

from functools import cached_property

import numpy as np

from textsum.arrays import Array, Bools, Floats, Ints, divide_or_zero
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.retrieval.word_ranks import MAX_RANK
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.outline import Outline
from textsum.summarization.methods.coverage.positions import Positions, compute_decay
from textsum.summarization.methods.coverage.token_table import TokenTable
from textsum.summarization.sentence_matrix import SentenceMatrix

SEGMENT_COUNT = 12
# A longer summary has the same words to cover, only more of them.
MAX_SUMMARY_SENTENCES = 30
# Added to a length, so that a density is not highest in the shortest sentences.
_SMOOTHING_COUNT = 10
_MAX_DENSITY = 6
# By Zipf's law, the rate of the last term that has a rank.
_RARE_TERM_RATE = 0.1 / MAX_RANK


class SentenceStatistics:
    """Unless its docstring says otherwise, an array has a value for each candidate sentence."""

    def __init__(
        self, matrix: SentenceMatrix, outline: Outline, rows: Ints, summary_lengths: Floats
    ) -> None:
        self.groups = matrix.groups.filter_items(rows)
        self.tokens = TokenTable(matrix.corpus.tokens, rows, self.groups)
        self.positions = Positions(matrix, outline, rows, self.tokens)
        self.lengths = self.tokens.sentences.lengths
        self.term_counts = self.tokens.count_tokens(flag.TERM)
        self.is_candidate = matrix.is_candidate[rows]
        self.earliness = compute_decay(self.positions.from_start)
        self.summary_lengths = summary_lengths.clip(1, MAX_SUMMARY_SENTENCES)
        """For each group, about how many sentences its summary will have."""
        self.word_counts = np.maximum(self.groups.sum(self.lengths), 1)
        """For each group."""
        self.typical_lengths = np.maximum(self.groups.sum(self.lengths**2) / self.word_counts, 1)
        """For each group, the length of the sentence that its average word is in."""
        self.first_sentences = self.tokens.sentence_ids.take(self.tokens.first_tokens)
        """For each unigram."""

    def compute_group_means(self, values: Array) -> Floats:
        return self.groups.repeat_values(self.groups.mean(values))

    def compute_context_means(self, values: Array) -> Floats:
        """Return, for each unigram, the mean of `values` over the sentences of its tokens."""
        tokens = self.tokens
        sums = np.bincount(
            tokens.columns, values.take(tokens.sentence_ids), len(tokens.frequencies)
        )
        return sums / tokens.frequencies

    def compute_opening_means(self, values: Array, sentence_count: int) -> Floats:
        """Return, for each group, the mean of `values` over its first candidates."""
        is_opening = self.is_candidate & (self.positions.from_start < sentence_count)
        return divide_or_zero(self.groups.sum(values * is_opening), self.groups.sum(is_opening))

    @cached_property
    def relative_lengths(self) -> Floats:
        ratios: Floats = (self.lengths + 1) / self.groups.repeat_values(self.typical_lengths)
        return np.log(ratios)

    @cached_property
    def informal_ratio(self) -> Floats:
        counts = self.tokens.count_tokens(flag.FILLER | flag.PERSONAL | flag.VAGUE)
        return divide_or_zero(counts, self.lengths)

    @cached_property
    def symbol_ratio(self) -> Floats:
        """Punctuation marks and numbers per word."""
        counts = self.tokens.marks.rows.lengths + self.tokens.count_tokens(flag.NUMBER)
        return np.minimum(divide_or_zero(counts, self.lengths + 1), 2)

    @cached_property
    def name_ratio(self) -> Floats:
        counts = self.tokens.presence.dot(self.tokens.capitalization * self.tokens.is_term)
        return divide_or_zero(counts, self.lengths)

    @cached_property
    def dialogue_scores(self) -> Floats:
        """For each group, from 0 for formal prose to 1 for a conversation."""
        counts = self.groups.sum(self.tokens.count_tokens(flag.FILLER | flag.PERSONAL))
        return np.minimum(divide_or_zero(5 * counts, self.word_counts), 1)

    @cached_property
    def is_title_term(self) -> Bools:
        """For each unigram."""
        tokens = self.tokens
        is_specific = tokens.is_term & ~tokens.has_flags(flag.NUMBER)
        return is_specific & tokens.find_columns(self.positions.is_title)

    @cached_property
    def frequencies(self) -> Ints:
        """For each unigram. A record counts once for a word, however often it repeats it."""
        is_record = self.positions.is_record[self.first_sentences]
        if not is_record.any():
            return self.tokens.frequencies
        return np.where(is_record, self.turn_frequencies, self.tokens.frequencies)

    @cached_property
    def turn_frequencies(self) -> Ints:
        """For each unigram, the number of turns, messages, paragraphs or records that have it."""
        tokens = self.tokens
        turns = RaggedArray(tokens.columns, tokens.sentences.merge_rows(self.positions.turns))
        return CsrMatrix.from_token_ids(turns, len(tokens.frequencies)).count_document_frequencies()

    @cached_property
    def keyness(self) -> Floats:
        """For each unigram, from 0 to 1; high for a term that recurs, and far more often than in
        its language at large."""
        tokens, vocabularies = self.tokens, self.tokens.vocabularies
        rates = self._sentence_frequencies / vocabularies.repeat_values(self.word_counts)
        log_ratios = np.log(rates / _RARE_TERM_RATE) - tokens.commonness + (tokens.commonness == 0)
        keyness = np.maximum(log_ratios, 0) * np.log(self._sentence_frequencies) * tokens.is_term
        return divide_or_zero(keyness, vocabularies.repeat_values(vocabularies.max(keyness)))

    @cached_property
    def distinct_term_counts(self) -> Floats:
        return self.tokens.presence.dot(self.tokens.is_term)

    @cached_property
    def relative_frequencies(self) -> Floats:
        """For each term, where its group's most frequent has 1; 0 for another unigram."""
        frequencies, vocabularies = self.frequencies * self.tokens.is_term, self.tokens.vocabularies
        return divide_or_zero(
            frequencies, vocabularies.repeat_values(vocabularies.max(frequencies))
        )

    @cached_property
    def dispersion(self) -> Ints:
        """For each unigram, in how many of its part's equal segments it occurs."""
        bits = 1 << (self.positions.progress * SEGMENT_COUNT).astype(np.uint16)
        masks = np.zeros(len(self.tokens.frequencies), np.uint16)
        np.bitwise_or.at(masks, self.tokens.columns, bits.take(self.tokens.sentence_ids))
        return np.bitwise_count(masks).astype(np.int64)

    @cached_property
    def repetitiveness(self) -> Floats:
        """For each group, about the fraction of its sentences that have its commonest term."""
        counts = self.tokens.vocabularies.max(self._sentence_frequencies * self.tokens.is_term)
        return divide_or_zero(counts, self.groups.lengths + _SMOOTHING_COUNT)

    @cached_property
    def centrality(self) -> Floats:
        """The logarithm of its summed cosine to the others, relative to its group's mean."""
        counts = self.tokens.counts
        vectors = counts.with_values(self._idf.take(counts.columns)).normalize_rows()
        sums = np.maximum(vectors.dot(vectors.sum_columns()) - 1, 0).round(9)
        return np.log(0.3 + divide_or_zero(sums, self.compute_group_means(sums)))

    @cached_property
    def _sentence_frequencies(self) -> Ints:
        return self.tokens.counts.count_document_frequencies()

    @cached_property
    def _idf(self) -> Floats:
        sentence_counts = self.tokens.vocabularies.repeat_values(self.groups.lengths)
        idf: Floats = np.log1p(sentence_counts / self._sentence_frequencies) * self.tokens.is_term
        return idf

    @cached_property
    def salience_density(self) -> Floats:
        """A term is salient if it recurs, but not in every sentence."""
        return self.compute_densities(np.log(self.frequencies) * self._idf)

    def compute_densities(self, unigram_values: Array) -> Floats:
        """Return the sum of `unigram_values` per word, where the group's mean sentence has 1."""
        densities = self.tokens.presence.dot(unigram_values) / (self.lengths + _SMOOTHING_COUNT)
        return np.minimum(
            divide_or_zero(densities, self.compute_group_means(densities)), _MAX_DENSITY
        )
