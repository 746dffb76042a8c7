"""Matches inflected and compound forms that a stemmer misses, by character n-grams of words."""

import re
from collections.abc import Sequence
from enum import IntFlag
from itertools import takewhile
from operator import eq
from typing import NamedTuple

import numpy as np

from textsum.arrays import Floats, Ints, Partition
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.language.registry import Trait
from textsum.retrieval.query import Clause, ClauseKind
from textsum.tokenization.tokens import Lexicon

_FIRST_IDEOGRAPH = 0x2E80
_MIN_SIMILARITY = 0.3
_QUERY_LENGTH_WEIGHT = 0.8  # the Tversky index: a longer term, such as a compound, loses little
_MIN_PART_LETTERS = 4


class Coverage(IntFlag):
    """The parts of a query term that a term of the text accounts for by more than resemblance."""

    NONE = 0
    START = 1
    END = 2
    WHOLE = 3


class Variants(NamedTuple):
    entries: Ints
    clause_ids: Ints
    similarities: Floats
    coverages: Ints


def find_variants(lexicon: Lexicon, clauses: Sequence[Clause]) -> Variants:
    """Return the pairs of a content word and a different, similar term of `clauses`.

    Words are compared unstemmed, since a stemmer cuts `breakwater` shorter than `water`."""
    texts = [clause.text if _has_variants(clause) else "" for clause in clauses]
    entries, clause_ids, similarities = _join_by_ngrams(lexicon.normalized, texts)
    indices, coverages = [], []
    columns = (entries.tolist(), lexicon.term_ids[entries].tolist(), clause_ids.tolist())
    for index, (entry, term_id, clause_id) in enumerate(zip(*columns, strict=True)):
        if term_id >= 0 and (term := lexicon.terms[term_id]) != texts[clause_id]:
            indices.append(index)
            coverages.append(_get_coverage(clauses[clause_id], lexicon.normalized[entry], term))
    return Variants(
        entries[indices], clause_ids[indices], similarities[indices], np.array(coverages, np.int8)
    )


def _join_by_ngrams(words: list[str], terms: list[str]) -> tuple[Ints, Ints, Floats]:
    """Return the indices of each similar word and term, and their similarity."""
    word_grams, term_grams = _extract_ngrams(words), _extract_ngrams(terms)
    vocabulary = np.append(np.unique(term_grams.ids), np.iinfo(np.int64).max)
    postings = _index_ngrams(term_grams, vocabulary).transpose()
    present = _index_ngrams(word_grams, vocabulary)
    candidates = RaggedArray(present.columns, present.rows).expand_ids(
        RaggedArray(postings.columns, postings.rows)
    )
    shared = CsrMatrix.from_token_ids(candidates, len(terms))
    word_ids, term_ids = shared.rows.get_row_ids(), shared.columns
    sizes = _QUERY_LENGTH_WEIGHT * term_grams.rows.lengths[term_ids]
    sizes += (1 - _QUERY_LENGTH_WEIGHT) * word_grams.rows.lengths[word_ids]
    similarities = shared.values / sizes
    is_similar = similarities >= _MIN_SIMILARITY
    return word_ids[is_similar], term_ids[is_similar], similarities[is_similar]


def _has_variants(clause: Clause) -> bool:
    is_word = clause.kind == ClauseKind.TERM and clause.text[:1].isalpha()
    return is_word and Trait.SPACED_SYLLABLES not in clause.language.traits


def _extract_ngrams(terms: list[str]) -> RaggedArray:
    """Return one n-gram for each character: its trigram, or an ideograph itself."""
    text = "\n".join(["", *terms, ""])
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.int32).astype(np.int64)
    is_character = codes[1:-1] != ord("\n")
    codes[(codes == ord(".")) | (codes == ord("_"))] = ord("\n")
    centers = codes[1:-1]
    trigrams = codes[:-2] << 42 | centers << 21 | codes[2:]
    ngrams = np.where(centers >= _FIRST_IDEOGRAPH, centers, trigrams)[is_character]
    return RaggedArray(ngrams, Partition.from_lengths(np.fromiter(map(len, terms), np.int64)))


def _index_ngrams(ngrams: RaggedArray, vocabulary: Ints) -> CsrMatrix:
    """Count the n-grams that are in the sorted `vocabulary`, whose last item is a sentinel."""
    ids = vocabulary.searchsorted(ngrams.ids)
    items = np.flatnonzero(vocabulary[ids] == ngrams.ids)
    indexed = RaggedArray(ids[items], ngrams.rows.filter_items(items))
    return CsrMatrix.from_token_ids(indexed, len(vocabulary))


def _get_coverage(clause: Clause, word: str, term: str) -> Coverage:
    query_term, is_ideographic = clause.text, ord(clause.text[0]) >= _FIRST_IDEOGRAPH
    if query_term in word and (is_ideographic or _is_compound(clause, word)):
        return Coverage.WHOLE
    if _is_inflection(clause, term):
        return Coverage.WHOLE
    has_parts = is_ideographic or Trait.CLOSED_COMPOUNDS in clause.language.traits
    if not has_parts or len(term) < (2 if is_ideographic else _MIN_PART_LETTERS):
        return Coverage.NONE
    if query_term.startswith(term):
        return Coverage.START
    # The stemmer may have cut the query's last part shorter than `term`.
    stems = (term[:stop] for stop in range(min(_MIN_PART_LETTERS, len(term)), len(term) + 1))
    return Coverage.END if query_term.endswith(tuple(stems)) else Coverage.NONE


def _is_compound(clause: Clause, word: str) -> bool:
    """Where compounds are rare, a short word inside a longer one is a coincidence: rebel-lion."""
    part, is_rare = clause.text, Trait.CLOSED_COMPOUNDS not in clause.language.traits
    min_letters = _MIN_PART_LETTERS + is_rare
    is_long = len(part) >= min_letters and len(word) - len(part) >= min_letters - 1
    is_aligned = not is_rare or word.startswith(part) or word.endswith(part)
    return (is_long and is_aligned) or part in re.split("[._]", word)


def _is_inflection(clause: Clause, term: str) -> bool:
    """Whether the terms differ by one short affix. A stemmer leaves less to allow for."""
    query_term, language = clause.text, clause.language
    if query_term[0] != term[0] and language.stemmer:
        return False
    shorter, longer = sorted((query_term, term), key=len)
    prefix_length = sum(takewhile(bool, map(eq, shorter, longer, strict=False)))
    shared = len(shorter) if shorter in longer else prefix_length
    if language.stemmer is None:
        return shared >= max(3, 0.6 * len(longer), len(longer) - 3)
    is_close = shared >= 5 and len(shorter) + len(longer) - 2 * shared <= 2
    return is_close and Trait.FEW_INFLECTIONS not in language.traits
