"""From each group's selected sentences to its `Summary`, with one gather for all groups."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition, round_scores
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.corpus import Corpus
from textsum.document import Role
from textsum.summarization.options import SummaryOptions
from textsum.summarization.result import Summary, SummaryStatistics
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.sentence_matrix import SentenceMatrix
lazy from textsum.summarization.explanation import find_new_terms

_ROLES = tuple(Role)


def build_summaries(
    matrix: SentenceMatrix,
    selections: RaggedArray,
    scores: SentenceScores,
    options: SummaryOptions,
    columns: tuple[str, ...],
) -> Iterator[Summary]:
    """Yield a summary for each group. `selections` holds its sentences, in order of selection."""
    corpus = matrix.corpus
    table, groups, word_counts = corpus.sentences, corpus.groups, corpus.tokens.word_counts
    is_selected = np.zeros(len(table), bool)
    is_selected[selections.ids] = True
    rows = np.flatnonzero(is_selected | ("selected" in columns))
    listed = groups.filter_items(rows)
    values = _gather_values(corpus, rows, listed, scores.scores[rows], is_selected[rows])
    values |= _gather_explanations(corpus, rows, selections if "why" in columns else None, scores)
    counts = (
        groups.sum(is_selected),
        groups.lengths,
        groups.sum(word_counts * is_selected),
        groups.sum(word_counts),
    )
    statistics = map(SummaryStatistics._make, zip(*(c.tolist() for c in counts), strict=True))
    part_documents = table.document_ids[corpus.parts.starts].tolist()
    for span, parts, group_statistics, name, is_conversation, remark in zip(
        listed,
        groups.filter_items(corpus.parts.starts),
        statistics,
        _get_group_names(corpus),
        matrix.is_conversation.tolist(),
        scores.remarks or [""] * len(groups),
        strict=True,
    ):
        documents = [table.documents[document_id] for document_id in part_documents[parts]]
        notices = [notice for document in documents for notice in document.notices]
        scope = [documents[0].source] * corpus.config.groups_by_document + [name or ""]
        yield Summary(
            options.method,
            {key: column[span] for key, column in values.items()},
            columns,
            options.order,
            group_statistics,
            tuple([document.source for document in documents]),
            documents[0].title if len(documents) == 1 else "",
            name,
            is_conversation,
            remark,
            (*notices, *[": ".join([*filter(None, scope), remark])] * bool(remark)),
        )


def _get_group_names(corpus: Corpus) -> list[str | None]:
    return [*corpus.group_names] if corpus.group_names else [None] * len(corpus.groups)


def _gather_values(
    corpus: Corpus, rows: Ints, groups: Partition, scores: Floats, is_selected: Bools
) -> dict[str, list[Any]]:
    table = corpus.sentences
    ranks = np.empty(len(rows), np.int64)
    order = np.lexsort((-round_scores(scores), ~is_selected, groups.get_row_ids()))
    ranks[order] = groups.get_positions() + 1
    names = np.array(_get_group_names(corpus), object)
    return {
        "source": table.get_sources(rows),
        "index": table.indices[rows].tolist(),
        "rank": ranks.tolist(),
        "score": scores.tolist(),
        "text": table.texts.get_texts(rows),
        "selected": is_selected.tolist(),
        **table.get_locations(rows),
        "role": list(map(_ROLES.__getitem__, table.roles[rows].tolist())),
        "starts_paragraph": table.starts_paragraph[rows].tolist(),
        "group": groups.repeat_values(names).tolist(),
    }


def _gather_explanations(
    corpus: Corpus, rows: Ints, selections: RaggedArray | None, scores: SentenceScores
) -> dict[str, list[Any]]:
    why, terms = (np.empty(len(rows), object) for _ in range(2))
    why.fill("")
    terms.fill(())
    if selections is not None:
        indices = rows.searchsorted(selections.ids)
        why[indices] = scores.describe(selections.ids)
        terms[indices] = np.fromiter(find_new_terms(corpus, selections), object)
    return {"why": why.tolist(), "terms": terms.tolist()}
