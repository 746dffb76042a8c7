"""The layouts of a document-term matrix: long, a row per term, or a row per document."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np

from textsum.analyses.matrix_table import CooEntries, MatrixTable
from textsum.arrays import Array, Ints, round_scores
from textsum.arrays.csr import CsrMatrix
from textsum.options import Layout
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.retrieval.lookup import Words, resolve_words
from textsum.table import to_object_array


@dataclass(frozen=True, repr=False, eq=False)
class TermScores:
    documents: Array
    terms: Array
    matrix: CsrMatrix
    fields: Mapping[str, Array]
    """The long layout's columns, with a value for each entry. The last holds `matrix.values`."""
    caption: str
    notices: tuple[str, ...]

    @classmethod
    def from_fields(
        cls,
        term_matrix: DocumentTermMatrix,
        fields: Mapping[str, Array],
        caption: str,
        words: Words,
    ) -> Self:
        """Keep only the terms of `words`, if there are any."""
        matrix = term_matrix.counts.with_values([*fields.values()][-1])
        terms = to_object_array(term_matrix.terms)
        scores = cls(term_matrix.names, terms, matrix, fields, caption, term_matrix.notices)
        return scores._filter_terms(resolve_words(term_matrix, words)) if words else scores

    def build_table(self, layout: Layout, top: int | None) -> MatrixTable:
        if layout == "long":
            return self._build_long_table(top)
        scores = self
        if top:
            # Every value of a selected term is shown, so that a zero always means absence.
            scores = self._filter_terms(np.unique(self.matrix.columns[self._select_entries(top)]))
        if layout == "tdm":
            return self._build_grid("term", scores.terms, self.documents, scores.matrix.transpose())
        return self._build_grid("document", self.documents, scores.terms, scores.matrix)

    def _filter_terms(self, term_ids: Ints) -> Self:
        is_retained = np.isin(self.matrix.columns, term_ids)
        fields = {name: values[is_retained] for name, values in self.fields.items()}
        matrix = self.matrix.filter_columns(term_ids)
        return replace(self, terms=self.terms[term_ids], matrix=matrix, fields=fields)

    def _select_entries(self, top: int) -> Ints:
        return self.matrix.rows.select_top_items(round_scores(self.matrix.values), top)

    def _build_long_table(self, top: int | None) -> MatrixTable:
        entries = CooEntries(self.matrix.rows.get_row_ids(), self.matrix.columns, self.fields)
        entries = entries.take(self._select_entries(top)) if top else entries
        axes = {"document": self.documents, "term": self.terms}
        table = entries.build_table(axes, self.caption, self.notices, is_ranked=bool(top))
        return table if top else replace(table, as_tdm=partial(self.build_table, "tdm", None))

    def _build_grid(
        self, index_name: str, row_labels: Array, column_labels: Array, matrix: CsrMatrix
    ) -> MatrixTable:
        return MatrixTable(
            _deduplicate_names([index_name, *map(str, column_labels.tolist())]),
            len(row_labels),
            partial(_get_grid_cells, row_labels, matrix),
            self.caption,
            notices=self.notices,
            row_labels=row_labels.tolist(),
            column_labels=column_labels.tolist(),
            build_matrix=partial(replace, matrix),
        )


def _get_grid_cells(row_labels: Array, matrix: CsrMatrix, rows: slice) -> list[Array]:
    dense = matrix.take_rows(np.arange(*rows.indices(matrix.row_count))).to_dense()
    return [row_labels[rows], *dense.T]


def _deduplicate_names(names: Sequence[str]) -> list[str]:
    """Number each repeated name, as for the term `document`: `document (2)`."""
    counts: Counter[str] = Counter()
    unique_names = []
    for name in names:
        counts[name] += 1
        unique_names.append(name if counts[name] == 1 else f"{name} ({counts[name]})")
    return unique_names
