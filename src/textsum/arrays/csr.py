"""The one sparse matrix type: compressed sparse rows."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from textsum.arrays import Array, Floats, Ints, Partition, divide_or_zero, find_equal_runs
from textsum.arrays.ragged import RaggedArray
from textsum.optional_dependencies import import_extra


@dataclass(frozen=True, repr=False, eq=False)
class CsrMatrix:
    """`rows`, `columns` and `values` are SciPy's `indptr`, sorted `indices` and `data`."""

    rows: Partition
    columns: Ints
    values: Array
    column_count: int

    @classmethod
    def from_token_ids(cls, tokens: RaggedArray, column_count: int) -> Self:
        """Count the occurrences of each id in each row of `tokens`."""
        column_bits = column_count.bit_length()
        # Allocated at the upper bound, since concatenating blocks would hold every entry twice.
        columns, counts = np.empty((2, len(tokens.ids)), np.int32)
        row_lengths, entry_count = [], 0
        for _, items, rows in tokens.rows.iter_blocks():
            # 32-bit keys sort twice as fast.
            key_type = np.int32 if len(rows) << column_bits < 1 << 31 else np.int64
            row_keys: Array = np.arange(len(rows), dtype=key_type)
            keys = rows.repeat_values(row_keys << column_bits) | tokens.ids[items]
            keys.sort()
            entries = find_equal_runs(keys)
            row_lengths.append(rows.filter_items(entries.starts).lengths)
            target = slice(entry_count, entry_count + len(entries))
            columns[target] = keys.take(entries.starts) & (1 << column_bits) - 1
            counts[target] = entries.lengths
            entry_count = target.stop
        rows = Partition.from_lengths(np.concatenate(row_lengths))
        return cls(rows, columns[:entry_count], counts[:entry_count], column_count)

    @classmethod
    def from_entries(cls, rows: Ints, columns: Ints, values: Array, shape: tuple[int, int]) -> Self:
        """Build a matrix from coordinates in any order. Of duplicates, the first is kept."""
        _, order = np.unique(rows.astype(np.int64) * shape[1] + columns, return_index=True)
        partition = Partition.from_lengths(np.bincount(rows[order], minlength=shape[0]))
        return cls(partition, columns[order], values[order], shape[1])

    @property
    def row_count(self) -> int:
        return len(self.rows)

    def with_values(self, values: Array) -> Self:
        return replace(self, values=values)

    def sum_rows(self) -> Array:
        return self.rows.sum(self.values)

    def sum_columns(self) -> Floats:
        return np.bincount(self.columns, self.values, self.column_count).astype(np.float64)

    def count_document_frequencies(self) -> Ints:
        return RaggedArray(self.columns, self.rows).count_ids(self.column_count)

    def dot(self, vector: Array) -> Floats:
        """Return `self @ vector`."""
        product = np.zeros(self.row_count)
        for block, items, rows in self.rows.iter_blocks():
            product[block] = rows.sum(self.values[items] * vector.take(self.columns[items]))
        return product

    def transposed_dot(self, vector: Array) -> Floats:
        """Return `self.T @ vector`."""
        return self.scale_rows(vector).sum_columns()

    def multiply_rows(self, other: CsrMatrix) -> Floats:
        """Return `self @ other.T` as a dense matrix. `self` should have few rows."""
        order = np.argsort(self.columns, kind="stable")
        row_ids, values = self.rows.get_row_ids()[order], self.values[order].astype(np.float64)
        postings = find_equal_runs(self.columns[order])
        used_columns = np.concatenate([self.columns[order[postings.starts]], [self.column_count]])
        products = np.zeros((self.row_count, other.row_count))
        for block, items, other_rows in other.rows.iter_blocks():
            posting_ids = np.searchsorted(used_columns, other.columns[items])
            shared = np.flatnonzero(used_columns[posting_ids] == other.columns[items])
            entries, matches = postings.take_rows(posting_ids[shared])
            cells = row_ids[entries] * len(other_rows)
            cells += matches.repeat_values(other_rows.get_row_ids()[shared])
            summands = values[entries] * matches.repeat_values(other.values[items][shared])
            sums = np.bincount(cells, summands, self.row_count * len(other_rows))
            products[:, block] = sums.reshape(self.row_count, len(other_rows))
        return products

    def scale_rows(self, factors: Array) -> Self:
        return self.with_values(self.values * self.rows.repeat_values(factors))

    def compute_squared_norms(self) -> Array:
        return self.rows.sum(np.square(self.values, dtype=np.float64))

    def normalize_rows(self) -> Self:
        """Scale each row to an L2 norm of 1. An all-zero row is unchanged."""
        return self.scale_rows(divide_or_zero(1, np.sqrt(self.compute_squared_norms())))

    def take_rows(self, row_ids: Ints) -> Self:
        entries, rows = self.rows.take_rows(row_ids)
        return replace(self, rows=rows, columns=self.columns[entries], values=self.values[entries])

    def filter_entries(self, entries: Ints) -> Self:
        """Keep only `entries`, which must be ascending."""
        rows = self.rows.filter_items(entries)
        return replace(self, rows=rows, columns=self.columns[entries], values=self.values[entries])

    def filter_columns(self, columns: Ints) -> Self:
        """Keep only `columns`, which must be ascending, and renumber them from 0."""
        new_ids = np.full(self.column_count, -1, np.int32)
        new_ids[columns] = np.arange(len(columns))
        filtered = self.filter_entries(np.flatnonzero((new_ids >= 0)[self.columns]))
        return replace(filtered, columns=new_ids[filtered.columns], column_count=len(columns))

    def transpose(self) -> Self:
        order = np.argsort(self.columns, kind="stable")
        rows = Partition.from_lengths(self.count_document_frequencies())
        return type(self)(rows, self.rows.get_row_ids()[order], self.values[order], self.row_count)

    def to_dense(self) -> Array:
        dense = np.zeros((self.row_count, self.column_count), self.values.dtype)
        dense[self.rows.get_row_ids(), self.columns] = self.values
        return dense

    def to_scipy(self) -> Any:
        """Return a copy as a `scipy.sparse.csr_array`."""
        sparse = import_extra("scipy.sparse", extra="scipy", purpose="to_scipy()")
        arrays = self.values, self.columns, self.rows.offsets
        return sparse.csr_array(arrays, shape=(self.row_count, self.column_count), copy=True)
