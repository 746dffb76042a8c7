"""Matches the words of queries against a lexicon, and locates the matches in the text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from textsum.arrays import Ints, Partition
from textsum.arrays.ragged import RaggedArray
from textsum.retrieval.query import Clause, ClauseKind
from textsum.tokenization.analyzer import Analyzer, stem_words
from textsum.tokenization.tokens import Lexicon, TokenKind, Tokens

_IDENTIFIER_BOUNDARY = r"(?<=[^\W\d])[._]+|[._]+(?=[^\W\d])|(?<=[a-z])(?=[A-Z])"
_MAX_IDENTIFIER_PARTS = 16


def match_words(lexicon: Lexicon, clauses: Sequence[Clause]) -> tuple[Ints, Ints]:
    """Return the pairs of a lexicon entry and a clause that are the same term or stop word."""
    clause_ids: defaultdict[tuple[str, ClauseKind], list[int]] = defaultdict(list)
    for index, clause in enumerate(clauses):
        clause_ids[clause.text, clause.kind].append(index)
    texts = {clause.text for clause in clauses}
    is_queried = np.fromiter(map(texts.__contains__, [*lexicon.terms, None]), bool)
    keys = {
        entry: (lexicon.terms[lexicon.term_ids[entry]], ClauseKind.TERM)
        for entry in np.flatnonzero(is_queried[lexicon.term_ids]).tolist()
    }
    for entry in np.flatnonzero(lexicon.kinds == TokenKind.STOP).tolist():
        keys[entry] = lexicon.normalized[entry], ClauseKind.STOP_WORD
    return _to_arrays([(e, index) for e, key in keys.items() for index in clause_ids.get(key, ())])


def match_identifier_parts(
    lexicon: Lexicon, clauses: Sequence[Clause], analyzer: Analyzer
) -> tuple[Ints, Ints]:
    """Return the pairs of an entry such as `db.create_table` and a term that is part of it."""
    clause_ids = {clause.text: index for index, clause in enumerate(clauses)}
    # A stemmer may have replaced a term's last letter.
    prefilter = re.compile("|".join(re.escape(term[:-1] or term) for term in clause_ids))
    pairs = []
    for language, span in lexicon.languages if clauses and analyzer.rule == "words" else ():
        for entry, word in enumerate(lexicon.normalized[span], span.start):
            if prefilter.search(word) and lexicon.term_ids[entry] >= 0:
                parts = list(
                    map(language.normalize_text, _iter_parts(lexicon.surface_forms[entry]))
                )
                terms = {*(stem_words(parts, language) if analyzer.stem and parts else parts)}
                terms.discard(lexicon.terms[lexicon.term_ids[entry]])
                pairs += [(entry, clause_ids[term]) for term in terms & clause_ids.keys()]
    return _to_arrays(pairs)


def find_occurrences(tokens: Tokens, entries: Ints, values: Ints) -> RaggedArray:
    """Return, for each text, `values[i]` for each occurrence of the lexicon entry `entries[i]`."""
    lengths = np.bincount(entries, minlength=len(tokens.lexicon.kinds))
    by_entry = RaggedArray(values[entries.argsort(kind="stable")], Partition.from_lengths(lengths))
    by_token = tokens.token_expansions.expand_ids(by_entry)
    # Few tokens match, and dropping the others is faster than expanding them to nothing.
    matching_ids = np.where(by_token.rows.lengths > 0, np.arange(len(by_token.rows)), -1)
    return tokens.token_ids.map_ids(matching_ids.astype(np.int32)).expand_ids(by_token)


def _iter_parts(word: str) -> Iterator[str]:
    """Yield every run of consecutive parts of an identifier, and nothing for another word."""
    boundaries = [match.span() for match in re.finditer(_IDENTIFIER_BOUNDARY, word)]
    if boundaries:
        spans = [(0, 0), *boundaries[:_MAX_IDENTIFIER_PARTS], (len(word), len(word))]
        yield from (word[start:stop] for (_, start), (stop, _) in combinations(spans, 2))


def _to_arrays(pairs: list[tuple[int, int]]) -> tuple[Ints, Ints]:
    entries, clause_ids = np.array(pairs, np.int32).reshape(-1, 2).T
    return entries, clause_ids
