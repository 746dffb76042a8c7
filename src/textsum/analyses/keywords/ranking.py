"""From running text to ranked keywords: candidates, features, scores, selection."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from textsum.analyses.keywords.aliases import NO_ALIAS, find_aliases
from textsum.analyses.keywords.content_words import ContentWords
from textsum.analyses.keywords.features import Features, compute_features
from textsum.analyses.keywords.phrases import Phrases, find_phrases
from textsum.analyses.keywords.running_text import RunningText
from textsum.analyses.keywords.selection import select_keywords
from textsum.analyses.keywords.surface_forms import find_surface_forms
from textsum.analyses.keywords.term_statistics import TermStatistics
from textsum.analyses.keywords.word_usage import WordUsage
from textsum.arrays import Bools, Floats, Ints, sum_features

WEIGHTS_PATH = Path(__file__).with_name("weights.json")
DEFAULT_MAX_WORDS = 5
_MAX_MALFORMED_SHARE = 0.5


class Keywords(NamedTuple):
    """Group by group, best first."""

    group_ids: Ints
    texts: list[str]
    scores: Floats


class Candidates(NamedTuple):
    words: ContentWords
    phrases: Phrases
    aliases: Ints
    features: Features

    def select(self, weights: dict[str, float], top: int) -> Keywords:
        words, phrases, features = self.words, self.phrases, self.features
        log_scores = sum_features(features, weights)
        group_ids = words.group_ids[phrases.first_starts]
        scores = np.where(_find_exclusions(features, group_ids), 0, np.exp(log_scores))
        selected, scores = select_keywords(words, phrases, scores, self.aliases, top)
        return Keywords(group_ids[selected], find_surface_forms(words, phrases, selected), scores)


def _find_exclusions(features: Features, group_ids: Ints) -> Bools:
    """Return which candidates are no keywords, whatever their scores."""
    # A non-topical word is a keyword only in a group that has no other candidate.
    has_topic = np.isin(group_ids, group_ids[~features["non_topical"]])
    # Phrases such as "ferry returned", and "new ferry" unless it recurs.
    malformed_shares = (
        features["ends_in_modifier"] + features["starts_vaguely"] * features["seen_once"]
    )
    is_malformed = malformed_shares - features["name"] > _MAX_MALFORMED_SHARE
    return np.where(features["phrase"], is_malformed, features["non_topical"] & has_topic)


def iter_candidates(
    text: RunningText, statistics: TermStatistics, max_words: int
) -> Iterator[Candidates]:
    """Yield the candidates of a few groups at a time, which bounds the memory."""
    usage = WordUsage.from_text(text)
    for groups, _, _ in text.groups.iter_blocks():
        words = ContentWords(text, statistics, groups)
        phrases = find_phrases(words, max_words)
        aliases = find_aliases(words, phrases)
        features = compute_features(words, phrases, usage)
        yield Candidates(words, phrases, aliases, features | {"has_alias": aliases != NO_ALIAS})


def rank_keywords(
    text: RunningText, statistics: TermStatistics, top: int, max_words: int
) -> Keywords:
    blocks = [
        block.select(load_weights(), top) for block in iter_candidates(text, statistics, max_words)
    ]
    return Keywords(
        np.concatenate([block.group_ids for block in blocks]),
        [keyword for block in blocks for keyword in block.texts],
        np.concatenate([block.scores for block in blocks]),
    )


@cache
def load_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_PATH.read_bytes())
    return weights
