"""Ranks sentences or files for a query."""

from collections import Counter
from dataclasses import replace
from typing import Any, Unpack

import numpy as np

from textsum.arrays import Array, Floats, Ints, Partition, round_scores, select_top_indices
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sources import Sources
from textsum.errors import OptionError
from textsum.options import Rank, TextKwargs, TextOptions, check_choice, check_positive
from textsum.pipeline import build_corpus
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.retrieval.matching import find_occurrences, match_identifier_parts, match_words
from textsum.retrieval.query import ClauseKind, parse_queries
from textsum.retrieval.ranking import RANKING_FUNCTIONS
from textsum.table import Table
lazy from textsum.retrieval.phrases import PhraseMatcher


def search(
    query: str,
    sources: Sources,
    *,
    top: int | None = None,
    rank: Rank = "bm25",
    locations: bool = False,
    **options: Unpack[TextKwargs],
) -> Table:
    """List the sentences and lines of code that contain a word of `query` and all of its quoted
    phrases, best first. Columns: rank, score, source, index, text. With `unit="file"`, list the
    files, each with its best sentence."""
    check_positive("top", top)
    check_choice("`rank`", rank, RANKING_FUNCTIONS)
    if not isinstance(query, str) or not query.strip():
        raise OptionError(f"the query must be a text with a word in it, not {query!r}")
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options), stem_by_default=True)
    corpus = build_corpus(sources, config._replace(keeps_code=True, finds_locations=locations))
    term_matrix, table = DocumentTermMatrix(corpus, config.unit == "file"), corpus.sentences
    matches = _QueryMatches(corpus, query)
    scores = matches.score_documents(term_matrix, rank)
    hits = np.flatnonzero(scores)
    hits = hits[select_top_indices(scores[hits], top)]
    rows = (
        matches.find_best_sentences(term_matrix.documents, rank)[hits]
        if term_matrix.by_file
        else hits
    )
    columns: dict[str, Array | list[Any]] = {
        "rank": np.arange(1, len(hits) + 1),
        "score": scores[hits],
        "source": table.get_sources(rows),
        "index": table.indices[rows],
        "text": table.texts.get_texts(rows),
        **(table.get_locations(rows) if locations else {}),
    }
    caption = f"{term_matrix.describe()}; {RANKING_FUNCTIONS[rank].formula}"
    notices = table.notices if len(hits) else (*table.notices, matches.describe_no_match())
    result = Table.from_columns(columns, caption, "score", notices)
    return replace(result, highlights=matches.surface_forms)


class _QueryMatches:
    """The occurrences of one query's terms and phrases in each sentence."""

    def __init__(self, corpus: Corpus, text: str) -> None:
        self._corpus, tokens, analyzer = corpus, corpus.tokens, corpus.config.analyzer
        (query,) = parse_queries([(text, corpus.sentences.languages)], analyzer)
        counts = Counter(word for word in query.words if word.kind == ClauseKind.TERM)
        terms, self._query_counts = list(counts), np.array([*counts.values()], np.int64)
        entries, term_ids = np.hstack(
            [
                match_words(tokens.lexicon, terms),
                match_identifier_parts(tokens.lexicon, terms, analyzer),
            ]
        )
        self._terms = find_occurrences(tokens, entries, term_ids)
        self.surface_forms = frozenset(tokens.lexicon.surface_forms[entry] for entry in entries)
        self._phrase_rows: list[Ints] = []
        if phrases := [phrase.text for phrase in query.phrases]:
            matcher, all_rows = (
                PhraseMatcher(tokens, analyzer, phrases),
                slice(0, len(corpus.sentences)),
            )
            self._phrase_rows = [matcher.find_rows(phrase, all_rows) for phrase in phrases]

    def score_documents(self, term_matrix: DocumentTermMatrix, rank: Rank) -> Floats:
        compute_scores, documents = RANKING_FUNCTIONS[rank].compute_scores, term_matrix.documents
        terms = RaggedArray(self._terms.ids, self._terms.rows.merge_rows(documents))
        counts = CsrMatrix.from_token_ids(terms, len(self._query_counts))
        scores = compute_scores(counts, self._query_counts, term_matrix.term_ids)
        if not self._phrase_rows:
            return scores
        # A phrase can match without a term, as "to be" does. It then scores as a term itself.
        phrases = self._find_phrases(documents)
        phrase_scores = compute_scores(
            phrases, np.ones(phrases.column_count, int), term_matrix.term_ids
        )
        has_all_phrases = phrases.rows.lengths == phrases.column_count
        return np.where(has_all_phrases, np.where(scores > 0, scores, phrase_scores), 0)

    def find_best_sentences(self, files: Partition, rank: Rank) -> Ints:
        """Return each file's best sentence, or else the first with one of the phrases."""
        scores = round_scores(self.score_documents(DocumentTermMatrix(self._corpus, False), rank))
        for rows in self._phrase_rows:
            scores[rows] += 1
        return files.rank_items(scores).take(files.starts, mode="clip")

    def describe_no_match(self) -> str:
        if self._phrase_rows:
            return "nothing matches the query; quoted words must occur together and in order"
        if len(self._query_counts):
            return "nothing matches the query"
        return (
            "nothing matches the query, which has only stop words or punctuation; "
            "put words in double quotes, or use `stopwords='none'`"
        )

    def _find_phrases(self, documents: Partition) -> CsrMatrix:
        """Return a binary matrix with a column for each phrase."""
        document_ids, _ = documents.locate_items(np.concatenate(self._phrase_rows))
        phrase_ids = Partition.from_lengths([*map(len, self._phrase_rows)]).get_row_ids()
        shape = len(documents), len(self._phrase_rows)
        return CsrMatrix.from_entries(document_ids, phrase_ids, np.ones(len(phrase_ids)), shape)
