"""Finds sentences that differ only in letter case, spacing and punctuation."""

import numpy as np

from textsum.arrays import Bools, Ints
from textsum.corpus.corpus import Corpus
from textsum.tokenization.tokens import TokenKind


class DuplicateFilter:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._first_rows: dict[tuple[int, str], int] = {}

    def find_duplicates(self, rows: Ints) -> Bools:
        """Return whether each of `rows` repeats a sentence of its group that was passed earlier."""
        group_ids = self._corpus.groups.locate_items(rows)[0].tolist()
        keys = zip(group_ids, self._normalize_texts(rows), strict=True)
        first_rows = map(self._first_rows.setdefault, keys, rows.tolist(), strict=True)
        is_duplicate: Bools = np.fromiter(first_rows, np.int64, len(rows)) != rows
        return is_duplicate

    def _normalize_texts(self, rows: Ints) -> list[str]:
        texts, tokens = self._corpus.sentences.texts, self._corpus.tokens
        entries, sentences = tokens.get_words(rows)
        word_indices = np.flatnonzero(tokens.lexicon.kinds[entries] != TokenKind.PUNCTUATION)
        words = list(map(tokens.lexicon.normalized.__getitem__, entries[word_indices].tolist()))
        spans = enumerate(sentences.filter_items(word_indices))
        return [" ".join(words[span]) or texts.get_texts(rows[i : i + 1])[0] for i, span in spans]
