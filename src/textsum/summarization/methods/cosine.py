"""The textbook method: a sentence's mean TF-IDF cosine to every other sentence.

With unit rows x and their sum s, that mean is (x·s - x·x) / (n - 1), which needs no n-by-n matrix.
"""

import numpy as np

from textsum.arrays import Floats, Partition, divide_or_zero
from textsum.arrays.csr import CsrMatrix
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix


def score_by_cosine(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    scores = _compute_mean_cosines(matrix.compute_tfidf(options.weighting), matrix.groups)
    return SentenceScores(
        scores, describe_values("mean cosine of {:.3f} to the other sentences", scores)
    )


def _compute_mean_cosines(weights: CsrMatrix, groups: Partition) -> Floats:
    normalized = weights.normalize_rows()
    # Subtracting term by term leaves an exact 0 where a sentence shares nothing.
    products = normalized.sum_columns().take(normalized.columns)
    products -= normalized.values
    products *= normalized.values
    return divide_or_zero(
        normalized.rows.sum(products), groups.repeat_values(np.maximum(groups.lengths - 1, 0))
    )
