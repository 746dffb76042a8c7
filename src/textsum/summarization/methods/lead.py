"""The first sentences. In a joint summary the files take turns."""

import numpy as np

from textsum.arrays import divide_or_zero
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix


def score_by_lead(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    candidates = np.flatnonzero(matrix.is_candidate)
    scores = np.zeros(matrix.groups.item_count)
    scores[candidates] = 1 / (matrix.corpus.parts.filter_items(candidates).get_positions() + 1)
    return SentenceScores(
        scores, describe_values("sentence {:.0f} of its text", divide_or_zero(1, scores))
    )
