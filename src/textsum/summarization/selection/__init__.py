"""From scores and a budget to the sentences of each summary."""

import numpy as np

from textsum.arrays import round_scores
from textsum.arrays.ragged import RaggedArray
from textsum.options import Order
from textsum.summarization.budget import Budget
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.selection.selector import Selector
from textsum.summarization.sentence_matrix import SentenceMatrix


def select_sentences(
    matrix: SentenceMatrix, scores: SentenceScores, budget: Budget, order: Order
) -> RaggedArray:
    """Return the sentences of each group's summary, in order of selection."""
    selections = Selector(matrix, scores, budget).select_sentences()
    if budget.unit != "token":
        return selections
    # Token counts do not add up exactly, so the limit is checked again on the printed text.
    is_retained = np.ones(len(selections.ids), bool)
    for span in selections.rows:
        rows = selections.ids[span]
        while len(rows) > 1:
            printed = np.sort(rows)
            if order == "score":
                printed = printed[np.argsort(-round_scores(scores.scores[printed]), kind="stable")]
            if (excess := budget.measure_excess(printed)) <= 0:
                break
            drop_count = max(len(rows) * excess // (excess + int(budget.limits[0])), 1)
            rows = rows[: max(len(rows) - drop_count, 1)]
        is_retained[span.start + len(rows) : span.stop] = False
    retained = np.flatnonzero(is_retained)
    return RaggedArray(selections.ids[retained], selections.rows.filter_items(retained))
