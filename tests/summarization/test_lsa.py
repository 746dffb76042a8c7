"""LSA on matrices too large for the dense decomposition, compared with that decomposition."""

import numpy as np
import pytest

from textsum.arrays.csr import CsrMatrix
from textsum.summarization.lanczos import MAX_VECTORS
from textsum.summarization.methods.lsa import compute_topic_norms


def generate_counts(seed, row_count, column_count, mean_length=6):
    rng = np.random.default_rng(seed)
    return rng.poisson(mean_length / column_count, (row_count, column_count)).astype(float)


def repeat_on_diagonal(block, copy_count):
    return np.kron(np.eye(copy_count), block)


def compute_actual_norms(dense):
    rows, columns = np.nonzero(dense)
    matrix = CsrMatrix.from_entries(rows, columns, dense[rows, columns], dense.shape)
    return compute_topic_norms(matrix)


def compute_expected_norms(dense):
    vectors, values, _ = np.linalg.svd(dense, full_matrices=False)
    is_kept = values >= max(values[0] / 2, values[:10][-1]) * (1 - 1e-9)
    return np.linalg.norm((vectors * values)[:, is_kept], axis=1)


MATRICES = {
    "tall": generate_counts(0, 400, 90),
    "wide": generate_counts(1, 210, 500, mean_length=2),
    "one column": generate_counts(2, 300, 1),
    "three columns": generate_counts(3, 300, 3, mean_length=1),
    "rank one": np.ones((250, 40)),
    "each value twice": repeat_on_diagonal(generate_counts(4, 120, 80, mean_length=2), 2),
    "a tie across the tenth value": repeat_on_diagonal(generate_counts(5, 80, 60, 2), 3),
    "each value thirty times": repeat_on_diagonal(generate_counts(6, 8, 5), 30),
    "a single repeated value": repeat_on_diagonal(np.ones((5, 1)), 50),
    "values at half of the largest": np.repeat(np.diag([2.0, 1, 1, 1]), 60, axis=0),
    "clustered values": np.eye(220) + np.eye(220, k=1),
    "repeated values of a cycle": np.eye(220) + np.roll(np.eye(220), 1, axis=1),
}


@pytest.mark.parametrize("name", MATRICES)
def test_norms_equal_those_of_the_full_decomposition(name):
    dense = MATRICES[name]
    assert compute_actual_norms(dense) == pytest.approx(compute_expected_norms(dense), abs=1e-7)


def test_the_number_of_tied_topics_is_bounded():
    norms = compute_actual_norms(np.eye(MAX_VECTORS + 50))
    assert np.square(norms).sum() == pytest.approx(MAX_VECTORS)
