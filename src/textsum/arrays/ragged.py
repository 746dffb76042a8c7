"""Rows of ids with varying lengths, such as the tokens of each sentence."""

from typing import NamedTuple, Self

import numpy as np

from textsum.arrays import Array, Ints, Partition


class RaggedArray(NamedTuple):
    ids: Ints
    rows: Partition

    @classmethod
    def concatenate(cls, parts: list[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        lengths = np.concatenate([part.rows.lengths for part in parts])
        return cls(np.concatenate([part.ids for part in parts]), Partition.from_lengths(lengths))

    def take_rows(self, row_ids: Ints) -> RaggedArray:
        items, rows = self.rows.take_rows(row_ids)
        return RaggedArray(self.ids.take(items), rows)

    def slice_rows(self, rows: slice) -> RaggedArray:
        start, stop, _ = rows.indices(len(self.rows))
        if stop - start == len(self.rows):
            return self
        offsets = self.rows.offsets[start : stop + 1]
        return RaggedArray(self.ids[offsets[0] : offsets[-1]], Partition(offsets - offsets[0]))

    def split_rows(self, size: int) -> list[RaggedArray]:
        """Return consecutive parts of whole rows, with about `size` ids each."""
        blocks = self.rows.iter_blocks(size)
        return [RaggedArray(self.ids[items], rows) for _, items, rows in blocks]

    def shift_ids(self, offset: int) -> RaggedArray:
        return RaggedArray(self.ids + offset, self.rows) if offset else self

    def map_ids(self, new_ids: Ints) -> RaggedArray:
        """Replace each id `i` with `new_ids[i]`, and drop it if that is negative."""
        parts = []
        for _, items, rows in self.rows.iter_blocks():
            ids = new_ids.take(self.ids[items])
            retained = np.flatnonzero(ids >= 0)
            parts.append(RaggedArray(ids.take(retained), rows.filter_items(retained)))
        return RaggedArray.concatenate(parts)

    def expand_ids(self, expansions: RaggedArray) -> RaggedArray:
        """Replace each id `i` with row `i` of `expansions`."""
        parts = []
        for _, items, rows in self.rows.iter_blocks():
            ids, rows_by_item = expansions.take_rows(self.ids[items].astype(np.intp))
            parts.append(RaggedArray(ids, rows_by_item.merge_rows(rows)))
        return RaggedArray.concatenate(parts)

    def sum_values(self, values_by_id: Array) -> Array:
        """Return, for each row, the sum of `values_by_id` over its ids."""
        blocks = self.rows.iter_blocks()
        return np.concatenate(
            [rows.sum(values_by_id.take(self.ids[items])) for _, items, rows in blocks]
        )

    def count_ids(self, id_count: int) -> Ints:
        """Return the number of occurrences of each id below `id_count`."""
        # Narrow counts stay in the CPU cache, and bincount would copy all ids to a wider type.
        counts = np.zeros(id_count, np.int32 if len(self.ids) < 1 << 31 else np.int64)
        np.add.at(counts, self.ids, counts.dtype.type(1))
        return counts.astype(np.int64)
