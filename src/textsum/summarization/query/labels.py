"""Headings and speakers, whose matches count for every sentence under them."""

import re
from collections import defaultdict

import numpy as np

from textsum.arrays import Floats, Ints, Partition, find_equal_runs, intern_items
from textsum.corpus.corpus import Corpus
from textsum.corpus.sentence_table import Context
from textsum.language.characters import is_unspaced
from textsum.retrieval.query import ClauseKind
from textsum.summarization.query.clause_table import ClauseTable, Hits

_LOWERCASE_NAME_PART = 0.3  # `project` is seldom meant as the speaker `Project Manager`


class Labels:
    """A label is the section path and the speaker that some sentences of one group share."""

    def __init__(self, corpus: Corpus) -> None:
        table, self._corpus = corpus.sentences, corpus
        group_ids = corpus.groups.get_row_ids()
        runs = find_equal_runs(group_ids * len(table.contexts) + table.context_ids)
        contexts = map(table.contexts.__getitem__, table.context_ids[runs.starts].tolist())
        self._labels, label_ids = intern_items(
            [
                (group_id, table.documents[c.document_id].language, _join_headings(c), c.speaker)
                for group_id, c in zip(group_ids[runs.starts].tolist(), contexts, strict=True)
            ]
        )
        self.label_ids: Ints = runs.repeat_values(label_ids)
        self.count = len(self._labels)
        label_groups = np.array([group_id for group_id, *_ in self._labels])
        self._groups = Partition.from_row_ids(label_groups, len(corpus.groups))

    def find_hits(self, clauses: ClauseTable) -> Hits:
        """Return the terms and phrases that match, with label ids as rows."""
        parts = [
            (language, [" ".join(f"{headings} {speaker or ''}".split())])
            for _, language, headings, speaker in self._labels
        ]
        hits = clauses.find_hits(self._corpus.config.analyzer.tokenize(parts), self._groups)
        return hits.take(clauses.kinds[hits.slots] != ClauseKind.STOP_WORD)

    def score_speakers(self, queries: list[str | None]) -> Floats:
        """Return, for each sentence, from 0 to 1, how clearly its query names its speaker."""
        speakers: defaultdict[int, set[str]] = defaultdict(set)
        for group_id, _, _, speaker in self._labels:
            if speaker and queries[group_id]:
                speakers[group_id].add(speaker)
        scores = {i: _score_names(names, queries[i] or "") for i, names in speakers.items()}
        by_label = [scores.get(i, {}).get(speaker or "", 0) for i, _, _, speaker in self._labels]
        return np.array(by_label, np.float64).take(self.label_ids)


def _join_headings(context: Context) -> str:
    return " ".join([heading.text for heading in context.section])


def _score_names(names: set[str], query: str) -> dict[str, float]:
    """Score the names that `query` contains, except one whose matching words are a proper subset of
    another's: `Speaker A` for a query about `Speaker B`."""
    query_words = set(re.findall(r"\w+", query))
    folded_words = {word.casefold() for word in query_words if len(word) > 1}

    def is_named(word: str) -> bool:
        is_substring = is_unspaced(word[0]) and word in query
        return is_substring or word in query_words or word.casefold() in folded_words

    words_by_name = {name: re.findall(r"\w+", name) for name in names}
    named = {name: frozenset(filter(is_named, words)) for name, words in words_by_name.items()}
    distinct_matches, scores = set(named.values()), {}
    for name, words in words_by_name.items():
        if named[name] and not any(named[name] < other for other in distinct_matches):
            is_whole = all(word in named[name] or len(word) == 1 for word in words)
            is_clear = is_whole or not named[name].isdisjoint(query_words)
            scores[name] = 1 if is_clear else _LOWERCASE_NAME_PART
    return scores
