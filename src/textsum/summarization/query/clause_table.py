"""The clauses of all groups' queries, and where they match."""

from collections.abc import Sequence
from functools import reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition, intern_items
from textsum.arrays.csr import CsrMatrix
from textsum.corpus.corpus import Corpus
from textsum.retrieval.matching import find_occurrences, match_words
from textsum.retrieval.query import Clause, ClauseKind, Query, parse_queries
from textsum.retrieval.question_words import QuestionKind
from textsum.retrieval.variants import Coverage, find_variants
from textsum.tokenization.tokens import Lexicon, Tokens
lazy from textsum.retrieval.phrases import PhraseMatcher

_VARIANT_STRENGTH, _SIMILARITY_EXPONENT = 0.9, 1.5


class Hits(NamedTuple):
    """Matches of a slot in a text, by ascending row."""

    rows: Ints
    slots: Ints
    entries: Ints
    """The lexicon entry that matches, or -1 for a phrase."""
    strengths: Floats
    """1 for the term itself, and less for a variant."""
    coverages: Ints
    counts: Ints

    def take(self, indices: Ints | Bools) -> Hits:
        return Hits._make(column[indices] for column in self)


class ClauseTable:
    """A slot is one distinct clause of one group's query."""

    def __init__(self, corpus: Corpus, texts: Sequence[str | None]) -> None:
        self._analyzer = corpus.config.analyzer
        queries, query_ids = _parse_group_queries(corpus, texts)
        listings = list(map(_list_clauses, queries))
        self._clauses, clause_ids = intern_items(list(chain.from_iterable(listings)))
        items, self.groups = Partition.from_lengths([*map(len, listings)]).take_rows(query_ids)
        self._clause_ids, self.group_ids = clause_ids[items], self.groups.get_row_ids()
        self.kinds: Ints = np.array([each.kind for each in self._clauses], int)[self._clause_ids]
        flags = np.array([flag for listing in listings for flag in listing.values()], bool)
        self.is_question_word: Bools = flags[items]
        self.is_subject: Bools = (self.kinds != ClauseKind.STOP_WORD) & ~self.is_question_word
        kinds = [reduce(or_, query.question_kinds, QuestionKind.NONE) for query in queries]
        self.question_kinds: Ints = np.array(kinds, int)[query_ids]
        self.phrase_counts: Ints = self.groups.sum(self.kinds == ClauseKind.PHRASE)

    def get_text(self, slot: int) -> str:
        return self._clauses[int(self._clause_ids[slot])].text

    def find_hits(self, tokens: Tokens, groups: Partition) -> Hits:
        """Match each group of texts with its query. A text must contain all of its phrases."""
        hits = self._find_word_hits(tokens, groups)
        if not self.phrase_counts.any():
            return hits
        phrase_hits = self._find_phrase_hits(tokens, groups)
        counts = np.bincount(phrase_hits.rows, minlength=groups.item_count)
        hits = Hits._make(map(np.concatenate, zip(hits, phrase_hits, strict=True)))
        hits = hits.take(counts[hits.rows] == self.phrase_counts[self.group_ids[hits.slots]])
        return hits.take(hits.rows.argsort(kind="stable"))

    def _find_word_hits(self, tokens: Tokens, groups: Partition) -> Hits:
        entries, clause_ids, strengths, coverages = self._match_lexicon(tokens.lexicon)
        occurrences = find_occurrences(tokens, entries, np.arange(len(entries), dtype=np.int32))
        counts = CsrMatrix.from_token_ids(occurrences, len(entries))
        rows = counts.rows.get_row_ids()
        slots = self._find_slots(groups.get_row_ids()[rows], clause_ids[counts.columns])
        own = np.flatnonzero(slots >= 0)
        matches = counts.columns[own]
        columns = (entries[matches], strengths[matches], coverages[matches])
        return Hits(rows[own], slots[own], *columns, counts.values[own])

    def _match_lexicon(self, lexicon: Lexicon) -> tuple[Ints, Ints, Floats, Ints]:
        exact_entries, exact_ids = match_words(lexicon, self._clauses)
        entries, clause_ids, similarities, coverages = find_variants(
            lexicon, self._clauses if self._analyzer.stem else []
        )
        return (
            np.append(exact_entries, entries),
            np.append(exact_ids, clause_ids),
            np.append(
                np.ones(len(exact_ids)), _VARIANT_STRENGTH * similarities**_SIMILARITY_EXPONENT
            ),
            np.append(np.full(len(exact_ids), Coverage.WHOLE, np.int8), coverages),
        )

    def _find_slots(self, group_ids: Ints, clause_ids: Ints) -> Ints:
        """Return the slot of each pair of a group and a clause, or -1."""
        slot_keys = self.group_ids * len(self._clauses) + self._clause_ids
        order, keys = slot_keys.argsort(), group_ids * len(self._clauses) + clause_ids
        slots = order.take(slot_keys[order].searchsorted(keys), mode="clip")
        return np.where(slot_keys[slots] == keys, slots, -1)

    def _find_phrase_hits(self, tokens: Tokens, groups: Partition) -> Hits:
        slots = np.flatnonzero(self.kinds == ClauseKind.PHRASE)
        phrases = list(map(self.get_text, slots.tolist()))
        matcher = PhraseMatcher(tokens, self._analyzer, list(dict.fromkeys(phrases)))
        spans = map(groups.__getitem__, self.group_ids[slots])
        rows = list(map(matcher.find_rows, phrases, spans, strict=True))
        slots = slots.repeat(list(map(len, rows)))
        ones = np.ones(len(slots), np.int8)
        return Hits(np.concatenate(rows), slots, -ones, ones * 1.0, ones * Coverage.WHOLE, ones)


def _parse_group_queries(corpus: Corpus, texts: Sequence[str | None]) -> tuple[list[Query], Ints]:
    """Return the distinct queries, each parsed in its group's languages, and each group's index."""
    table, part_starts = corpus.sentences, corpus.parts.starts
    languages = [table.documents[i].language for i in table.document_ids[part_starts].tolist()]
    requests, query_ids = intern_items(
        [
            (text or "", tuple(dict.fromkeys(languages[parts])))
            for text, parts in zip(texts, corpus.groups.filter_items(part_starts), strict=True)
        ]
    )
    return parse_queries(requests, corpus.config.analyzer), query_ids


def _list_clauses(query: Query) -> dict[Clause, bool]:
    """Map each distinct clause to whether it is a question word beside a subject."""
    flags = dict.fromkeys(query.words, True) | dict.fromkeys(query.phrases, False)
    for word, question_kind in zip(query.words, query.question_kinds, strict=True):
        flags[word] &= bool(question_kind)
    has_subject = any(
        not flag and each.kind != ClauseKind.STOP_WORD for each, flag in flags.items()
    )
    return {clause: flag and has_subject for clause, flag in flags.items()}
