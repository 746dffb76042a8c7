"""The division of a flat array into rows, such as tokens into sentences."""

import sys
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

import numpy as np
lazy from numpy.typing import ArrayLike

from textsum.arrays.dense import Array, Floats, Ints, divide_or_zero
from textsum.arrays.ranking import find_lower_bound

BLOCK_SIZE = 1 << 16
"""Items per step of a blocked loop: few enough for temporaries to stay in the CPU cache."""

_MAX_FULL_SORT_ITEMS = 256
_MIN_FLOAT = -sys.float_info.max


class Partition:
    """Row `i` holds the items `offsets[i]:offsets[i + 1]`, as with a CSR matrix's `indptr`."""

    def __init__(self, offsets: Ints) -> None:
        self.offsets = offsets

    @classmethod
    def from_lengths(cls, lengths: ArrayLike) -> Self:
        offsets = np.zeros(np.size(lengths) + 1, np.int64)
        np.add.accumulate(lengths, dtype=np.int64, out=offsets[1:])
        return cls(offsets)

    @classmethod
    def from_row_ids(cls, row_ids: Ints, row_count: int) -> Self:
        """`row_ids` holds each item's row, and must be ascending."""
        return cls(row_ids.searchsorted(np.arange(row_count + 1)))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> slice:
        return slice(int(self.offsets[row]), int(self.offsets[row + 1]))

    def __iter__(self) -> Iterator[slice]:
        return (slice(start, stop) for start, stop in pairwise(self.offsets.tolist()))

    @property
    def item_count(self) -> int:
        return int(self.offsets[-1])

    @property
    def starts(self) -> Ints:
        return self.offsets[:-1]

    @cached_property
    def lengths(self) -> Ints:
        return self.offsets[1:] - self.offsets[:-1]

    def repeat_values(self, row_values: Array) -> Array:
        """Return, for each item, the value of its row."""
        return np.repeat(row_values, self.lengths, axis=0)

    def broadcast_values(self, row_values: Array) -> Array:
        """Like `repeat_values`, for an operand: the value of a single row is not repeated."""
        return row_values if len(self) == 1 else self.repeat_values(row_values)

    def get_row_ids(self) -> Ints:
        """Return each item's row."""
        # Counting the rows that have ended is faster than `repeat_values` for short rows.
        return np.bincount(self.offsets[1:], minlength=1)[: self.item_count].cumsum()

    def get_positions(self) -> Ints:
        """Return each item's index within its row."""
        return np.arange(self.item_count) - self.broadcast_values(self.starts)

    def locate_items(self, items: Ints) -> tuple[Ints, Ints]:
        """Return the row of each of `items`, and its index within that row."""
        row_ids = np.searchsorted(self.offsets, items, side="right") - 1
        return row_ids, items - self.offsets[row_ids]

    def sum(self, values: Array) -> Array:
        return self._reduce_rows(np.add, values, np.result_type(values, np.int64))

    def mean(self, values: Array) -> Floats:
        return divide_or_zero(self.sum(values), self.lengths)

    def max(self, values: Array) -> Array:
        return self._reduce_rows(np.maximum, values, values.dtype)

    def _reduce_rows(self, operation: np.ufunc, values: Array, dtype: np.dtype[Any]) -> Array:
        """Reduce each row to one value, and an empty row to 0."""
        result = np.zeros(len(self), dtype)
        is_nonempty = self.lengths > 0
        result[is_nonempty] = operation.reduceat(values, self.starts[is_nonempty], dtype=dtype)
        return result

    def rank_items(self, scores: Array) -> Ints:
        """Return all items, row by row, by descending `scores`; ties keep index order."""
        return np.lexsort((-scores, self.get_row_ids()))

    def select_top_items(self, scores: Array, limit: int | Ints) -> Ints:
        """Return the first `limit` items of each row, in the order of `rank_items`. An item with
        a score of -inf is never selected."""
        limits = np.broadcast_to(limit, len(self))
        # Sorting dominates the cost, so long rows are first filtered by a threshold.
        thresholds = np.full(len(self), _MIN_FLOAT)
        is_long = (self.lengths > _MAX_FULL_SORT_ITEMS) & (self.lengths > limits)
        for row in np.flatnonzero(is_long).tolist():
            thresholds[row] = max(find_lower_bound(scores[self[row]], limits[row]), _MIN_FLOAT)
        items = np.flatnonzero(scores >= self.broadcast_values(thresholds))
        rows = self.filter_items(items)
        is_within_limit = rows.get_positions() < rows.repeat_values(limits)
        return items[rows.rank_items(scores[items])[is_within_limit]]

    def take_rows(self, row_ids: Ints) -> tuple[Ints, Partition]:
        """Return the items of the rows `row_ids`, and their partition once gathered."""
        gathered = Partition.from_lengths(self.lengths.take(row_ids))
        items = self.offsets.take(row_ids)
        items -= gathered.starts
        items = items.take(gathered.get_row_ids(), mode="wrap")  # faster than checking bounds
        items += np.arange(gathered.item_count)
        return items, gathered

    def filter_items(self, items: Ints) -> Partition:
        """Return the partition of only `items`, which must be ascending."""
        return Partition(np.searchsorted(items, self.offsets))

    def merge_rows(self, groups: Partition) -> Partition:
        """Return one row for each group of rows."""
        return Partition(self.offsets[groups.offsets])

    def iter_blocks(self, size: int = BLOCK_SIZE) -> Iterator[tuple[slice, slice, Partition]]:
        """Yield whole rows, about `size` items at a time: the rows, the items, their partition."""
        boundaries = np.searchsorted(self.offsets, np.arange(size, self.item_count, size)).tolist()
        for start, stop in pairwise([0, *sorted({*boundaries, len(self)})]):
            offsets = self.offsets[start : stop + 1]
            yield (
                slice(start, stop),
                slice(offsets[0], offsets[-1]),
                Partition(offsets - offsets[0]),
            )


def find_equal_runs(values: Array) -> Partition:
    """Return the partition of `values` into runs of equal neighbors."""
    is_boundary = np.ones(len(values) + 1, dtype=bool)
    np.not_equal(values[1:], values[:-1], out=is_boundary[1:-1])
    return Partition(np.flatnonzero(is_boundary))
