"""KLSum (Haghighi and Vanderwende 2009): brings the summary's terms closest to the text's.

Each selection lowers KL(text ‖ summary) the most, and a score is that reduction. The paper does not
say how it smooths the summary's distribution; here every count is raised by a half. A sentence
without terms changes nothing, which can be the best option; here it comes last.
"""

import numpy as np

from textsum.arrays import Floats, Ints, divide_or_zero
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix

SMOOTHING = 0.5


def score_by_kl(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    counts, vocabularies = matrix.counts, matrix.vocabularies
    lengths = counts.sum_rows()
    lengths = np.where(
        lengths > 0, lengths, matrix.groups.repeat_values(matrix.groups.max(lengths))
    )
    probabilities = matrix.compute_term_probabilities()
    summary_counts = np.full(counts.column_count, SMOOTHING)

    def rescore(selected: Ints) -> Floats:
        summary_counts[:] += counts.take_rows(selected).sum_columns()
        gains = (
            np.log1p(counts.values / summary_counts[counts.columns]) * probabilities[counts.columns]
        )
        dilution = np.log1p(
            divide_or_zero(lengths, matrix.groups.repeat_values(vocabularies.sum(summary_counts)))
        )
        reductions: Floats = counts.rows.sum(gains) - dilution
        return reductions

    scores = rescore(np.empty(0, np.intp))
    return SentenceScores(
        scores, describe_values("lowers the divergence by {:.3f}", scores), rescore
    )
