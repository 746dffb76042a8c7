"""Minimizes losses over lists of competing sentences. Log scores are linear in the weights."""

from abc import ABC, abstractmethod

import numpy as np
from scipy.optimize import minimize

from textsum.arrays import Array, Floats, Partition

MAX_ITERATIONS = 60


class ListLoss(ABC):
    """Lists of sentences, whose logits are `offsets + matrix @ vector`."""

    curvature: float
    """The approximate ratio of the Hessian to `covariance`."""

    def __init__(
        self, lists: Partition, offsets: Floats, matrix: Array, list_weights: Floats
    ) -> None:
        self.lists, self.offsets, self.list_weights = lists, offsets, list_weights
        means = np.add.reduceat(matrix, lists.starts) / lists.lengths[:, None]
        self.matrix = matrix - means.astype(matrix.dtype).repeat(lists.lengths, axis=0)
        row_weights = lists.repeat_values(list_weights / lists.lengths).astype(matrix.dtype)
        self.covariance = ((self.matrix.T * row_weights) @ self.matrix).astype(np.float64)

    @abstractmethod
    def compute_loss(self, vector: Floats) -> tuple[float, Floats]:
        """Return the loss and its gradient."""

    def compute_probabilities(self, vector: Floats) -> Floats:
        lists, logits = self.lists, self.offsets + self.matrix @ vector.astype(np.float32)
        odds = np.exp(logits - lists.repeat_values(lists.max(logits)))
        return odds / lists.repeat_values(lists.sum(odds))

    def backpropagate(self, logit_gradient: Floats) -> Floats:
        weighted = logit_gradient * self.lists.repeat_values(self.list_weights)
        return (weighted.astype(np.float32) @ self.matrix).astype(np.float64)


def fit_vector(losses: dict[ListLoss, float], penalties: Floats, initial_vector: Floats) -> Floats:
    """Minimize the weighted sum of `losses`, plus the squared weights times `penalties`."""
    # Whitening by the approximate Hessian saves hundreds of iterations.
    hessian = sum(factor * loss.curvature * loss.covariance for loss, factor in losses.items())
    basis = np.linalg.inv(np.linalg.cholesky(hessian + 2 * np.diag(penalties))).T

    def compute_total(coordinates: Floats) -> tuple[float, Floats]:
        vector = initial_vector + basis @ coordinates
        total, total_gradient = penalties @ vector**2, 2 * penalties * vector
        for loss, factor in losses.items():
            value, gradient = loss.compute_loss(vector)
            total, total_gradient = total + factor * value, total_gradient + factor * gradient
        return total, total_gradient @ basis

    options = {"maxiter": MAX_ITERATIONS}
    result = minimize(
        compute_total, np.zeros(len(basis)), jac=True, method="L-BFGS-B", options=options
    )
    return initial_vector + basis @ result.x
