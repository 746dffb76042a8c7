"""Rules out most pairs of rows by upper bounds on their cosine, which bounds every metric.

Prefix filter: rows that share only frequent terms cannot be close, so those are not indexed (Xiao,
Wang, Lin and Yu 2008). Score accumulation: the indexed terms give a partial dot product, and the
Cauchy-Schwarz inequality bounds the rest (Bayardo, Ma and Srikant 2007). Bitmap filter: of the
remaining pairs, most differ in too many bits of a 64-bit signature.
"""

from collections.abc import Iterator
from itertools import batched
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition, divide_or_zero, find_equal_runs
from textsum.arrays.csr import CsrMatrix
from textsum.retrieval.similarity import Metric

# Pairs share accumulators by hash. A collision only raises a bound.
_POSTINGS_PER_BLOCK, _ACCUMULATOR_COUNT, _HASH_MULTIPLIER = 1 << 15, 1 << 18, 81007
_BLOCKS_PER_BATCH = 16
_TOLERANCE = 1e-6  # exceeds any rounding error in a bound


class _Index(NamedTuple):
    """The entries that are indexed under one threshold."""

    threshold: float
    min_cosines: Floats
    frequent_norms: Floats
    """Each row's norm over the terms that some row leaves out of the index."""
    postings: CsrMatrix
    """A row for each term."""
    rows: Partition
    """Divides `entries` by row."""
    entries: Ints
    """Indices into `postings`."""
    later_counts: Ints
    """For each of `entries`, the number of later rows with the same term."""


class SimilarityJoin:
    """A threshold is a value of the metric times its sign, so that higher is always closer."""

    def __init__(self, metric: Metric) -> None:
        self._metric, matrix = metric, _sort_by_frequency(metric.matrix)
        self._rows, self._row_ids, self._columns = (
            matrix.rows,
            matrix.rows.get_row_ids(),
            matrix.columns,
        )
        self._column_count, self._weights = matrix.column_count, matrix.values
        self._column_order = matrix.columns.argsort(kind="stable")
        squares = matrix.values**2
        totals = np.append(0, squares).cumsum()
        self._remaining_squares = totals[1:] - matrix.rows.repeat_values(totals[matrix.rows.starts])
        self._min_squares = -matrix.rows.max(np.where(matrix.columns, -squares, -1))
        bits = np.uint64(1) << (matrix.columns % 64).astype(np.uint64)
        self._signatures = np.bitwise_or.reduceat(bits * (matrix.columns > 0), matrix.rows.starts)
        self._index: _Index | None = None

    def iter_candidates(self, rows: slice, threshold: float) -> Iterator[tuple[Ints, Ints]]:
        """Yield ascending pairs of one of `rows` and a later row, with all above `threshold`."""
        if self._index is None or self._index.threshold != threshold:
            self._index = self._build_index(threshold)
        index, row_count = self._index, len(self._rows)
        for first, second in _iter_batches(index, rows):
            is_candidate = self._compare_signatures(first, second, index.min_cosines)
            keys = np.sort((first * row_count + second)[is_candidate])
            yield np.divmod(keys[find_equal_runs(keys).starts], row_count)

    def _build_index(self, threshold: float) -> _Index:
        metric, columns, row_ids = self._metric, self._columns, self._row_ids
        min_cosines = metric.compute_min_cosines(threshold)
        is_indexed = self._remaining_squares + _TOLERANCE > (min_cosines**2)[row_ids]
        # A term that most of its rows index is indexed by all, to tighten the bound on the rest.
        is_frequent = np.bincount(columns, is_indexed - 0.5, self._column_count) < 0
        is_indexed |= ~is_frequent[columns]
        squares = metric.squared_norms
        disjoint_values = metric.apply_formula(np.zeros(len(squares)), squares, squares.min())
        is_indexed[self._rows.starts] = metric.sign * disjoint_values > threshold
        frequent_norms = np.sqrt(self._rows.sum(self._weights**2 * is_frequent[columns]))

        order, indexed = (
            self._column_order[is_indexed[self._column_order]],
            np.flatnonzero(is_indexed),
        )
        terms = Partition.from_lengths(np.bincount(columns[order], minlength=self._column_count))
        postings = CsrMatrix(terms, row_ids[order], self._weights[order], len(self._rows))
        posting_indices = np.empty(len(columns), np.int64)
        posting_indices[order] = np.arange(len(order))
        entries = posting_indices[indexed]
        later_counts = terms.offsets[1:][columns[indexed]] - entries - 1
        rows, min_cosines = self._rows.filter_items(indexed), min_cosines - _TOLERANCE
        return _Index(threshold, min_cosines, frequent_norms, postings, rows, entries, later_counts)

    def _compare_signatures(self, first: Ints, second: Ints, min_cosines: Floats) -> Bools:
        """Bound the cosine by the rows' norms without the terms that the other certainly lacks."""
        products = np.ones(len(first))
        for rows, others in ((first, second), (second, first)):
            missing_counts = np.bitwise_count(self._signatures[rows] & ~self._signatures[others])
            products *= np.maximum(1 - missing_counts * self._min_squares[rows], _TOLERANCE)
        is_candidate: Bools = np.sqrt(products) > np.maximum(
            min_cosines[first], min_cosines[second]
        )
        return is_candidate


def _iter_batches(index: _Index, rows: slice) -> Iterator[tuple[Ints, Ints]]:
    """Accumulate in blocks that fit the CPU cache, and yield the results of several at once."""
    costs = Partition.from_lengths(index.rows.sum(index.later_counts)[rows])
    row_ids = np.arange(rows.start, rows.stop)
    blocks = (row_ids[block] for block, _, _ in costs.iter_blocks(_POSTINGS_PER_BLOCK))
    for batch in batched(blocks, _BLOCKS_PER_BATCH, strict=False):
        first, second = zip(*(_accumulate_scores(index, block) for block in batch), strict=True)
        yield np.concatenate(first), np.concatenate(second)


def _accumulate_scores(index: _Index, rows: Ints) -> tuple[Ints, Ints]:
    """Return the pairs, with repeats, whose partial dot product does not rule them out."""
    offsets, postings = index.rows.offsets[rows[0] : rows[-1] + 2], index.postings
    entries, counts = (a[offsets[0] : offsets[-1]] for a in (index.entries, index.later_counts))
    by_entry = Partition.from_lengths(counts)
    by_row = Partition(by_entry.offsets[offsets - offsets[0]])
    items = by_entry.repeat_values(entries + 1 - by_entry.starts)
    items += np.arange(by_entry.item_count)
    others, products = postings.columns.take(items), postings.values.take(items)
    products *= by_entry.repeat_values(postings.values[entries])
    keys = by_row.repeat_values(rows * _HASH_MULTIPLIER)
    keys += others
    keys &= _ACCUMULATOR_COUNT - 1
    bounds = index.frequent_norms.take(others)
    bounds *= by_row.repeat_values(index.frequent_norms[rows])
    bounds += np.bincount(keys, products).take(keys)
    passing = np.flatnonzero(bounds > by_row.repeat_values(index.min_cosines[rows]))
    return by_row.filter_items(passing).repeat_values(rows), others[passing]


def _sort_by_frequency(matrix: CsrMatrix) -> CsrMatrix:
    """Return unit rows of absolute values, with columns by descending frequency from 1.

    Every row has the value 0 in column 0, which pairs the rows that share no term.
    """
    ranks = np.argsort(np.argsort(-matrix.count_document_frequencies(), kind="stable"))
    norms = matrix.rows.repeat_values(np.sqrt(matrix.compute_squared_norms()))
    return CsrMatrix.from_entries(
        np.append(np.arange(matrix.row_count), matrix.rows.get_row_ids()),
        np.append(np.zeros(matrix.row_count, np.int32), ranks[matrix.columns] + 1),
        np.append(np.zeros(matrix.row_count), divide_or_zero(np.abs(matrix.values), norms)),
        (matrix.row_count, matrix.column_count + 1),
    )
