"""How often each group uses each term, and how that compares with the other documents."""

from itertools import count, repeat

import numpy as np

from textsum.analyses.keywords.running_text import RunningText
from textsum.arrays import Array, Floats, Ints, divide_or_zero
from textsum.arrays.csr import CsrMatrix

_MIN_TERM_LIMIT = 200
_MIN_DISTINCTIVENESS = 0.02
_RATE_TOLERANCE = 2  # a group's rate may be this many times the others' and still be no higher


class TermStatistics:
    """Each array has an item for each stored entry of `counts`: one term of one group."""

    def __init__(self, text: RunningText, top: int) -> None:
        """Judge each group on its own, until `compare` is called."""
        self._terms = text.vocabulary.terms
        self.counts = text.count_terms()
        self.group_lengths = self.counts.sum_rows()
        self.min_counts = _find_min_counts(self.counts, max(_MIN_TERM_LIMIT, 4 * top))
        """For each group, the count below which a word or phrase is no candidate."""
        self.prevalence: Floats = np.zeros(len(self.counts.values))
        """ln(1 + other documents with the term) / ln(1 + other documents)."""
        self.log_distinctiveness: Floats = np.zeros(len(self.counts.values))

    def compare(self, background: RunningText | None) -> None:
        """Compare each group with the documents of `background`, or else with the other groups."""
        counts, rows = self.counts.values, self.counts.rows
        lengths = rows.repeat_values(self.group_lengths)
        reference, columns = self.counts, self.counts.columns
        if background:
            reference = background.count_terms()
            column_by_term = dict(zip(background.vocabulary.terms, count()))
            columns = np.fromiter(map(column_by_term.get, self._terms, repeat(-1)), int)[columns]

        def count_others(totals: Array, own: Array | int) -> Array:
            return np.pad(totals, (0, 1))[columns] - (0 if background else own)

        other_count = int(np.count_nonzero(reference.rows.lengths)) - (not background)
        other_frequencies = count_others(reference.count_document_frequencies(), 1)
        self.prevalence = divide_or_zero(np.log1p(other_frequencies), np.log1p(max(other_count, 0)))
        other_lengths = reference.values.sum() - (0 if background else lengths)
        other_rates = divide_or_zero(count_others(reference.sum_columns(), counts), other_lengths)
        ubiquity = self.prevalence**2 * np.minimum(
            1, _RATE_TOLERANCE * other_rates * lengths / counts
        )
        logs = np.log1p((_MIN_DISTINCTIVENESS - 1) * ubiquity)
        # A rare word is weak evidence of a difference, so it is held to its group's mean.
        means = divide_or_zero(rows.sum(logs * counts), self.group_lengths)
        self.log_distinctiveness = np.minimum(logs, rows.repeat_values(means) / counts)


def _find_min_counts(counts: CsrMatrix, term_limit: int) -> Ints:
    """Return half the count of each group's `term_limit`-th most frequent term, or 1."""
    min_counts = np.ones(counts.row_count, np.int32)
    for group in np.flatnonzero(counts.rows.lengths > term_limit).tolist():
        threshold = np.partition(counts.values[counts.rows[group]], -term_limit)[-term_limit]
        min_counts[group] = max(1, threshold // 2)
    return min_counts
