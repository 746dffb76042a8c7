"""SumBasic (Nenkova and Vanderwende 2005): the mean probability of a sentence's terms.

Each selection holds the most probable term, and then its terms' probabilities are squared. If no
sentence that is left holds that term, the best of the others is selected.
"""

import numpy as np

from textsum.arrays import Floats, Ints, divide_or_zero
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores, describe_values
from textsum.summarization.sentence_matrix import SentenceMatrix


def score_by_sumbasic(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    counts, vocabularies = matrix.counts, matrix.vocabularies
    lengths = counts.sum_rows()
    probabilities = matrix.compute_term_probabilities()
    scores = divide_or_zero(counts.dot(probabilities), lengths)

    def rescore(selected: Ints) -> Floats:
        probabilities[counts.take_rows(selected).columns] **= 2
        is_top = np.zeros(counts.column_count)
        is_top[vocabularies.select_top_items(probabilities, 1)] = 1
        # No mean probability is above 1, so holding the top term comes first.
        return divide_or_zero(counts.dot(probabilities), lengths) + (counts.dot(is_top) > 0)

    return SentenceScores(
        scores, describe_values("its terms have a mean probability of {:.3f}", scores), rescore
    )
