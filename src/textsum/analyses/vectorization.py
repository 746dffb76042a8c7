"""Turns the inputs of a comparison, documents or vectors, into the rows of one matrix."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from textsum.arrays import Array, Partition
from textsum.arrays.csr import CsrMatrix
from textsum.corpus.config import PipelineConfig
from textsum.corpus.sources import Sources, SourceStream, iter_inputs
from textsum.document import Document
from textsum.errors import InputError, OptionError
from textsum.options import Base, IdfFormula, TextKwargs, TextOptions, TfFormula, check_positive
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.retrieval.weighting import Weighting
lazy from textsum.analyses.keywords.extraction import extract_keyword_terms

type Vector = Sequence[float] | Array

_MIN_MAGNITUDE, _MAX_MAGNITUDE = 1e-150, 1e150  # other squares would underflow or overflow


class CompareKwargs(TextKwargs, total=False):
    """How texts become vectors. By default they are raw counts of all terms."""

    tf: TfFormula
    idf: IdfFormula
    base: Base | int | None
    keywords: int | None
    markers: bool


class VectorSet(NamedTuple):
    names: Array
    matrix: CsrMatrix
    caption: str
    is_from_text: bool = False
    notices: tuple[str, ...] = ()


def vectorize_inputs(inputs: Sources | Iterable[Vector], options: CompareKwargs) -> VectorSet:
    if isinstance(inputs, SourceStream):
        return _vectorize_texts(inputs, options.copy())
    remaining = iter_inputs(inputs)
    head = list(islice(remaining, 1))
    if head and isinstance(head[0], Number):
        raise InputError("one vector has nothing to be compared with; give two or more")
    if head and isinstance(head[0], Iterable) and not isinstance(head[0], str | bytes | Document):
        if provided := [name for name, value in options.items() if value and name != "jobs"]:
            raise OptionError(f"`{provided[0]}` is for texts, not vectors")
        return _stack_vectors([*head, *remaining])
    return _vectorize_texts(chain(head, remaining), options.copy())


def _vectorize_texts(sources: Sources, options: CompareKwargs) -> VectorSet:
    tf, idf = options.pop("tf", "count"), options.pop("idf", "none")
    weighting = Weighting(tf, idf, options.pop("base", None))
    keyword_count, has_markers = options.pop("keywords", None), options.pop("markers", False)
    check_positive("keywords", keyword_count)
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options))
    term_matrix = DocumentTermMatrix.read(sources, config, has_markers)
    matrix = weighting.compute_tfidf(term_matrix.counts)
    caption = f"{term_matrix.describe()}; {weighting.describe_tf()}; {weighting.describe_idf()}"
    if keyword_count:
        terms = extract_keyword_terms(term_matrix.corpus, term_matrix.documents, keyword_count)
        term_ids = term_matrix.find_term_ids(terms)
        matrix = matrix.filter_columns(np.unique(term_ids[term_ids >= 0]))
        caption += f"; the {matrix.column_count:,} terms of their keywords"
    return VectorSet(term_matrix.names, matrix, caption, True, term_matrix.notices)


def _stack_vectors(inputs: list[Any]) -> VectorSet:
    vectors = [_validate_vector(number, each) for number, each in enumerate(inputs, 1)]
    dimension = len(vectors[0])
    for number, vector in enumerate(vectors, 1):
        if len(vector) != dimension:
            raise InputError(
                f"the vectors differ in length: vector 1 has {dimension} numbers "
                f"and vector {number} has {len(vector)}"
            )
    rows = Partition.from_lengths(np.full(len(vectors), dimension))
    matrix = CsrMatrix(rows, rows.get_positions(), np.concatenate(vectors), dimension)
    return VectorSet(np.arange(1, len(rows) + 1), matrix, f"{len(rows):,} vectors")


def _validate_vector(number: int, values: Any) -> Array:
    try:
        vector = np.array(values)
    except TypeError, ValueError:
        vector = np.array([])
    if vector.ndim != 1 or vector.dtype.kind not in "biuf" or not len(vector):
        raise InputError(f"vector {number} is not a flat list of numbers")
    magnitudes = np.abs(vector, dtype=np.float64)
    is_valid = (magnitudes == 0) | ((magnitudes >= _MIN_MAGNITUDE) & (magnitudes <= _MAX_MAGNITUDE))
    if not is_valid.all():
        raise InputError(
            f"vector {number} holds {vector[~is_valid][0]}; "
            f"give 0 or finite numbers of a size from {_MIN_MAGNITUDE:g} to {_MAX_MAGNITUDE:g}"
        )
    return vector.astype(np.float64)
