"""The result of an analysis: named columns, read a block of rows at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np

from textsum.arrays import Array

_CELLS_PER_BLOCK = 1 << 17
_MIN_BLOCK_ROWS = 128  # else a wide table spends its time on per-column overhead


@dataclass(frozen=True, repr=False, eq=False)
class Table:
    """Rows of a result. Iterating gives one dict per row; `table["term"]` gives a column."""

    columns: Sequence[str]
    length: int
    cells: Callable[[slice], Sequence[Array]]
    """Returns each column's values in a range of rows, so that a wide table is never held whole.
    It must be picklable."""
    caption: str = ""
    ranked_by: str | None = None
    """The column of scores, if the rows are a ranking."""
    highlights: frozenset[str] = frozenset()
    """Surface forms that a terminal marks in the `text` column."""
    notices: tuple[str, ...] = ()
    """What the command prints on standard error: skipped input, or a query without a match."""

    @classmethod
    def from_columns(
        cls,
        columns: Mapping[str, Array | list[Any]],
        caption: str = "",
        ranked_by: str | None = None,
        notices: tuple[str, ...] = (),
    ) -> Self:
        """Build a table from numeric arrays, and from lists of texts or of nullable values."""
        arrays = [to_object_array(c) if isinstance(c, list) else c for c in columns.values()]
        cells = partial(_slice_columns, arrays)
        return cls(list(columns), len(arrays[0]), cells, caption, ranked_by, notices=notices)

    def blocks(self) -> Iterator[Sequence[Array]]:
        step = max(_MIN_BLOCK_ROWS, _CELLS_PER_BLOCK // len(self.columns))
        for start in range(0, self.length, step):
            yield self.cells(slice(start, min(start + step, self.length)))

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for block in self.blocks():
            for row in zip(*(column.tolist() for column in block), strict=True):
                yield dict(zip(self.columns, row, strict=True))

    def __getitem__(self, column: str) -> list[Any]:
        index = {name: index for index, name in enumerate(self.columns)}[column]
        return [value for block in self.blocks() for value in block[index].tolist()]

    def __repr__(self) -> str:
        row_count = f"{self.length:,} row{'s' * (self.length != 1)}"
        return f"<Table of {row_count}: {', '.join(self.columns[:8])}>"


def to_object_array(values: Sequence[object]) -> Array:
    """Return a column of texts. Unlike a NumPy string array, it neither copies nor pads them."""
    return np.fromiter(values, dtype=object, count=len(values))


def _slice_columns(columns: list[Array], rows: slice) -> list[Array]:
    return [column[rows] for column in columns]
