"""Compares documents or vectors, pair by pair."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol, Unpack, overload

from textsum.analyses.matrix_table import CooEntries, MatrixTable
from textsum.analyses.vectorization import CompareKwargs, Vector, VectorSet, vectorize_inputs
from textsum.arrays import BLOCK_SIZE, Array
from textsum.arrays.csr import CsrMatrix
from textsum.corpus.sources import Source, Sources
from textsum.errors import InputError, OptionError
from textsum.options import check_positive
from textsum.retrieval.pairs import Pairs, count_pairs, find_closest_pairs, list_pairs
from textsum.retrieval.similarity import Cosine, Euclidean, Jaccard, Metric

MAX_LISTED_DOCUMENTS = 5000


class Comparison(Protocol):
    @overload
    def __call__(
        self, a: Source | Vector, b: Source | Vector, /, **options: Unpack[CompareKwargs]
    ) -> float: ...
    @overload
    def __call__(
        self,
        sources: Sources | Iterable[Vector],
        /,
        *,
        top: int | None = None,
        **options: Unpack[CompareKwargs],
    ) -> MatrixTable: ...


def _create_comparison(metric_type: type[Metric]) -> Comparison:
    def compare(
        a: Any, b: Any = None, /, *, top: int | None = None, **options: Unpack[CompareKwargs]
    ) -> Any:
        check_positive("top", top)
        vectors = vectorize_inputs(a if b is None else [a, b], options)
        table = _build_table(metric_type(vectors.matrix), vectors, top)
        if b is None:
            return table
        if len(table.row_labels) != 2:
            raise OptionError(
                "under this `unit` the two texts are not two documents; pass one list"
            )
        return table[metric_type.name][0]

    compare.__name__ = compare.__qualname__ = metric_type.name
    compare.__doc__ = f"""{metric_type.name} = {metric_type.formula}

    Two texts or two vectors give a number. One collection of documents or vectors gives a table
    of every pair, or of the `top` closest. Columns: a, b, {metric_type.name}.
    """
    return compare


def _build_table(metric: Metric, vectors: VectorSet, top: int | None) -> MatrixTable:
    if isinstance(metric, Cosine) and not (vectors.is_from_text or metric.squared_norms.all()):
        number = metric.squared_norms.argmin() + 1
        raise InputError(f"vector {number} is all zeros, so it has no direction to compare")
    caption = f"{vectors.caption}; {metric.name} = {metric.formula}"
    caption += "; a pair needs two documents" * (len(vectors.names) == 1)
    if top is None:
        return _build_table_of_all_pairs(metric, vectors, caption)
    first, second, values = find_closest_pairs(metric, top)
    entries, axes = (
        CooEntries(first, second, {metric.name: values}),
        dict.fromkeys("ab", vectors.names),
    )
    # A ranking gets bars, which would make the most distant pair look the best.
    return entries.build_table(axes, caption, vectors.notices, is_ranked=metric.sign > 0)


def _build_table_of_all_pairs(metric: Metric, vectors: VectorSet, caption: str) -> MatrixTable:
    names, pair_count = vectors.names, count_pairs(len(vectors.names))
    if len(names) > MAX_LISTED_DOCUMENTS:
        raise InputError(
            f"{len(names):,} documents make {pair_count:,} pairs, too many to list "
            f"(the limit is {MAX_LISTED_DOCUMENTS:,} documents); use `top=N` for the closest"
        )
    return MatrixTable(
        ["a", "b", metric.name],
        pair_count,
        partial(_get_pair_cells, metric, names),
        caption,
        notices=vectors.notices,
        row_labels=names.tolist(),
        column_labels=names.tolist(),
        build_matrix=partial(_build_upper_triangle, metric),
    )


def _get_pair_cells(metric: Metric, names: Array, indices: slice) -> list[Array]:
    first, second, values = list_pairs(metric, indices)
    return [names[first], names[second], values]


def _build_upper_triangle(metric: Metric) -> CsrMatrix:
    row_count = metric.matrix.row_count
    starts = range(0, max(count_pairs(row_count), 1), BLOCK_SIZE)
    blocks = [list_pairs(metric, slice(start, start + BLOCK_SIZE)) for start in starts]
    return CsrMatrix.from_entries(*Pairs.concatenate(blocks), (row_count, row_count))


cosine = _create_comparison(Cosine)
jaccard = _create_comparison(Jaccard)
euclidean = _create_comparison(Euclidean)
