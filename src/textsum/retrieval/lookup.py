"""Resolves the words that a user typed to terms of the corpus."""

from collections.abc import Iterable
lazy from difflib import get_close_matches

import numpy as np

from textsum.arrays import Ints, select_top_indices
from textsum.errors import InputError, OptionError
from textsum.retrieval.document_term_matrix import END_MARKER, START_MARKER, DocumentTermMatrix

type Words = str | Iterable[str]

_SUGGESTION_COUNT, _MIN_SUGGESTION_SIMILARITY = 5, 0.7


def resolve_words(term_matrix: DocumentTermMatrix, words: Words) -> Ints:
    """Return the ascending ids of the terms of `words`, each of which must be in the corpus."""
    all_ids = []
    for word in [words] if isinstance(words, str) else words:
        term_ids = term_matrix.find_term_ids(analyze_word(term_matrix, word))
        if not len(term_ids) or term_ids.min() < 0:
            raise InputError(_describe_unknown_word(term_matrix, word))
        all_ids += term_ids.tolist()
    return np.unique(np.array(all_ids, np.int64))


def analyze_word(term_matrix: DocumentTermMatrix, word: str) -> list[str]:
    """Return the terms of `word`: none for a stop word, and two for `rust-proof`."""
    if not isinstance(word, str) or not word.strip():
        raise OptionError(f"expected a word to look up, not {word!r}")
    if word in (START_MARKER, END_MARKER):
        return [word]
    analyzer, languages = term_matrix.corpus.config.analyzer, term_matrix.corpus.sentences.languages
    analyses = [analyzer.extract_terms(word, language) for language in languages]
    # The unanalyzed word comes last: it finds a stem that was copied from a table.
    for terms in [*analyses, [word]]:
        if terms and term_matrix.find_term_ids(terms).min() >= 0:
            return terms
    return analyses[0]


def _describe_unknown_word(term_matrix: DocumentTermMatrix, word: str) -> str:
    terms, vocabulary = analyze_word(term_matrix, word), term_matrix.terms
    if not terms and any(map(str.isalnum, word)):
        return f"{word!r} is a stop word and is not counted; use `stopwords='none'` to count it"
    if not vocabulary:
        return f"unknown term {word!r}; the text has no terms"
    key = " ".join(terms) or word
    if similar := get_close_matches(key, vocabulary, _SUGGESTION_COUNT, _MIN_SUGGESTION_SIMILARITY):
        return f"unknown term {word!r}; the closest in the text: {', '.join(similar)}"
    top_ids = select_top_indices(term_matrix.counts.sum_columns(), _SUGGESTION_COUNT)
    listed = ", ".join(vocabulary[term_id] for term_id in top_ids)
    return f"unknown term {word!r}; the commonest in the text: {listed}"
