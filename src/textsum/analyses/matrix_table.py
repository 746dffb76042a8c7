"""Results that are sparse matrices as well as tables."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
lazy from scipy.sparse import csr_array

from textsum.arrays import Array, Ints, select_top_indices
from textsum.arrays.csr import CsrMatrix
from textsum.table import Table


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class MatrixTable(Table):
    """A table that also converts to a sparse matrix. Its callables must be picklable."""

    row_labels: list[Any]
    column_labels: list[Any]
    build_matrix: Callable[[], CsrMatrix]
    as_tdm: Callable[[], MatrixTable] | None = None
    """For a complete table of terms in documents, returns it with a column per document."""

    def to_scipy(self) -> csr_array:
        """Return the scores, with the rows `row_labels` and the columns `column_labels`."""
        return self.build_matrix().to_scipy()


class CooEntries(NamedTuple):
    """Entries of a matrix, in the order in which a table lists them."""

    rows: Ints
    columns: Ints
    fields: Mapping[str, Array]
    """Named values for each entry. The last is its score."""

    @classmethod
    def concatenate(cls, parts: Iterable[CooEntries]) -> CooEntries:
        rows, columns, fields = zip(*parts, strict=True)
        values = {name: np.concatenate([each[name] for each in fields]) for name in fields[0]}
        return cls(np.concatenate(rows), np.concatenate(columns), values)

    @property
    def scores(self) -> Array:
        return [*self.fields.values()][-1]

    def take(self, indices: Array | slice) -> CooEntries:
        fields = {name: values[indices] for name, values in self.fields.items()}
        return CooEntries(self.rows[indices], self.columns[indices], fields)

    def take_top(self, limit: int | None) -> CooEntries:
        return self.take(select_top_indices(self.scores, limit))

    def build_table(
        self, axes: Mapping[str, Array], caption: str, notices: tuple[str, ...], *, is_ranked: bool
    ) -> MatrixTable:
        """Return a row for each entry. `axes` maps the names of the two axes to their labels."""
        row_labels, column_labels = axes.values()
        shape = len(row_labels), len(column_labels)
        return MatrixTable(
            [*axes, *self.fields],
            len(self.rows),
            partial(self._get_cells, row_labels, column_labels),
            caption,
            [*self.fields][-1] if is_ranked else None,
            notices=notices,
            row_labels=row_labels.tolist(),
            column_labels=column_labels.tolist(),
            build_matrix=partial(
                CsrMatrix.from_entries, self.rows, self.columns, self.scores, shape
            ),
        )

    def _get_cells(self, row_labels: Array, column_labels: Array, indices: slice) -> list[Array]:
        rows, columns, fields = self.take(indices)
        return [row_labels[rows], column_labels[columns], *fields.values()]
