"""Continuous LexRank (Erkan and Radev 2004): PageRank over the TF-IDF cosines of sentences.

As in the paper, each sentence is linked to itself. The idf comes from the text's own sentences,
and scores average 1 instead of summing to 1.
"""

from textsum.summarization.options import SummaryOptions
from textsum.summarization.pagerank import compute_pagerank
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix


def score_by_lexrank(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    normalized = matrix.compute_tfidf(options.weighting).normalize_rows()
    scores = compute_pagerank(
        lambda ranks: normalized.dot(normalized.transposed_dot(ranks)), matrix.groups
    )
    return SentenceScores(
        scores, describe_values("{:.2f} times as central as the average sentence", scores)
    )
