"""The leading right singular vectors of a sparse matrix, by Lanczos iteration on its Gram matrix.

One Krylov subspace holds one vector per distinct singular value. To find repeated values, the
iteration restarts in the orthogonal complement of the vectors found until it finds no more.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from textsum.arrays import Floats
from textsum.arrays.csr import CsrMatrix

type ThresholdRule = Callable[[Floats], float]
"""Maps singular values to the smallest to keep. More values must never lower the result."""
type _Operator = Callable[[Floats], Floats]

# These two keep time and memory linear on degenerate spectra, where the result is approximate.
MAX_VECTORS = 200
_MAX_STEPS = 400

_CHECK_INTERVAL_STEPS = 4
_RESIDUAL_TOLERANCE = 1e-11  # relative to the largest eigenvalue
_GAP_TOLERANCE = 1e-4  # relative to an eigenvalue's distance from the threshold


class _RitzPairs(NamedTuple):
    """Approximate eigenvalues, ascending, with their vectors as rows in the Lanczos basis."""

    eigenvalues: Floats
    coordinates: Floats
    residual_norms: Floats


def compute_singular_vectors(matrix: CsrMatrix, get_threshold: ThresholdRule) -> Floats:
    """Return, as rows, the right singular vectors whose values reach `get_threshold(values)`."""
    rng, multiply = np.random.default_rng(0), _build_gram_operator(matrix)
    values, vectors = np.empty(0), np.empty((0, matrix.column_count))
    while len(values) < min(MAX_VECTORS, matrix.column_count):
        basis = np.empty((len(vectors) + _MAX_STEPS + 1, matrix.column_count))
        basis[: len(vectors)] = vectors
        basis[len(vectors)] = rng.standard_normal(matrix.column_count)
        for pairs in _iter_ritz_pairs(multiply, basis, len(vectors)):
            all_values = np.concatenate([values, np.sqrt(pairs.eigenvalues)])
            threshold = get_threshold(all_values)
            if is_converged := _has_converged(pairs, threshold**2):
                break
        is_old_kept, is_new_kept = np.split(all_values >= threshold, [len(values)])
        new_vectors = pairs.coordinates[is_new_kept] @ basis[len(values) : len(all_values)]
        values = all_values[all_values >= threshold]
        vectors = np.concatenate([vectors[is_old_kept], new_vectors])
        if not (is_converged and is_new_kept.any()):
            break
    return vectors


def _build_gram_operator(matrix: CsrMatrix) -> _Operator:
    """Return `vector -> matrix.T @ matrix @ vector`, by blocks of rows that stay in the cache."""
    blocks = [
        (rows.get_row_ids(), matrix.columns[items].astype(np.intp), matrix.values[items])
        for _, items, rows in matrix.rows.iter_blocks()
    ]

    def multiply(vector: Floats) -> Floats:
        product = np.zeros_like(vector)
        for row_ids, columns, values in blocks:
            row_products = np.bincount(row_ids, values * vector.take(columns))
            np.add.at(product, columns, values * row_products.take(row_ids))
        return product

    return multiply


def _iter_ritz_pairs(multiply: _Operator, basis: Floats, start: int) -> Iterator[_RitzPairs]:
    """Extend the orthonormal rows `basis[:start]` in place, from the vector `basis[start]`."""
    tridiagonal = np.zeros((_MAX_STEPS + 1, _MAX_STEPS + 1))  # the lower triangle
    norm = _orthogonalize_row(basis, start)
    for step, row in enumerate(range(start, start + _MAX_STEPS), 1):
        basis[row] /= norm
        basis[row + 1] = multiply(basis[row])
        tridiagonal[step - 1, step - 1] = basis[row] @ basis[row + 1]
        tridiagonal[step, step - 1] = norm = _orthogonalize_row(basis, row + 1)
        is_invariant = norm <= _RESIDUAL_TOLERANCE * max(tridiagonal.diagonal().max(), 1)
        if is_invariant or step % _CHECK_INTERVAL_STEPS == 0:
            eigenvalues, coordinates = np.linalg.eigh(tridiagonal[:step, :step])
            yield _RitzPairs(eigenvalues.clip(0), coordinates.T, norm * np.abs(coordinates[-1]))
        if is_invariant:
            return


def _orthogonalize_row(basis: Floats, row: int) -> float:
    """Make `basis[row]` orthogonal to the rows above it, and return its norm."""
    for _ in range(2):  # the second pass removes the rounding error of the first
        basis[row] -= (basis[:row] @ basis[row]) @ basis[:row]
    return float(np.linalg.norm(basis[row]))


def _has_converged(pairs: _RitzPairs, threshold: float) -> bool:
    """Test that the pairs from `threshold` up are exact, and that the next stays below it."""
    eigenvalues = pairs.eigenvalues
    tolerances = np.maximum(
        _RESIDUAL_TOLERANCE * max(eigenvalues[-1], threshold),
        _GAP_TOLERANCE * (threshold - eigenvalues),
    )
    first = max(np.searchsorted(eigenvalues, threshold) - 1, 0)
    return bool((pairs.residual_norms <= tolerances)[first:].all())
