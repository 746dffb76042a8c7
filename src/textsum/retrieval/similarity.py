"""Pairwise metrics. Each is a function of two rows' dot product and squared norms."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np

from textsum.arrays import Array, Floats, Ints, Partition, divide_or_zero
from textsum.arrays.csr import CsrMatrix

# Below this ratio of distance to norm, the expanded square has lost too many digits.
_MIN_ACCURATE_DISTANCE_RATIO = 1e-3


class Metric(ABC):
    """Compares the rows of one matrix."""

    name: ClassVar[str]
    formula: ClassVar[str]
    sign: ClassVar[int] = 1
    """1 for a similarity, and -1 for a distance."""
    identity_value: ClassVar[float] = 1
    """The value for two equal rows."""

    def __init__(self, matrix: CsrMatrix) -> None:
        self.matrix = matrix.filter_entries(np.flatnonzero(matrix.values))
        self.squared_norms = self.matrix.compute_squared_norms()

    @staticmethod
    @abstractmethod
    def apply_formula(dot: Array, square: Array, other_square: Array) -> Floats: ...

    @abstractmethod
    def compute_min_cosines(self, threshold: float) -> Floats:
        """Return, for each row, a lower bound from 0 to 1 on its absolute cosine with any row for
        which the metric times `sign` exceeds `threshold`."""

    def compare_rows(self, rows: Ints, other_rows: Ints) -> Floats:
        """Return a matrix of the metric between each of `rows` and each of `other_rows`."""
        dots = self.matrix.take_rows(rows).multiply_rows(self.matrix.take_rows(other_rows))
        return self._convert_dots(dots, rows[:, None], other_rows)

    def compare_pairs(self, first: Ints, second: Ints) -> Floats:
        """Return the metric between the rows `first[i]` and `second[i]`."""
        rows, row_indices = np.unique(first, return_inverse=True)
        left, dots = self.matrix.take_rows(rows), np.zeros(len(first))
        width = left.column_count
        left_keys = np.append(left.rows.get_row_ids() * width + left.columns, len(rows) * width)
        for pairs, _, _ in Partition.from_lengths(self.matrix.rows.lengths[second]).iter_blocks():
            right = self.matrix.take_rows(second[pairs])
            pair_ids = right.rows.get_row_ids()
            keys = row_indices[pairs][pair_ids] * width + right.columns
            entries = left_keys.searchsorted(keys)
            shared = np.flatnonzero(left_keys[entries] == keys)
            products = left.values[entries[shared]] * right.values[shared]
            dots[pairs] = np.bincount(pair_ids[shared], products, right.row_count)
        return self._convert_dots(dots, first, second)

    def _convert_dots(self, dots: Floats, first: Ints, second: Ints) -> Floats:
        return self.apply_formula(dots, self.squared_norms[first], self.squared_norms[second])


class Cosine(Metric):
    name = "cosine"
    formula = "a·b / (|a| |b|)"

    def __init__(self, matrix: CsrMatrix) -> None:
        # Scaling by a power of two is exact, and keeps products of squared norms in range.
        _, exponents = np.frexp(matrix.rows.max(np.abs(matrix.values)))
        scaled = np.ldexp(matrix.values, -matrix.rows.repeat_values(exponents))
        super().__init__(matrix.with_values(scaled))

    @staticmethod
    def apply_formula(dot: Array, square: Array, other_square: Array) -> Floats:
        return divide_or_zero(dot, np.sqrt(square * other_square)).clip(-1, 1)

    def compute_min_cosines(self, threshold: float) -> Floats:
        return np.full(self.matrix.row_count, max(threshold, 0.0))


class Jaccard(Metric):
    name = "jaccard"
    formula = "terms in both / terms in either"

    def __init__(self, matrix: CsrMatrix) -> None:
        super().__init__(matrix.with_values((matrix.values != 0).astype(np.float64)))

    @staticmethod
    def apply_formula(dot: Array, square: Array, other_square: Array) -> Floats:
        return divide_or_zero(dot, square + other_square - dot)

    def compute_min_cosines(self, threshold: float) -> Floats:
        # The cosine is at least the Dice coefficient.
        jaccard = max(threshold, 0.0)
        return np.full(self.matrix.row_count, 2 * jaccard / (1 + jaccard))


class Euclidean(Metric):
    name = "euclidean"
    formula = "|a - b|"
    sign = -1
    identity_value = 0

    @staticmethod
    def apply_formula(dot: Array, square: Array, other_square: Array) -> Floats:
        distances: Floats = np.sqrt(np.maximum(square + other_square - 2 * dot, 0))
        return distances

    def compute_min_cosines(self, threshold: float) -> Floats:
        # The law of cosines, for the other row's squared norm that allows the widest angle.
        squares = self.squared_norms
        excesses = squares - threshold**2
        other_squares = np.maximum(excesses, squares.min())
        norm_products = np.sqrt(squares) * np.sqrt(other_squares)
        return divide_or_zero(np.maximum(excesses + other_squares, 0), 2 * norm_products)

    def _convert_dots(self, dots: Floats, first: Ints, second: Ints) -> Floats:
        distances = super()._convert_dots(dots, first, second)
        is_inexact = distances <= _MIN_ACCURATE_DISTANCE_RATIO * np.sqrt(self.squared_norms[first])
        first, second = (rows[is_inexact] for rows in np.broadcast_arrays(first, second))
        blocks = Partition.from_lengths(self.matrix.rows.lengths[first]).iter_blocks()
        exact = [self._subtract_rows(first[pairs], second[pairs]) for pairs, _, _ in blocks]
        distances[is_inexact] = np.concatenate(exact)
        return distances

    def _subtract_rows(self, rows: Ints, other_rows: Ints) -> Floats:
        """Return the norm of the difference of each pair of rows."""
        both = self.matrix.take_rows(np.column_stack([rows, other_rows]).ravel())
        pair_ids, is_other = np.divmod(both.rows.get_row_ids(), 2)
        keys, key_ids = np.unique(pair_ids * both.column_count + both.columns, return_inverse=True)
        differences = np.bincount(key_ids, np.where(is_other, -both.values, both.values))
        return np.sqrt(np.bincount(keys // both.column_count, differences**2, len(rows)))
