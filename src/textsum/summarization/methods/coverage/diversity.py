"""Spreads a summary over chapters and messages, and over praise and complaints."""

import numpy as np

from textsum.arrays import Array, Floats
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.sentence_statistics import (
    MAX_SUMMARY_SENTENCES,
    SentenceStatistics,
)


class Facet:
    """One division of the candidates into clusters, of which no two groups share one."""

    def __init__(self, statistics: SentenceStatistics, labels: Array, strengths: Array) -> None:
        """Only sentences with a positive one of `strengths` take part."""
        self.sentence_ids = sentence_ids = np.flatnonzero(strengths)
        self._strengths = strengths[sentence_ids]
        group_ids = statistics.groups.filter_items(sentence_ids).get_row_ids()
        self._cluster_ids = np.unique(group_ids << 32 | labels[sentence_ids], return_inverse=True)[
            1
        ]
        # A cluster that is most of its group may supply most of the summary.
        sizes = np.bincount(self._cluster_ids, statistics.lengths[sentence_ids])[self._cluster_ids]
        shares = sizes / statistics.word_counts[group_ids]
        self._quotas = 1 + shares * statistics.summary_lengths[group_ids]

    def compute_saturation(self, is_selected: Array) -> Floats:
        """Return, for each of `sentence_ids`, how well the summary represents its cluster."""
        counts = np.bincount(self._cluster_ids, is_selected[self.sentence_ids])[self._cluster_ids]
        saturation: Floats = np.log1p(counts / self._quotas)
        return saturation * self._strengths


def build_facets(statistics: SentenceStatistics, cues: Cues) -> dict[str, Facet]:
    positions = statistics.positions
    sectioned = positions.length_factor * positions.has_chapters
    # Without chapters, equal segments stand in for them, one for each sentence of the summary.
    segment_counts = statistics.groups.repeat_values(statistics.summary_lengths.clip(3).round())
    segment_ids = (positions.progress * segment_counts).astype(np.int64)
    segment_ids += positions.chapter_ids * MAX_SUMMARY_SENTENCES
    return {
        "chapter": Facet(
            statistics, positions.chapter_ids, np.where(positions.is_minutes, 3, sectioned)
        ),
        "self_description": Facet(statistics, cues.names_document, cues.names_document),
        "segment": Facet(statistics, segment_ids, positions.length_factor - sectioned),
        "message": Facet(
            statistics,
            positions.turns.get_row_ids(),
            (positions.thread_ids > 0) | positions.is_record,
        ),
        "polarity": Facet(statistics, cues.states_complaint, positions.is_record),
    }
