"""PageRank over each group's graph of sentences, without building the graph."""

from collections.abc import Callable

import numpy as np

from textsum.arrays import Floats, Partition, divide_or_zero

DAMPING = 0.85
_TOLERANCE = 1e-10
_MIN_DEGREE = 1e-9


def compute_pagerank(multiply_adjacency: Callable[[Floats], Floats], groups: Partition) -> Floats:
    """Solve rank = (1 - d) + d · W (rank / degree), given the product with the symmetric W.

    With rank = √degree · x the system is symmetric and positive definite, so conjugate gradients
    solve it in a third of the steps of the power method.
    """
    degrees = multiply_adjacency(np.ones(groups.item_count))
    roots = np.sqrt(np.where(degrees > _MIN_DEGREE, degrees, 0))
    scale = divide_or_zero(1, roots)
    solution = np.zeros(groups.item_count)
    direction = residual = (1 - DAMPING) * scale
    error = groups.sum(residual**2)
    max_error = error * _TOLERANCE**2
    while (is_unsolved := error > max_error).any():
        product = direction - DAMPING * scale * multiply_adjacency(scale * direction)
        step_sizes = divide_or_zero(error * is_unsolved, groups.sum(direction * product))
        step = groups.repeat_values(step_sizes)
        solution += step * direction
        residual = residual - step * product
        error, previous_error = groups.sum(residual**2), error
        momentum = divide_or_zero(error, previous_error) * is_unsolved
        direction = residual + groups.repeat_values(momentum) * direction
    # Digits beyond the tolerance are noise, which must not break ties.
    ranks: Floats = np.maximum(roots * solution, 1 - DAMPING)
    return ranks.round(9)
