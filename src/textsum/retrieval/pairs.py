"""Pairs of rows under a metric: all of them in order, or the closest."""

from typing import NamedTuple

import numpy as np

from textsum.arrays import Floats, Ints, Partition, round_scores, select_top_indices
from textsum.retrieval.similarity import Metric
lazy from textsum.retrieval.similarity_join import SimilarityJoin


class Pairs(NamedTuple):
    first: Ints
    second: Ints
    values: Floats

    @classmethod
    def concatenate(cls, parts: list[Pairs]) -> Pairs:
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))

    def take(self, indices: Ints) -> Pairs:
        return Pairs(self.first[indices], self.second[indices], self.values[indices])


def count_pairs(row_count: int) -> int:
    return row_count * (row_count - 1) // 2


def list_pairs(metric: Metric, indices: slice) -> Pairs:
    """Return a range of the list (0, 1), (0, 2) ... (1, 2) ... of all pairs."""
    row_count = metric.matrix.row_count
    by_first = Partition.from_lengths(np.arange(row_count)[::-1])
    first, offsets = by_first.locate_items(np.arange(*indices.indices(by_first.item_count)))
    second = first + offsets + 1
    rows, row_indices = np.unique(first, return_inverse=True)
    min_second = second.min(initial=row_count)
    values = metric.compare_rows(rows, np.arange(min_second, row_count))
    return Pairs(first, second, values[row_indices, second - min_second])


def find_closest_pairs(metric: Metric, limit: int) -> Pairs:
    """Return exactly the `limit` closest pairs, closest first. Ties go to the earlier pair."""
    best = Pairs(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))
    join, threshold = SimilarityJoin(metric), -np.inf
    start, row_count = 0, metric.matrix.row_count
    # Rounds grow geometrically, and each prunes with the threshold that the last one reached.
    while start < row_count and threshold < metric.sign * metric.identity_value:
        stop = min(4 * start + 1, row_count)
        for first, second in join.iter_candidates(slice(start, stop), threshold):
            pairs = Pairs(first, second, metric.compare_pairs(first, second))
            closer = np.flatnonzero(round_scores(metric.sign * pairs.values) > threshold)
            if len(closer):
                best = Pairs.concatenate([best, pairs.take(closer)])
                best = best.take(select_top_indices(metric.sign * best.values, limit))
            if len(best.values) == limit:
                threshold = round_scores(metric.sign * best.values[-1:])[0]
        start = stop
    return best
