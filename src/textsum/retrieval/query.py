"""Parses queries into terms, stop words and quoted phrases."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from textsum.language.registry import Language
from textsum.retrieval.question_words import QuestionKind, classify_question_words
from textsum.tokenization.analyzer import Analyzer
from textsum.tokenization.tokens import TokenKind, Tokens

# A mark after a digit or a Latin letter, as in 5" pipe, opens no phrase.
_PHRASE_PATTERN = r'(?<![0-9A-Za-z])["“”„«»＂「]([^"“”„«»＂「」]+)["“”«»＂」](?![0-9A-Za-z])'


class ClauseKind(IntEnum):
    TERM = 0
    STOP_WORD = 1
    PHRASE = 2


class Clause(NamedTuple):
    """One thing that a query asks to match."""

    text: str
    """A term, a normalized stop word, or a phrase as typed."""
    kind: ClauseKind
    language: Language


class Query(NamedTuple):
    words: list[Clause]
    """In order and with repeats, including the words inside phrases."""
    question_kinds: list[QuestionKind]
    """One for each of `words`."""
    phrases: list[Clause]


def parse_queries(
    requests: Sequence[tuple[str, Sequence[Language]]], analyzer: Analyzer
) -> list[Query]:
    """Parse each text in each of its languages. A later language adds only its new words."""
    parts = [(each, [" ".join(text.split())]) for text, languages in requests for each in languages]
    analyses = _iter_analyses(analyzer.tokenize(parts), [language for language, _ in parts])
    queries = []
    for text, languages in requests:
        phrases = [Clause(each, ClauseKind.PHRASE, languages[0]) for each in _find_phrases(text)]
        query = Query([], [], phrases)
        for analysis in islice(analyses, len(languages)):
            earlier = {(word.text, word.kind) for word in query.words}
            for word, question_kind in analysis:
                if (word.text, word.kind) not in earlier:
                    query.words.append(word)
                    query.question_kinds.append(question_kind)
        queries.append(query)
    return queries


def _find_phrases(text: str) -> list[str]:
    phrases = (" ".join(phrase.split()) for phrase in re.findall(_PHRASE_PATTERN, text))
    return [phrase for phrase in dict.fromkeys(phrases) if any(map(str.isalnum, phrase))]


def _iter_analyses(
    tokens: Tokens, languages: list[Language]
) -> Iterator[Iterator[tuple[Clause, QuestionKind]]]:
    lexicon, all_entries = tokens.lexicon, tokens.words.ids.tolist()
    term_ids, kinds = lexicon.term_ids.tolist(), lexicon.kinds.tolist()
    for span, language in zip(tokens.words.rows, languages, strict=True):
        entries = [e for e in all_entries[span] if kinds[e] in (TokenKind.CONTENT, TokenKind.STOP)]
        normalized = [lexicon.normalized[entry] for entry in entries]
        clauses = [
            Clause(lexicon.terms[term_ids[entry]], ClauseKind.TERM, language)
            if term_ids[entry] >= 0
            else Clause(word, ClauseKind.STOP_WORD, language)
            for entry, word in zip(entries, normalized, strict=True)
        ]
        yield zip(clauses, classify_question_words(normalized, language), strict=True)
