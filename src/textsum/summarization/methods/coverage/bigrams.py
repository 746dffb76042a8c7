"""Pairs of adjacent words."""

from typing import NamedTuple, Self

import numpy as np

from textsum.arrays import Ints, find_equal_runs
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.summarization.methods.coverage.token_table import TokenTable


class Bigrams(NamedTuple):
    counts: CsrMatrix
    """A row for each sentence, and a column for each distinct bigram of each group."""
    frequencies: Ints
    left_columns: Ints
    """The unigram column of each bigram's first word."""
    right_columns: Ints
    first_sentences: Ints

    @classmethod
    def from_tokens(cls, tokens: TokenTable) -> Self:
        right_tokens = np.flatnonzero(tokens.sentence_ids[1:] == tokens.sentence_ids[:-1]) + 1
        left, right = tokens.columns.take(right_tokens - 1), tokens.columns.take(right_tokens)
        keys = left.astype(np.int64) << 32 | right
        order = keys.argsort()
        runs = find_equal_runs(keys.take(order))
        columns = np.empty(len(keys), np.int32)
        columns[order] = runs.get_row_ids()
        first_indices = np.full(len(runs), len(keys))
        np.minimum.at(first_indices, columns, np.arange(len(keys)))
        sentences = tokens.sentences.filter_items(right_tokens)
        return cls(
            CsrMatrix.from_token_ids(RaggedArray(columns, sentences), len(runs)),
            runs.lengths,
            left.take(first_indices),
            right.take(first_indices),
            tokens.sentence_ids.take(right_tokens.take(first_indices)),
        )
