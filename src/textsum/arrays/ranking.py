"""Top-k selection with deterministic ties."""

import numpy as np

from textsum.arrays.dense import Array, Floats, Ints

_MAXIMA_PER_RESULT, _MIN_MAXIMA = 8, 4096


def round_scores(scores: Floats) -> Floats:
    """Remove floating-point noise, so that mathematically equal `scores` tie."""
    return np.round(scores, 12)


def find_lower_bound(scores: Array, limit: int) -> float:
    """Return a score that the `limit` highest of `scores` reach, and usually few others."""
    # At least `limit` scores reach the bound of any subset, such as the maxima of slices.
    width = max(limit * _MAXIMA_PER_RESULT, _MIN_MAXIMA)
    if 2 * width <= len(scores):
        scores = scores[: len(scores) // width * width].reshape(-1, width).max(axis=0)
    return float(np.partition(scores, -limit)[-limit])


def select_top_indices(scores: Array, limit: int | None = None) -> Ints:
    """Return the indices of the `limit` highest `scores`, descending; ties keep index order."""
    scores = round_scores(scores)
    if limit is not None and limit < len(scores):
        indices = np.flatnonzero(scores >= find_lower_bound(scores, limit))
    else:
        indices = np.arange(len(scores))
    return indices[np.argsort(-scores[indices], kind="stable")[:limit]]
