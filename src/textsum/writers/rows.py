"""Formats blocks of typed columns as rows of text. Every row-oriented format is built on this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from textsum.arrays import Array

_MAX_CACHED_CELLS = 1 << 19


class CellFormatter(NamedTuple):
    """How one output format writes each type of value."""

    format_text: Callable[[str], str]
    format_float: Callable[[float], str] = repr
    null: str = ""

    def format_value(self, value: object) -> str:
        if isinstance(value, str):
            return self.format_text(value)
        if isinstance(value, float):
            return self.format_float(value)
        if isinstance(value, bool):
            return "true" if value else "false"
        return self.null if value is None else str(value)


class _ColumnCache(dict[object, str]):
    """The cells of one column by value. Most columns repeat values, within and across blocks."""

    def __init__(self, formatter: CellFormatter, prefix: str, suffix: str) -> None:
        self._format_value, self._prefix, self._suffix = formatter.format_value, prefix, suffix

    def __missing__(self, value: object) -> str:
        cell = self[value] = f"{self._prefix}{self._format_value(value)}{self._suffix}"
        return cell

    def format_column(self, values: Array) -> Array:
        if values.dtype == object:
            return np.fromiter(map(self.__getitem__, values.tolist()), object, len(values))
        distinct_values, inverse = np.unique(values, return_inverse=True)
        return self.format_column(distinct_values.astype(object)).take(inverse)


def format_rows(
    blocks: Iterable[Sequence[Array]],
    formatter: CellFormatter,
    prefixes: Sequence[str],
    row_suffix: str,
) -> Iterator[str]:
    """Yield one string per block. Each cell follows its column's entry in `prefixes`."""
    suffixes = [""] * (len(prefixes) - 1) + [row_suffix]
    caches = [_ColumnCache(formatter, *pair) for pair in zip(prefixes, suffixes, strict=True)]
    for block in blocks:
        cells = np.empty((len(block[0]), len(block)), object)
        for column_index, (cache, values) in enumerate(zip(caches, block, strict=True)):
            if len(cache) * len(caches) > _MAX_CACHED_CELLS:
                cache.clear()
            cells[:, column_index] = cache.format_column(values)
        yield "".join(cells.ravel().tolist())
