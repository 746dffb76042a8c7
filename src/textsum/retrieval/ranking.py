"""Ranking functions. A document scores above zero exactly if it contains a query term."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from textsum.arrays import Array, Floats, Ints, divide_or_zero
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.options import Rank
from textsum.retrieval.weighting import Weighting

_K1, _B = 1.5, 0.75


class RankingFunction(NamedTuple):
    formula: str
    compute_scores: Callable[[CsrMatrix, Ints, RaggedArray], Floats]
    """Takes each document's counts of the query terms, the query's, and each document's terms."""


def compute_bm25_idf(document_count: int | Ints, df: Array) -> Floats:
    """Return Lucene's idf, which is positive even for a term in every document."""
    idf: Floats = np.log1p((document_count - df + 0.5) / (df + 0.5))
    return idf


def _score_by_bm25(counts: CsrMatrix, query_counts: Ints, documents: RaggedArray) -> Floats:
    lengths = documents.rows.lengths
    length_norms = _K1 * (1 - _B + _B * divide_or_zero(lengths, lengths.mean()))
    tf = counts.values / (counts.values + counts.rows.repeat_values(length_norms))
    idf = compute_bm25_idf(counts.row_count, counts.count_document_frequencies())
    return counts.with_values(tf).dot(query_counts * idf)


def _score_by_tfidf(counts: CsrMatrix, query_counts: Ints, documents: RaggedArray) -> Floats:
    weighting, df = Weighting("count", "smooth"), counts.count_document_frequencies()
    query_vector = query_counts * (df > 0) * weighting.compute_idf(counts.row_count, df)
    all_counts = CsrMatrix.from_token_ids(documents, int(documents.ids.max(initial=0)) + 1)
    norms = np.sqrt(weighting.compute_tfidf(all_counts).compute_squared_norms())
    # A document of stop words alone has the norm 0, and can still match a phrase.
    vectors = weighting.compute_tfidf(counts).scale_rows(1 / np.maximum(norms, 1))
    return divide_or_zero(vectors.dot(query_vector), np.sqrt(np.sum(query_vector**2)))


RANKING_FUNCTIONS: dict[Rank, RankingFunction] = {
    "bm25": RankingFunction(f"BM25, k1 = {_K1}, b = {_B}", _score_by_bm25),
    "tfidf": RankingFunction("cosine of count × smooth idf", _score_by_tfidf),
}
