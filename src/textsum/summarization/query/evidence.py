"""Sums, for each sentence, the weights of the query's terms in it, before it and around it."""

from typing import NamedTuple

import numpy as np

from textsum.arrays import Floats, Ints, Partition, find_equal_runs, round_scores
from textsum.retrieval.query import ClauseKind
from textsum.retrieval.ranking import compute_bm25_idf
from textsum.summarization.query.clause_table import ClauseTable, Hits
from textsum.summarization.query.discourse import Discourse
from textsum.summarization.query.labels import Labels

_IDF_EXPONENT = 1.2
_QUESTION_WORD_WEIGHT, _STOP_WORD_WEIGHT, _REPEAT_WEIGHT = 0.05, 0.55, 0.15
_LABEL_STRENGTH = 0.7
# The share of an earlier match that a sentence inherits for a term that it lacks.
_INHERITANCE, _ANAPHORIC_INHERITANCE = 0.45, 0.6
_MAX_TERM_COUNT = 64


class Evidence(NamedTuple):
    direct: Floats
    """From terms in the sentence or its label."""
    inherited: Floats
    """From the other terms, where earlier sentences have them."""
    nearby: Floats
    """From terms in the sentence's passage."""
    wording: Floats
    """From stop words and repeated terms."""


def sum_evidence(
    clauses: ClauseTable,
    hits: Hits,
    labels: Labels,
    label_hits: Hits,
    discourse: Discourse,
    groups: Partition,
) -> Evidence:
    row_count, slot_count = groups.item_count, len(clauses.kinds)
    rows, slots, strengths, counts = _merge_hits(hits, slot_count)
    label_ids, label_slots, label_strengths, _ = _merge_hits(label_hits, slot_count)
    label_strengths *= _LABEL_STRENGTH
    label_sizes = np.bincount(labels.label_ids)[label_ids]
    df = np.bincount(slots, strengths**2, slot_count).astype(np.float64)
    df += np.bincount(label_slots, label_strengths**2 * label_sizes, slot_count)
    weights = _weigh_slots(clauses, df, groups.lengths[clauses.group_ids])

    is_stop_word = clauses.kinds == ClauseKind.STOP_WORD
    repeats = _REPEAT_WEIGHT * np.log1p(counts - strengths)
    extras = weights[slots] * np.where(is_stop_word[slots], _STOP_WORD_WEIGHT, repeats)
    direct, inherited, nearby = np.zeros((3, row_count))
    # Pass `i` takes the term of rank `i` of every group, so memory does not grow with the query.
    ranks = _rank_terms(clauses.groups, np.where(is_stop_word | (df == 0), 0, weights))
    hit_ranks, label_ranks = ranks[slots], ranks[label_slots]
    for rank in range(min(int(ranks.max(initial=-1)) + 1, _MAX_TERM_COUNT)):
        own, by_label = np.zeros(row_count), np.zeros(labels.count)
        own[rows[hit_ranks == rank]] = strengths[hit_ranks == rank]
        by_label[label_ids[label_ranks == rank]] = label_strengths[label_ranks == rank]
        weight = groups.repeat_values(clauses.groups.max(weights * (ranks == rank)))
        preceding, surrounding = discourse.spread_matches(own)
        own = np.maximum(own, by_label.take(labels.label_ids))
        direct += weight * own
        inherited += weight * (1 - own) * preceding
        nearby += weight * np.maximum(surrounding, own)
    inherited *= np.where(discourse.is_anaphoric, _ANAPHORIC_INHERITANCE, _INHERITANCE)
    wording = np.bincount(rows, extras, row_count).astype(np.float64)
    return Evidence(direct, inherited, nearby, wording)


def _merge_hits(hits: Hits, slot_count: int) -> tuple[Ints, Ints, Floats, Floats]:
    """Return each distinct row and slot, its strongest match, and the sum of its matches."""
    keys = hits.rows * slot_count + hits.slots
    order = keys.argsort(kind="stable")
    runs, strengths = find_equal_runs(keys[order]), hits.strengths[order]
    first_hits, totals = order[runs.starts], runs.sum(strengths * hits.counts[order])
    return hits.rows[first_hits], hits.slots[first_hits], runs.max(strengths), totals


def _weigh_slots(clauses: ClauseTable, df: Floats, sentence_counts: Ints) -> Floats:
    idf = compute_bm25_idf(sentence_counts, np.minimum(df, sentence_counts))
    return idf**_IDF_EXPONENT * np.where(clauses.is_question_word, _QUESTION_WORD_WEIGHT, 1)


def _rank_terms(groups: Partition, weights: Floats) -> Ints:
    """Return each slot's rank in its group by descending weight, or -1 for the weight 0."""
    ranks = np.empty(len(weights), np.int32)
    ranks[groups.rank_items(round_scores(weights))] = groups.get_positions()
    return np.where(weights > 0, ranks, -1)
