"""Array containers and algorithms on NumPy alone, since SciPy is slow to import."""

from textsum.arrays.dense import (
    Array,
    Bools,
    Floats,
    Ints,
    concatenate_integers,
    divide_or_zero,
    flag_items,
    intern_items,
    sum_features,
)
from textsum.arrays.partition import BLOCK_SIZE, Partition, find_equal_runs
from textsum.arrays.ranking import round_scores, select_top_indices

__all__ = [
    "BLOCK_SIZE", "Array", "Bools", "Floats", "Ints", "Partition", "concatenate_integers",
    "divide_or_zero", "find_equal_runs", "flag_items", "intern_items", "round_scores",
    "select_top_indices", "sum_features",
]  # fmt: skip
