"""Bags of words, term frequency, inverse document frequency, and their product."""

from dataclasses import replace
from typing import Unpack, get_args

import numpy as np

from textsum.analyses.layouts import TermScores
from textsum.analyses.matrix_table import MatrixTable
from textsum.arrays import select_top_indices
from textsum.corpus.config import PipelineConfig
from textsum.corpus.sources import Sources
from textsum.options import (
    Base,
    IdfFormula,
    Layout,
    Norm,
    TextKwargs,
    TextOptions,
    TfFormula,
    check_choice,
    check_positive,
)
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.retrieval.lookup import Words, resolve_words
from textsum.retrieval.weighting import Weighting
from textsum.table import Table, to_object_array


def bow(
    sources: Sources,
    *,
    layout: Layout = "long",
    term: Words = (),
    top: int | None = None,
    markers: bool = False,
    **options: Unpack[TextKwargs],
) -> MatrixTable:
    """Count each term in each document. Columns: document, term, count."""
    term_matrix = _read_term_matrix(sources, options, markers, top, layout)
    fields = {"count": term_matrix.counts.values}
    caption = term_matrix.describe()
    return TermScores.from_fields(term_matrix, fields, caption, term).build_table(layout, top)


def tf(
    sources: Sources,
    *,
    tf: TfFormula = "tokens",
    layout: Layout = "long",
    term: Words = (),
    top: int | None = None,
    markers: bool = False,
    **options: Unpack[TextKwargs],
) -> MatrixTable:
    """Compute each term's frequency in each document. Columns: document, term, count, tf."""
    weighting = Weighting(tf=tf)
    term_matrix = _read_term_matrix(sources, options, markers, top, layout)
    fields = {
        "count": term_matrix.counts.values,
        "tf": weighting.compute_tf(term_matrix.counts).values,
    }
    caption = f"{term_matrix.describe()}; {weighting.describe_tf()}"
    return TermScores.from_fields(term_matrix, fields, caption, term).build_table(layout, top)


def idf(
    sources: Sources,
    *,
    idf: IdfFormula = "plain",
    base: Base | int | None = None,
    term: Words = (),
    top: int | None = None,
    markers: bool = False,
    **options: Unpack[TextKwargs],
) -> Table:
    """Compute each term's inverse document frequency. Columns: term, df, idf."""
    weighting = Weighting(idf=idf, base=base)
    term_matrix = _read_term_matrix(sources, options, markers, top, "long")
    df = term_matrix.count_document_frequencies()
    values = weighting.compute_idf(len(term_matrix.documents), df)
    term_ids = resolve_words(term_matrix, term) if term else np.arange(len(df))
    if top:
        term_ids = term_ids[select_top_indices(values[term_ids], top)]
    columns = {
        "term": to_object_array(term_matrix.terms)[term_ids],
        "df": df[term_ids],
        "idf": values[term_ids],
    }
    caption = f"{term_matrix.describe()}; {weighting.describe_idf()}"
    return Table.from_columns(columns, caption, "idf" if top else None, term_matrix.notices)


def tfidf(
    sources: Sources,
    *,
    tf: TfFormula = "tokens",
    idf: IdfFormula = "plain",
    base: Base | int | None = None,
    norm: Norm = "none",
    background: Sources | None = None,
    layout: Layout = "long",
    term: Words = (),
    top: int | None = None,
    markers: bool = False,
    **options: Unpack[TextKwargs],
) -> MatrixTable:
    """Weigh each term in each document. Columns: document, term, tf, idf, tfidf."""
    weighting = Weighting(tf, idf, base)
    check_choice("`norm`", norm, get_args(Norm))
    term_matrix = _read_term_matrix(sources, options, markers, top, layout)
    caption = f"{term_matrix.describe()}; {weighting.describe_tf()}; {weighting.describe_idf()}"
    reference, notices = term_matrix, term_matrix.notices
    if background is None:
        df = term_matrix.counts.count_document_frequencies()
        if len(term_matrix.documents) == 1:
            caption += "; one document gives all terms one idf: try --background"
    else:
        config = term_matrix.corpus.config
        reference = DocumentTermMatrix.read_background(background, config, markers)
        term_ids = reference.find_term_ids(term_matrix.terms)
        df = np.append(reference.count_document_frequencies(), 0)[term_ids]
        caption += f" in a background of {reference.describe()}"
        notices += reference.notices
    frequencies = weighting.compute_tf(term_matrix.counts)
    idf_values = weighting.compute_idf(len(reference.documents), df)[frequencies.columns]
    weights = frequencies.with_values(frequencies.values * idf_values)
    if norm == "l2":
        weights, caption = weights.normalize_rows(), caption + "; L2 norm"
    fields = {"tf": frequencies.values, "idf": idf_values, "tfidf": weights.values}
    scores = TermScores.from_fields(term_matrix, fields, caption, term)
    return replace(scores, notices=notices).build_table(layout, top)


def _read_term_matrix(
    sources: Sources, options: TextKwargs, has_markers: bool, top: int | None, layout: Layout
) -> DocumentTermMatrix:
    check_positive("top", top)
    check_choice("`layout`", layout, get_args(Layout))
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options))
    return DocumentTermMatrix.read(sources, config, has_markers)
