"""Logistic regressions for the probability that a reference contains a unigram or a bigram."""

import numpy as np
from scipy.special import expit

from fitting.references import ReferenceDataset
from textsum.arrays import Floats, Ints
from textsum.summarization.methods.coverage.model import Weights, predict_probabilities
from textsum.summarization.methods.coverage.ngram_features import Features

NEGATIVES_PER_DOCUMENT = 80
L2_PENALTY = 1e-5
NEWTON_STEP_COUNT = 9


class Regression:
    def __init__(self, dataset: ReferenceDataset) -> None:
        self._features = dataset.features
        tokens, bigrams = dataset.features.statistics.tokens, dataset.features.bigrams
        unigram_labels, bigram_labels = dataset.compute_labels()
        # A document with a long reference must not outweigh the others.
        self._scales = 1 / np.maximum(tokens.vocabularies.sum(unigram_labels), 15)
        group_ids = tokens.vocabularies.get_row_ids()
        self._unigrams = _Sample(unigram_labels, tokens.frequencies, group_ids)
        self._bigrams = _Sample(bigram_labels, bigrams.frequencies, group_ids[bigrams.left_columns])

    def fit_weights(self, sample_weights: Floats) -> Weights:
        """Return the weights of unigrams and bigrams."""
        features, sample_weights = self._features, sample_weights * self._scales
        unigram_weights = self._unigrams.fit_weights(features.unigram_features, sample_weights)
        probabilities = predict_probabilities(features.unigram_features, unigram_weights)
        bigram_features = features.extend_bigram_features(probabilities)
        return {
            "unigrams": unigram_weights,
            "bigrams": self._bigrams.fit_weights(bigram_features, sample_weights),
        }


class _Sample:
    """Every positive example, and a random sample of the far more numerous negative ones."""

    def __init__(self, labels: Floats, frequencies: Ints, group_ids: Ints) -> None:
        rates = NEGATIVES_PER_DOCUMENT * frequencies / np.bincount(group_ids)[group_ids]
        rates = np.where(labels > 0, 1, np.minimum(rates, 1))
        self._rows = rows = np.flatnonzero(np.random.default_rng(0).random(len(rates)) < rates)
        self._labels, self._rates, self._group_ids = labels[rows], rates[rows], group_ids[rows]

    def fit_weights(self, features: Features, group_weights: Floats) -> dict[str, float]:
        matrix = np.stack([values[self._rows] for values in features.values()], 1, dtype=float)
        row_weights = group_weights[self._group_ids] / self._rates
        row_weights /= row_weights.sum()
        weights = np.zeros(len(features))
        for _ in range(NEWTON_STEP_COUNT):
            predictions = expit(matrix @ weights)
            hessian = (matrix.T * (row_weights * predictions * (1 - predictions))) @ matrix
            gradient = (
                matrix.T @ (row_weights * (self._labels - predictions)) - L2_PENALTY * weights
            )
            weights += np.linalg.solve(hessian + L2_PENALTY * np.eye(len(weights)), gradient)
        return dict(zip(features, weights.tolist(), strict=True))
