"""The sentences that the model scores: all of a group, or the most promising of a very long one."""

from typing import NamedTuple, Self

import numpy as np

from textsum.arrays import Floats, Ints, Partition, divide_or_zero, round_scores, select_top_indices
from textsum.language.registry import load_word_list
from textsum.summarization.methods.coverage.outline import SUMMARY_KINDS, Outline
from textsum.summarization.methods.coverage.positions import compute_decay
from textsum.summarization.sentence_matrix import SentenceMatrix

MAX_CANDIDATE_COUNT = 4000
_OPENING_SENTENCE_COUNT = 100
_SMOOTHING_WORDS = 12


class CandidateSet(NamedTuple):
    rows: Ints
    groups: Partition
    """The rows of each group, with those that are pruned."""
    pruned_scores: Floats
    """For a pruned sentence, its score as a fraction of the lowest score of a retained one."""

    @classmethod
    def from_matrix(
        cls, matrix: SentenceMatrix, outline: Outline, summary_lengths: Floats, focus: Floats
    ) -> Self:
        """`focus` holds each sentence's weight for a query."""
        groups = matrix.groups
        limits = np.maximum(2 * summary_lengths, MAX_CANDIDATE_COUNT)
        is_retained = matrix.is_content.copy()
        pruned_scores = np.zeros(groups.item_count)
        for group_id in np.flatnonzero(groups.sum(is_retained) > limits).tolist():
            span, limit = groups[group_id], int(limits[group_id])
            scores = _estimate_scores(matrix, outline, span) * focus[span]
            best = select_top_indices(scores, limit)
            pruned_scores[span] = divide_or_zero(scores, scores[best[-1]] * 1.001)
            opening = np.flatnonzero(is_retained[span])[:_OPENING_SENTENCE_COUNT]
            overviews = _find_overview_rows(outline, span)[:limit] - span.start
            matches = np.flatnonzero(focus[span] > focus[span].min())
            matches = matches[select_top_indices(focus[span][matches], limit // 4)]
            retained = np.concatenate([best, opening, overviews, matches]) + span.start
            retained = retained[is_retained[retained]]
            is_retained[span] = False
            is_retained[retained] = is_retained[_find_heading_rows(outline, retained)] = True
        return cls(np.flatnonzero(is_retained), groups, pruned_scores)

    def find_indices(self, rows: Ints) -> Ints:
        """Return the index in `self.rows` of each of `rows`, or -1 if it is pruned."""
        indices = self.rows.searchsorted(rows).clip(None, len(self.rows) - 1)
        return np.where(self.rows[indices] == rows, indices, -1)

    def expand_scores(self, retained_scores: Floats) -> Floats:
        """Return scores for all sentences."""
        # Without rounding, the inverse of a tiny score would overflow.
        inverses = divide_or_zero(1, round_scores(retained_scores))
        min_scores = divide_or_zero(1, self.groups.filter_items(self.rows).max(inverses))
        scores = self.pruned_scores * self.groups.broadcast_values(min_scores)
        scores[self.rows] = retained_scores
        return scores


def _find_overview_rows(outline: Outline, group: slice) -> Ints:
    """Return the opening rows of each abstract, introduction and conclusion."""
    chapter_ids = np.arange(*outline.chapters.starts.searchsorted([group.start, group.stop]))
    chapter_ids = chapter_ids[np.isin(outline.chapter_kinds[chapter_ids], SUMMARY_KINDS)]
    rows, chapters = outline.chapters.take_rows(chapter_ids)
    return rows[chapters.get_positions() < _OPENING_SENTENCE_COUNT]


def _find_heading_rows(outline: Outline, rows: Ints) -> Ints:
    section_ids = outline.sections.locate_items(rows)[0]
    return outline.sections.starts[section_ids[outline.has_heading[section_ids]]]


def _estimate_scores(matrix: SentenceMatrix, outline: Outline, group: slice) -> Floats:
    """Return the frequency of each sentence's terms per word, raised early in a section."""
    tokens = matrix.corpus.tokens
    values = np.log1p(tokens.count_term_frequencies(group)) ** 2
    for language, span in tokens.lexicon.languages:
        ignored = language.fillers | load_word_list(language.code, "vague")
        values[span][list(map(ignored.__contains__, tokens.lexicon.normalized[span]))] = 0
    scores = tokens.sum_values(tokens.token_expansions.sum_values(values), group)
    offsets = outline.sections.offsets
    first, last = offsets.searchsorted([group.start, group.stop])
    positions = Partition(offsets[first : last + 1] - group.start).get_positions()
    scores *= (1 + 2 * compute_decay(positions)) * matrix.is_candidate[group]
    return divide_or_zero(scores, tokens.word_counts[group] + _SMOOTHING_WORDS)
