"""TextRank (Mihalcea and Tarau 2004): PageRank over the terms that sentences share.

A link weighs |Si ∩ Sj| / (ln |Si| + ln |Sj|), where a length counts terms. Between two sentences
of one term the paper divides by 0; here the divisor is 1. The divisor depends on lengths alone,
so it is applied to sums by length, never to pairs of sentences.
"""

import numpy as np

from textsum.arrays import Floats
from textsum.summarization.options import SummaryOptions
from textsum.summarization.pagerank import compute_pagerank
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix


def score_by_textrank(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    counts = matrix.counts
    lengths, length_ids = np.unique(np.maximum(counts.sum_rows(), 1), return_inverse=True)
    divisors = np.add.outer(np.log(lengths), np.log(lengths))
    factors = 1 / np.where(divisors > 0, divisors, 1)

    is_shared = counts.count_document_frequencies() > 1
    shared = counts.filter_entries(np.flatnonzero(is_shared[counts.columns]))
    self_links = shared.rows.lengths * factors[length_ids, length_ids]
    postings = shared.transpose().take_rows(np.flatnonzero(is_shared))
    blocks = [
        (
            items,
            terms.get_row_ids() * len(lengths) + length_ids[postings.columns[items]],
            len(terms),
        )
        for _, items, terms in postings.rows.iter_blocks(1 << 13)
    ]

    def multiply_adjacency(ranks: Floats) -> Floats:
        result: Floats = -self_links * ranks
        for items, cells, term_count in blocks:
            sentences = postings.columns[items]
            by_length = np.bincount(cells, ranks[sentences], term_count * len(lengths))
            np.add.at(
                result,
                sentences,
                (by_length.reshape(term_count, len(lengths)) @ factors).take(cells),
            )
        return result

    scores = compute_pagerank(multiply_adjacency, matrix.groups)
    return SentenceScores(
        scores, describe_values("shares {} terms with the other sentences", shared.rows.lengths)
    )
