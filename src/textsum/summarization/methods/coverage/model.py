"""From features and weights to each sentence's marginal gain for the summary so far."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from textsum.arrays import Array, Bools, Floats, Ints, divide_or_zero, sum_features
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.bigrams import Bigrams
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.diversity import build_facets
from textsum.summarization.methods.coverage.genres import compute_genre_memberships
from textsum.summarization.methods.coverage.ngram_features import (
    Features,
    build_bigram_features,
    build_unigram_features,
)
from textsum.summarization.methods.coverage.sentence_features import build_sentence_features
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

type Weights = dict[str, dict[str, float]]

WEIGHTS_PATH = Path(__file__).with_name("weights.json")
_MAX_PROBABILITY = 0.999
# People hardly write a shorter summary, even of one sentence.
_MIN_REFERENCE_WORDS = 24
# A sentence with a smaller fraction of new terms is mostly a repetition: in plain prose, and in a
# structured text.
_MIN_NOVELTIES = (0.4, 0.6)
# In a structured text, the best sentences all name its subject, so they keep this much of their
# matches. Otherwise any aside that has only new words would overtake them.
_RETAINED_MATCH_FRACTION = 0.7


class FeatureSet:
    def __init__(self, statistics: SentenceStatistics, has_query: Bools) -> None:
        """`has_query` has a value for each group."""
        self.statistics, self.cues = statistics, Cues(statistics.tokens)
        self.bigrams = Bigrams.from_tokens(statistics.tokens)
        self.facets = build_facets(statistics, self.cues)
        self.unigram_features = build_unigram_features(statistics, self.cues)
        self.bigram_features = build_bigram_features(self.bigrams, statistics)
        self.sentence_features = build_sentence_features(statistics, self.cues)
        self.genres = compute_genre_memberships(statistics, has_query)

    def iter_contributions(self, weights: Weights) -> Iterator[tuple[str, Floats]]:
        """Yield a feature's name and what it adds to each log score, for each genre's weights."""
        for genre, memberships in self.genres.items():
            if memberships.any():
                for name, weight in weights[genre].items():
                    yield name, weight * memberships * self.sentence_features[name]()

    def extend_bigram_features(self, unigram_probabilities: Floats) -> Features:
        logarithms, bigrams = np.log(np.maximum(unigram_probabilities, 1e-9)), self.bigrams
        sums = logarithms.take(bigrams.left_columns) + logarithms.take(bigrams.right_columns)
        return {**self.bigram_features, "unigram_probabilities": sums}


class CoverageModel:
    """Holds each group's summary so far."""

    def __init__(self, features: FeatureSet, weights: Weights) -> None:
        self.features, self.weights = features, weights
        statistics, bigrams = features.statistics, features.bigrams
        tokens, structured = statistics.tokens, features.genres["structured"]
        is_allowed = ~tokens.has_flags(flag.USER_STOP)
        probabilities = predict_probabilities(features.unigram_features, weights["unigrams"])
        self.unigram_probabilities = probabilities * is_allowed
        bigram_features = features.extend_bigram_features(self.unigram_probabilities)
        self._bigram_gains = predict_probabilities(bigram_features, weights["bigrams"])
        self._bigram_gains *= is_allowed[bigrams.left_columns] & is_allowed[bigrams.right_columns]
        # A word that a reference has once with probability p is in it n times with p ** n.
        self._unigram_gains = self.unigram_probabilities.copy()
        self._discounted_counts = tokens.counts.with_values(self._discount_counts())
        is_record = statistics.positions.is_record
        # Among records, to repeat a frequent term is to repeat a point.
        by_frequency = is_record[statistics.first_sentences]
        self._new_terms = tokens.has_flags(flag.TERM) * np.where(by_frequency, probabilities, 1)
        self._novelty_scales = divide_or_zero(1, tokens.presence.dot(self._new_terms))
        self._novelty_scales /= np.interp(structured, (0, 1), _MIN_NOVELTIES)
        self._is_selected = np.zeros(len(is_record), bool)

        # As in an F-measure, the divisor also holds the sentence's share of the reference.
        shares = np.maximum(
            statistics.typical_lengths / 2, _MIN_REFERENCE_WORDS / statistics.summary_lengths
        )
        divisors = statistics.lengths + statistics.groups.repeat_values(shares)
        matches = self._sum_matches()
        self.initial_overlaps: Floats = matches / divisors
        self._min_matches = _RETAINED_MATCH_FRACTION * structured * matches
        self._log_factors = -np.log(divisors)
        for _, contributions in features.iter_contributions(weights):
            self._log_factors += contributions

    def compute_scores(self) -> Floats:
        """Return each sentence's expected new matches per word, adjusted by its features."""
        features, matches = self.features, np.maximum(self._sum_matches(), self._min_matches)
        novelty = features.statistics.tokens.presence.dot(self._new_terms) * self._novelty_scales
        log_factors = self._log_factors.copy()
        for name, facet in features.facets.items():
            saturation = facet.compute_saturation(self._is_selected)
            log_factors[facet.sentence_ids] += self.weights["diversity"][name] * saturation
        scores: Floats = matches * novelty.clip(0.1, 1) * np.exp(log_factors)
        return scores

    def add_sentences(self, sentence_ids: Ints) -> None:
        counts = self.features.statistics.tokens.counts.take_rows(sentence_ids)
        discounts = self.unigram_probabilities[counts.columns] ** counts.values
        np.multiply.at(self._unigram_gains, counts.columns, discounts)
        self._new_terms[counts.columns] = 0
        self._bigram_gains[self.features.bigrams.counts.take_rows(sentence_ids).columns] = 0
        self._is_selected[sentence_ids] = True

    def _sum_matches(self) -> Floats:
        bigram_counts = self.features.bigrams.counts
        matches = self._discounted_counts.dot(self._unigram_gains)
        matches += bigram_counts.rows.sum(self._bigram_gains.take(bigram_counts.columns))
        return matches

    def _discount_counts(self) -> Array:
        """Return, for a word that a sentence has n times, 1 + p + ... + p ** (n - 1)."""
        counts = self.features.statistics.tokens.counts
        discounted, repeated = np.ones(len(counts.values)), np.flatnonzero(counts.values > 1)
        probabilities = self.unigram_probabilities[counts.columns[repeated]]
        discounted[repeated] = (1 - probabilities ** counts.values[repeated]) / (1 - probabilities)
        return discounted


@cache
def load_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_PATH.read_bytes())
    return weights


def predict_probabilities(features: Features, weights: dict[str, float]) -> Floats:
    odds: Floats = np.exp(np.minimum(sum_features(features, weights), 30))
    odds /= 1 + odds
    return odds.clip(None, _MAX_PROBABILITY)
