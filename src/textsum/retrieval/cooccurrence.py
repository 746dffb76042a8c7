"""Co-occurrence counts within a window, and their positive pointwise mutual information."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from textsum.arrays import Floats, Ints, Partition
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.errors import InputError

_MAX_PAIRS, _MAX_PAIRS_PER_TERM = 1_000_000_000, 30_000_000
_MAX_NEIGHBOR_FREQUENCY_RATIO, _SUFFICIENT_NEIGHBOR_FREQUENCY = 5, 20


class PpmiRows(NamedTuple):
    """Some rows of the word-context matrix."""

    term_ids: Ints
    counts: Ints
    """One for each entry of `ppmi`."""
    ppmi: CsrMatrix


class CooccurrenceMatrix:
    """The marginals follow from the documents' lengths, so any row can be computed on its own."""

    def __init__(
        self, documents: RaggedArray, term_count: int, window: int, min_count: int
    ) -> None:
        term_ids, rows = documents
        window, positions = min(window, len(term_ids)), rows.get_positions()
        right_sizes = np.minimum(rows.repeat_values(rows.lengths - 1) - positions, window)
        self._term_ids, self._term_count, self._min_count = term_ids, term_count, min_count
        self._left_sizes = np.minimum(positions, window).astype(np.int32)
        self._context_sizes = self._left_sizes + right_sizes.astype(np.int32)
        self._marginals = np.bincount(term_ids, self._context_sizes, term_count)
        self.pair_count = int(self._marginals.sum())
        if self.pair_count > _MAX_PAIRS or self._marginals.max(initial=0) > _MAX_PAIRS_PER_TERM:
            raise InputError(
                f"the windows hold {self.pair_count:,} pairs; the limit is {_MAX_PAIRS:,}, and "
                f"{_MAX_PAIRS_PER_TERM:,} for one word; use a smaller `window`"
            )
        # Sorting packed keys of term and index is several times faster than a stable argsort.
        indices = np.sort(term_ids.astype(np.int64) << 32 | np.arange(len(term_ids)))
        indices &= (1 << 32) - 1
        frequencies = np.bincount(term_ids, minlength=term_count)
        self._postings = RaggedArray(indices, Partition.from_lengths(frequencies))

    def compute_rows(self, term_ids: Ints) -> PpmiRows:
        counts = CsrMatrix.from_token_ids(self._gather_contexts(term_ids), self._term_count)
        counts = counts.filter_entries(np.flatnonzero(counts.values >= self._min_count))
        marginals = self._marginals
        products = counts.rows.repeat_values(marginals[term_ids]) * marginals[counts.columns]
        ppmi = np.maximum(np.log2(counts.values * float(self.pair_count) / products), 0)
        return PpmiRows(term_ids, counts.values, counts.with_values(ppmi))

    def iter_row_blocks(self, term_ids: Ints) -> Iterator[PpmiRows]:
        for block, _, _ in Partition.from_lengths(self._marginals[term_ids]).iter_blocks():
            yield self.compute_rows(term_ids[block])

    def find_neighbors(self, term_id: int) -> tuple[Ints, Floats]:
        """Return the other terms whose rows have a positive cosine with this one's, and that.

        Much rarer terms are excluded: one that occurs once, next to this term, would rank first.
        """
        frequencies = self._postings.rows.lengths
        min_frequency = frequencies[term_id] // _MAX_NEIGHBOR_FREQUENCY_RATIO
        others = np.flatnonzero(frequencies >= min(min_frequency, _SUFFICIENT_NEIGHBOR_FREQUENCY))
        vector = self.compute_rows(np.array([term_id])).ppmi.normalize_rows().to_dense()[0]
        cosines = np.concatenate(
            [rows.ppmi.normalize_rows().dot(vector) for rows in self.iter_row_blocks(others)]
        )
        is_neighbor = (cosines > 0) & (others != term_id)
        return others[is_neighbor], cosines[is_neighbor].clip(max=1)

    def _gather_contexts(self, term_ids: Ints) -> RaggedArray:
        """Return, for each term, the contents of the windows around its occurrences."""
        centers, occurrences = self._postings.take_rows(term_ids)
        windows = Partition.from_lengths(self._context_sizes[centers])
        indices = windows.repeat_values(centers - self._left_sizes[centers] - windows.starts)
        indices += np.arange(windows.item_count)
        indices += indices >= windows.repeat_values(centers)
        return RaggedArray(self._term_ids.take(indices), windows.merge_rows(occurrences))
