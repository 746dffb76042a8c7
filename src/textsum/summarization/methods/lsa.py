"""LSA (Steinberger and Ježek 2004): a sentence's length in the space of the text's main topics.

Topics are the singular vectors of the counts. As in the paper, those whose singular value is under
half of the largest are left out. So are those under the tenth largest, so that time stays linear.
"""

import numpy as np

from textsum.arrays import Floats
from textsum.arrays.csr import CsrMatrix
from textsum.summarization.lanczos import compute_singular_vectors
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix

MAX_TOPICS = 10
_MAX_DENSE_ROWS = 200  # up to here a full decomposition is faster than iteration
_TIE_TOLERANCE = 1e-9  # so that rounding never separates equal singular values


def score_by_lsa(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    counts = matrix.counts
    scores = np.zeros(counts.row_count)
    for sentences, columns in zip(matrix.groups, matrix.vocabularies, strict=True):
        if column_count := columns.stop - columns.start:
            part = counts.take_rows(np.arange(sentences.start, sentences.stop))
            values = part.values.astype(np.float64)
            group_counts = CsrMatrix(part.rows, part.columns - columns.start, values, column_count)
            scores[sentences] = np.round(compute_topic_norms(group_counts), 9)
    return SentenceScores(scores, describe_values("length of {:.2f} among the main topics", scores))


def compute_topic_norms(counts: CsrMatrix) -> Floats:
    """Return the norm of each row's projection onto the main topics."""
    if counts.row_count <= _MAX_DENSE_ROWS:
        vectors, values, _ = np.linalg.svd(counts.to_dense(), full_matrices=False)
        projections = (vectors * values)[:, values >= _compute_threshold(values)]
    else:
        topics = compute_singular_vectors(counts, _compute_threshold)
        projections = np.column_stack([counts.dot(topic) for topic in topics])
    norms: Floats = np.linalg.norm(projections, axis=1)
    return norms


def _compute_threshold(singular_values: Floats) -> float:
    """Return the smallest singular value that a main topic may have."""
    descending = np.sort(singular_values)[::-1]
    last_topic_value = descending[MAX_TOPICS - 1] if len(descending) >= MAX_TOPICS else 0
    return float(max(descending[0] / 2, last_topic_value)) * (1 - _TIE_TOLERANCE)
