"""How each group's query changes the general scores of its sentences."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Floats, Ints
from textsum.summarization.sentence_matrix import SentenceMatrix
lazy from textsum.summarization.query.explanation import describe_matches
lazy from textsum.summarization.query.relevance import Relevance

# With these, the general score still orders the sentences that are unrelated to the query.
_MIN_WEIGHT, _MIN_GENERALITY = 1e-5, 0.03
# In prose the general score depends much on position, which says little about a query.
_MAX_PROSE_GENERALITY = 0.6


class QueryFocus(NamedTuple):
    """A sentence's score is its weight times its general score to the power of `generality`."""

    weights: Floats
    """For each sentence, from 0 to 1. All are 1 in a group without a query or a match."""
    generality: Floats
    """For each group, from near 0 for a narrow question up to 1 for a broad one or none."""
    has_match: Bools
    """For each group, whether it has a query that matches one of its sentences."""
    is_off_topic: Bools
    """For each sentence, whether it matches too little to be worth part of a length budget."""
    describe: Callable[[Ints], list[list[str]]]
    """Returns what matched, for each of the given sentences."""


def compute_query_focus(matrix: SentenceMatrix) -> QueryFocus:
    groups = matrix.groups
    if not any(matrix.queries):
        return QueryFocus(
            np.ones(groups.item_count),
            np.ones(len(groups)),
            np.zeros(len(groups), bool),
            np.zeros(groups.item_count, bool),
            lambda rows: [[]] * len(rows),
        )
    relevance = Relevance(matrix)
    is_focused = groups.repeat_values(relevance.has_match)
    generality = relevance.breadth * np.where(matrix.is_conversation, 1, _MAX_PROSE_GENERALITY)
    return QueryFocus(
        np.where(is_focused, np.maximum(relevance.compute_weights(), _MIN_WEIGHT), 1),
        np.where(relevance.has_match, np.maximum(generality, _MIN_GENERALITY), 1),
        relevance.has_match,
        is_focused & ~relevance.find_relevant(),
        partial(describe_matches, relevance),
    )
