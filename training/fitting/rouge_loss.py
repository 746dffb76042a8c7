"""Minimum risk training: the loss is the negative ROUGE that a softmax of the scores expects."""

import numpy as np

from fitting.dataset import Key
from fitting.references import ReferenceDataset
from fitting.tuning import ListLoss
from textsum.arrays import Floats, Partition
from textsum.summarization.methods.coverage.model import CoverageModel, Weights

ALTERNATIVE_COUNT, STEP_COUNT = 16, 4
INVERSE_TEMPERATURE = 25


class RougeLoss(ListLoss):
    """Each of a summary's first selections has a list of alternatives, whose reward is the ROUGE
    of the summary with that sentence instead."""

    curvature = 0.003

    def __init__(
        self, dataset: ReferenceDataset, weights: Weights, keys: list[Key], sample_weights: Floats
    ) -> None:
        groups, (selected, summaries) = dataset.matrix.groups, dataset.select_sentences(weights)
        model = CoverageModel(dataset.features, weights)
        is_selected = np.zeros(groups.item_count, bool)
        alternatives, log_scores, rewards = [], [], []
        for step in range(STEP_COUNT):
            is_open = dataset.matrix.is_candidate & ~dataset.is_noise & ~is_selected
            is_open &= ~dataset.is_dependent | np.roll(is_selected, 1)
            is_open &= groups.repeat_values((summaries.lengths > step) & (sample_weights > 0))
            rows, scores = np.flatnonzero(is_open), model.compute_scores()
            rows = np.sort(
                rows[groups.filter_items(rows).select_top_items(scores[rows], ALTERNATIVE_COUNT)]
            )
            alternatives.append(rows)
            log_scores.append(np.log(scores[rows] + 1e-9))
            for row, group_id in zip(
                rows.tolist(), groups.locate_items(rows)[0].tolist(), strict=True
            ):
                summary = selected[summaries[group_id]].tolist()
                # A sentence that a later step selects anyway changes nothing.
                changed = {*summary} if row in summary else {*summary} - {summary[step]} | {row}
                rewards.append(dataset.score_summary(group_id, changed))
            chosen = selected[summaries.get_positions() == step]
            model.add_sentences(chosen)
            is_selected[chosen] = True

        self._rewards = np.array(rewards)
        lengths = np.concatenate([groups.filter_items(rows).lengths for rows in alternatives])
        matrix = dataset.build_design_matrix(keys, np.concatenate(alternatives))
        offsets = np.concatenate(log_scores) - matrix @ [
            weights[genre].get(name, 0) for genre, name in keys
        ]
        super().__init__(
            Partition.from_lengths(lengths[lengths > 0]),
            INVERSE_TEMPERATURE * offsets,
            INVERSE_TEMPERATURE * matrix,
            np.tile(sample_weights, STEP_COUNT)[lengths > 0],
        )

    def compute_loss(self, vector: Floats) -> tuple[float, Floats]:
        probabilities = self.compute_probabilities(vector)
        expected = self.lists.sum(probabilities * self._rewards)
        advantages = self._rewards - self.lists.repeat_values(expected)
        return -self.list_weights @ expected, -self.backpropagate(probabilities * advantages)
