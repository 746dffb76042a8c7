"""Luhn (1958): a sentence's best cluster of significant words, as significant² / length.

Words of a cluster have at most four others between them. The paper leaves open which words are
significant; here, terms that occur at least twice and at least as often as the text's mean term.
"""

import numpy as np

from textsum.arrays import Partition
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix
from textsum.tokenization.tokens import TokenKind

MAX_GAP_WORDS = 4


def score_by_luhn(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    tokens, vocabularies = matrix.corpus.tokens, matrix.vocabularies
    min_frequencies = np.maximum(vocabularies.mean(matrix.frequencies), 2)
    is_significant = matrix.frequencies >= vocabularies.repeat_values(min_frequencies)

    kinds = tokens.lexicon.kinds
    words = tokens.map_words(np.where(kinds == TokenKind.PUNCTUATION, -1, kinds).astype(np.int8))
    columns = matrix.index_terms()[0].columns
    positions = np.flatnonzero(words.ids == TokenKind.CONTENT)[is_significant[columns]]

    sentences = words.rows.filter_items(positions)
    starts_cluster = np.append(np.diff(positions, prepend=0) > MAX_GAP_WORDS + 1, True)
    starts_cluster[sentences.offsets] = True
    clusters = Partition(np.flatnonzero(starts_cluster))
    spans = positions[clusters.offsets[1:] - 1] - positions[clusters.starts] + 1
    scores = sentences.filter_items(clusters.starts).max(clusters.lengths**2 / spans)
    return SentenceScores(scores, describe_values("holds {} frequent words", sentences.lengths))
