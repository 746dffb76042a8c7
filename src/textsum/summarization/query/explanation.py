"""What matched the query in each selected sentence, for `explain`."""

from collections.abc import Iterator

import numpy as np

from textsum.arrays import Ints
from textsum.retrieval.variants import Coverage
from textsum.summarization.query.clause_table import Hits
from textsum.summarization.query.relevance import Relevance

_MAX_WORD_COUNT = 6
_MIN_STRENGTH = 0.5


def describe_matches(relevance: Relevance, rows: Ints) -> list[list[str]]:
    """Return the reasons of each of `rows`, which are none if it is unrelated to the query."""
    group_ids = relevance.matrix.groups.locate_items(rows)[0]
    is_related = relevance.has_match[group_ids] & (relevance.answer_scores[rows] > 0)
    hits, label_hits = (_filter_hits(relevance, h) for h in (relevance.hits, relevance.label_hits))
    has_label = np.isin(relevance.labels.label_ids[rows], label_hits.rows)
    columns = (rows, _iter_words(relevance, hits, rows), has_label, is_related)
    return [
        _list_reasons(relevance, row, words, is_labeled) if flag else []
        for row, words, is_labeled, flag in zip(*columns, strict=True)
    ]


def _filter_hits(relevance: Relevance, hits: Hits) -> Hits:
    is_clear = (hits.strengths >= _MIN_STRENGTH) | (hits.coverages != Coverage.NONE)
    return hits.take(relevance.clauses.is_subject[hits.slots] & is_clear)


def _iter_words(relevance: Relevance, hits: Hits, rows: Ints) -> Iterator[list[str]]:
    forms = relevance.matrix.corpus.tokens.lexicon.surface_forms
    starts, stops = hits.rows.searchsorted(rows), hits.rows.searchsorted(rows, "right")
    for span in map(slice, starts, stops, strict=True):
        pairs = sorted(zip(hits.slots[span].tolist(), hits.entries[span].tolist(), strict=True))
        phrases = [f'"{relevance.clauses.get_text(slot)}"' for slot, entry in pairs if entry < 0]
        words = {forms[entry].casefold(): forms[entry] for _, entry in pairs if entry >= 0}
        quoted = " ".join(phrases).casefold()
        yield phrases + [word for key, word in words.items() if key not in quoted]


def _list_reasons(relevance: Relevance, row: int, words: list[str], has_label: bool) -> list[str]:
    reasons = [f"matches the query: {', '.join(words[:_MAX_WORD_COUNT])}"] * bool(words)
    if relevance.speaker_scores[row]:
        reasons.append("its speaker matches the query")
    elif has_label:
        reasons.append("its heading matches the query")
    follows = relevance.discourse.continues[row] and relevance.evidence.direct[row - 1] > 0
    return reasons or [f"{'follows' if follows else 'near'} a match of the query"]
