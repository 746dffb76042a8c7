"""The loss for ranking a sentence with a high grade below those with lower ones."""

import numpy as np

from fitting.dataset import Key
from fitting.grades import SUMMARY_SENTENCE_COUNT, GradedDataset
from fitting.tuning import ListLoss
from textsum.arrays import Array, Floats, Partition
from textsum.summarization.methods.coverage.model import CoverageModel, Weights

INVERSE_TEMPERATURE = 1.3
LOSS_WEIGHT = 1.8
"""In points of ROUGE."""
RIVAL_WEIGHTS_BY_GRADE = np.array([4, 1, 0.3, 0]) / SUMMARY_SENTENCE_COUNT
UNGRADED_SAMPLE_SIZE = 250


class GradeLoss(ListLoss):
    """The cross-entropy of each sentence with a gain against its document's worse sentences."""

    curvature = 1

    def __init__(
        self, dataset: GradedDataset, weights: Weights, keys: list[Key], is_included: Array
    ) -> None:
        """`weights` has none for `keys`."""
        groups, grades = dataset.matrix.groups, dataset.grades
        is_open = dataset.matrix.is_candidate & ~dataset.is_noise
        gains = dataset.compute_gains() * is_open
        is_included = is_included & (groups.sum(gains) > 0)
        # A sample stands in for the many sentences of grade 1 in a long document.
        rates = groups.repeat_values(np.minimum(UNGRADED_SAMPLE_SIZE / groups.lengths, 1))
        rates[grades != 1] = 1
        is_open &= groups.repeat_values(is_included) & (
            np.random.default_rng(0).random(len(rates)) < rates
        )
        rows = np.flatnonzero(is_open)
        lists = Partition.from_lengths(groups.filter_items(rows).lengths[is_included])
        self._targets = gains[rows] / lists.repeat_values(lists.sum(gains[rows]))
        scores = CoverageModel(dataset.features, weights).compute_scores()
        self._rival_weights = (RIVAL_WEIGHTS_BY_GRADE[grades] / rates)[rows]
        super().__init__(
            lists,
            INVERSE_TEMPERATURE * np.log(scores[rows] + 1e-6),
            INVERSE_TEMPERATURE * dataset.build_design_matrix(keys, rows),
            np.full(len(lists), LOSS_WEIGHT / len(lists)),
        )

    def compute_loss(self, vector: Floats) -> tuple[float, Floats]:
        lists, odds = self.lists, self.compute_probabilities(vector) + 1e-300
        rival_odds = odds * self._rival_weights
        totals = odds + lists.repeat_values(lists.sum(rival_odds))
        losses, ratios = lists.sum(self._targets * np.log(totals / odds)), self._targets / totals
        gradient = (
            odds * ratios - self._targets + rival_odds * lists.repeat_values(lists.sum(ratios))
        )
        return self.list_weights @ losses, self.backpropagate(gradient)
