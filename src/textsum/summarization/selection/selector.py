"""The one selector: fills the summaries of all groups at once, in rounds."""

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition, divide_or_zero, round_scores
from textsum.arrays.ragged import RaggedArray
from textsum.summarization.budget import Budget
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.selection.candidates import Candidates
from textsum.summarization.selection.deduplication import DuplicateFilter
from textsum.summarization.selection.knapsack import MAX_ITEMS, solve_knapsacks
from textsum.summarization.sentence_matrix import SentenceMatrix

MIN_SENTENCE_WORDS = 5
# After this many sentences, a round adds half as many again, so that time stays linear.
_SINGLE_SELECTION_COUNT = 20
# A sentence replaces a better one that does not fit only if it loses less of its score than this.
_MAX_SCORE_LOSS = 0.4
# Once so many candidates have been measured and found too long, a summary is complete.
_MAX_OVERSIZED_COUNT = 100


class Selector:
    def __init__(self, matrix: SentenceMatrix, scores: SentenceScores, budget: Budget) -> None:
        self._matrix, self._scoring, self._budget = matrix, scores, budget
        self._groups, self._duplicates = matrix.groups, DuplicateFilter(matrix.corpus)
        self._costs, self._remaining = budget.compute_min_costs(), budget.limits.copy()
        self._is_available = matrix.is_candidate.copy()
        self._is_selected, self._is_measured = np.zeros((2, matrix.groups.item_count), bool)
        counters = np.zeros((3, len(matrix.groups)), np.int64)
        self._selected_counts, self._rejected_counts, self._oversized_counts = counters
        self._rounds: list[Ints] = [np.empty(0, np.int64)]
        self._scores: Floats | None = None

    def select_sentences(self) -> RaggedArray:
        """Return the sentences of each group, in order of selection."""
        groups, scoring, nothing = self._groups, self._scoring, np.zeros_like(self._is_selected)
        is_noise = nothing if scoring.is_noise is None else scoring.is_noise
        if scoring.requires_previous is not None:
            self._fill_summaries(~is_noise, scoring.requires_previous)
        # A count of sentences is met if it can be; any other budget is only a ceiling.
        is_short = (self._selected_counts == 0) | (self._budget.unit == "sentence")
        self._fill_summaries(~is_noise & groups.repeat_values(is_short), nothing)
        self._fill_summaries(groups.repeat_values(self._selected_counts == 0), nothing)
        rows = np.concatenate(self._rounds)
        order = groups.locate_items(rows)[0].argsort(kind="stable")
        return RaggedArray(rows[order], Partition.from_lengths(self._selected_counts))

    def _fill_summaries(self, is_allowed: Bools, requires_previous: Bools) -> None:
        while True:
            is_complete = (self._oversized_counts > _MAX_OVERSIZED_COUNT) | (self._remaining <= 0)
            is_complete &= self._selected_counts > 0
            is_open = is_allowed & self._is_available & self._groups.repeat_values(~is_complete)
            if not is_open.any():
                return
            counts = self._selected_counts
            quotas = np.where(counts < _SINGLE_SELECTION_COUNT, 1, counts // 2)
            candidates = self._find_candidates(is_open, requires_previous, quotas)
            if not len(candidates.rows):
                return
            candidates = self._measure_candidates(candidates)
            if len(candidates.rows):
                self._add_sentences(self._choose_candidates(candidates, quotas).get_members())

    def _find_candidates(
        self, is_open: Bools, requires_previous: Bools, quotas: Ints
    ) -> Candidates:
        """Return each group's best, in order; more of them, the more it has had to reject."""
        follows = self._matrix.follows_previous
        is_pair = requires_previous & ~(follows & _shift_forward(self._is_selected))
        is_open = is_open & (~is_pair | follows & _shift_forward(is_open & ~is_pair))
        pairs = np.flatnonzero(is_pair & is_open)
        scores, costs = self._compute_scores(pairs), self._costs.copy()
        costs[pairs] += self._costs[pairs - 1]
        scores[~is_open] = -np.inf
        scores[~self._flag_within_budget(scores, costs)] = -np.inf
        limits = quotas + self._rejected_counts // 2 + (MAX_ITEMS - 1) * self._compares_sets
        rows = self._groups.select_top_items(scores, limits)
        return Candidates(rows, is_pair[rows], scores[rows], self._groups.locate_items(rows)[0])

    def _compute_scores(self, pairs: Ints) -> Floats:
        """Return all sentences' scores, for `pairs` together with the sentence before."""
        if self._scores is None:
            rescore = self._scoring.rescore
            self._scores = rescore(self._rounds[-1]) if rescore else self._scoring.scores
        scores = round_scores(self._scores).astype(np.float64, copy=False)
        # By the harmonic mean, a strong sentence cannot bring in a worthless one.
        first, second = self._scores[pairs - 1], self._scores[pairs]
        scores[pairs] = round_scores(divide_or_zero(2 * first * second, first + second))
        return scores

    def _flag_within_budget(self, scores: Floats, costs: Ints) -> Bools:
        """Flag what fits, unless its only merit is to be shorter than a better sentence."""
        groups = self._groups
        fits = costs <= groups.broadcast_values(self._remaining)
        if self._budget.unit == "sentence":
            return fits
        is_skipped = ~fits & (costs <= groups.broadcast_values(self._budget.limits))
        best_skipped = groups.broadcast_values(groups.max(np.where(is_skipped, scores, -np.inf)))
        is_short = self._matrix.corpus.tokens.word_counts < MIN_SENTENCE_WORDS
        with np.errstate(invalid="ignore"):  # both are -inf for a sentence that is not open
            losses = best_skipped - scores
        is_eligible: Bools = fits & (losses <= _MAX_SCORE_LOSS * abs(best_skipped))
        return is_eligible & ~(is_short & (losses > 0))

    def _measure_candidates(self, candidates: Candidates) -> Candidates:
        """Read the candidates' texts, and keep those that are no duplicates and do fit."""
        rows = candidates.get_members()
        rows = rows[~self._is_measured[rows]]
        self._is_measured[rows] = True
        self._is_available[rows[self._duplicates.find_duplicates(rows)]] = False
        rows = rows[self._is_available[rows]]
        self._costs[rows] = self._budget.measure_costs(rows)
        rows, is_pair, _, group_ids = candidates
        fits = candidates.sum_values(self._costs) <= self._remaining[group_ids]
        is_valid = fits & self._is_available[rows] & self._is_available[rows - is_pair]
        np.add.at(self._oversized_counts, group_ids[~fits], 1)
        np.add.at(self._rejected_counts, group_ids[~is_valid], 1)
        return candidates.take(is_valid)

    def _choose_candidates(self, candidates: Candidates, quotas: Ints) -> Candidates:
        """Keep each group's first `quotas` that fit together, starting within the best set."""
        if self._compares_sets:
            candidates = candidates.take(self._find_best_sets(candidates))
        groups, costs = self._partition_candidates(candidates), candidates.sum_values(self._costs)
        totals = np.concatenate([[0], costs.cumsum()])
        fits = totals[1:] - groups.repeat_values(totals[groups.starts] + self._remaining) <= 0
        return candidates.take(fits & (groups.get_positions() < groups.repeat_values(quotas)))

    def _find_best_sets(self, candidates: Candidates) -> Bools:
        groups = self._partition_candidates(candidates)
        best_scores = groups.repeat_values(groups.max(candidates.scores))
        margins = np.maximum(candidates.scores - (1 - _MAX_SCORE_LOSS) * best_scores, 0)
        gains = margins * candidates.sum_values(self._matrix.corpus.tokens.word_counts)
        costs = candidates.sum_values(self._costs)
        is_chosen = solve_knapsacks(gains, costs, groups, self._remaining)
        return is_chosen | (groups.get_positions() >= MAX_ITEMS)

    def _add_sentences(self, rows: Ints) -> None:
        group_ids = self._groups.locate_items(rows)[0]
        np.subtract.at(self._remaining, group_ids, self._costs[rows])
        np.add.at(self._selected_counts, group_ids, 1)
        self._is_selected[rows], self._is_available[rows] = True, False
        self._rounds.append(rows)
        self._scores = None

    @property
    def _compares_sets(self) -> bool:
        return self._scoring.is_per_word and self._budget.unit != "sentence"

    def _partition_candidates(self, candidates: Candidates) -> Partition:
        return Partition.from_row_ids(candidates.group_ids, len(self._groups))


def _shift_forward(flags: Bools) -> Bools:
    """Return, for each sentence, the flag of the one before."""
    return np.concatenate([[False], flags[:-1]])
