"""Selects each group's keywords from its scored phrases, without near-duplicates."""

import numpy as np

from textsum.analyses.keywords.aliases import NO_ALIAS
from textsum.analyses.keywords.content_words import ContentWords
from textsum.analyses.keywords.phrases import Phrases
from textsum.arrays import (
    Bools,
    Floats,
    Ints,
    Partition,
    find_equal_runs,
    intern_items,
    round_scores,
)
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray

_ALIAS_FACTOR = 1.05
# The fraction of a phrase's occurrences inside a longer phrase at which it is dropped: if the
# longer one is better, and if that is worse but has `_MIN_SCORE_RATIO` of its score.
_MAX_SHARE_IN_BETTER, _MAX_SHARE_IN_WORSE = 0.6, 0.9
_MIN_SCORE_RATIO = 0.6
# The factor for each better keyword that shares stems: all of this phrase's, all of its own,
# `_MIN_OVERLAP` of the shorter one's, or fewer.
_INNER_FACTOR, _OUTER_FACTOR, _OVERLAP_FACTOR, _SHARED_STEM_FACTOR = 0.45, 0.75, 0.3, 0.9
_MIN_OVERLAP = 0.6
_MAX_COMPARISONS = 100  # for each stem of a phrase; keeps the work linear in `top`


def select_keywords(
    words: ContentWords, phrases: Phrases, scores: Floats, aliases: Ints, top: int
) -> tuple[Ints, Floats]:
    """Return the `top` phrases of each group, best first, and their discounted scores."""
    # A phrase stands for its alias, so it has at least the alias's score and count.
    has_alias, counts = aliases != NO_ALIAS, phrases.occurrences.lengths
    scores = np.maximum(scores, _ALIAS_FACTOR * scores[aliases] * has_alias)
    counts = np.maximum(counts, counts[aliases] * has_alias)
    shortlist = np.flatnonzero(scores > 0)
    shortlist = shortlist[
        _rank(words, phrases, shortlist, scores[shortlist], 6 * max(top, 10) + 40)
    ]
    stems = _find_stems(words, phrases, shortlist, aliases[shortlist])
    group_ids = words.group_ids[phrases.first_starts[shortlist]]
    scores = _discount_overlaps(stems, group_ids, scores[shortlist], counts[shortlist])
    shortlist, scores = shortlist[scores > 0], scores[scores > 0]
    selected = _rank(words, phrases, shortlist, scores, top)
    return shortlist[selected], scores[selected]


def _discount_overlaps(stems: CsrMatrix, group_ids: Ints, scores: Floats, counts: Ints) -> Floats:
    """Return the `scores` of ranked phrases, lowered for redundancy, or 0 for a duplicate."""
    better, worse, shared = _find_overlaps(stems, group_ids)
    sizes = stems.rows.lengths
    is_inner, is_outer = shared == sizes[worse], shared == sizes[better]
    is_fragment = is_outer & ~is_inner & (counts[worse] >= _MAX_SHARE_IN_WORSE * counts[better])
    is_fragment &= scores[worse] >= _MIN_SCORE_RATIO * scores[better]
    is_eligible = np.bincount(better[is_fragment], minlength=len(scores)) == 0
    is_duplicate = is_inner & (is_outer | (counts[better] >= _MAX_SHARE_IN_BETTER * counts[worse]))
    is_retained = _drop_duplicates(is_eligible, better[is_duplicate], worse[is_duplicate])
    factors = np.select(
        [is_inner, is_outer, shared >= _MIN_OVERLAP * np.minimum(sizes[better], sizes[worse])],
        [_INNER_FACTOR, _OUTER_FACTOR, _OVERLAP_FACTOR],
        _SHARED_STEM_FACTOR,
    )
    log_factors = np.bincount(worse, np.log(factors) * is_retained[better], len(scores))
    discounted: Floats = scores * np.exp(log_factors) * is_retained
    return discounted


def _rank(
    words: ContentWords, phrases: Phrases, candidates: Ints, scores: Floats, limit: int
) -> Ints:
    """Return the indices of each group's best `candidates`. Ties go to the earlier phrase."""
    starts = phrases.first_starts[candidates]
    order = starts.argsort(kind="stable")
    groups = find_equal_runs(words.group_ids[starts[order]])
    return order[groups.select_top_items(round_scores(scores[order]), min(limit, len(order)))]


def _find_stems(
    words: ContentWords, phrases: Phrases, candidates: Ints, aliases: Ints
) -> CsrMatrix:
    """Return a row for each candidate, with the stems of its words' parts and of its alias."""
    members, rows = phrases.members.take_rows(candidates)
    alias_words = phrases.first_starts[np.where(aliases == NO_ALIAS, candidates, aliases)]
    members = np.insert(members, rows.starts, alias_words)
    term_ids, inverse = np.unique(words.term_ids[members], return_inverse=True)
    parts = [words.vocabulary.find_stems(term_id) for term_id in term_ids.tolist()]
    stems, stem_ids = intern_items([part for term_parts in parts for part in term_parts])
    stems_by_term = RaggedArray(stem_ids, Partition.from_lengths(list(map(len, parts))))
    terms = RaggedArray(inverse, Partition.from_lengths(rows.lengths + 1))
    return CsrMatrix.from_token_ids(terms.expand_ids(stems_by_term), len(stems))


def _find_overlaps(stems: CsrMatrix, group_ids: Ints) -> tuple[Ints, Ints, Ints]:
    """Return the pairs of a group's rows that share columns, the earlier first, and how many."""
    keys = stems.rows.repeat_values(group_ids.astype(np.int64)) << 32 | stems.columns
    order = keys.argsort(kind="stable")
    rows, postings = stems.rows.get_row_ids()[order], find_equal_runs(keys[order])
    earlier = Partition.from_lengths(postings.get_positions().clip(max=_MAX_COMPARISONS))
    better = rows[
        earlier.repeat_values(postings.repeat_values(postings.starts)) + earlier.get_positions()
    ]
    pairs, shared = np.unique(better << 32 | earlier.repeat_values(rows), return_counts=True)
    return pairs >> 32, pairs & 0xFFFFFFFF, shared


def _drop_duplicates(is_eligible: Bools, better: Ints, worse: Ints) -> Bools:
    """Return which eligible phrases duplicate no better phrase that is itself retained."""
    is_retained = is_eligible
    while True:
        updated = is_eligible & (np.bincount(worse, is_retained[better], len(is_eligible)) == 0)
        if np.array_equal(updated, is_retained):
            return is_retained
        is_retained = updated
