"""Training documents, with the features and the selector that the summarizer uses."""

from collections.abc import Sequence

import numpy as np

from textsum.arrays import Array, Floats, Ints
from textsum.arrays.ragged import RaggedArray
from textsum.document import Document
from textsum.pipeline import build_corpus
from textsum.summarization.budget import Budget
from textsum.summarization.methods.coverage.eligibility import find_dependent, find_noise
from textsum.summarization.methods.coverage.model import CoverageModel, FeatureSet, Weights
from textsum.summarization.methods.coverage.outline import Outline
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.selection import select_sentences
from textsum.summarization.sentence_matrix import SentenceMatrix
from textsum.summarization.summarizer import Summarizer

type Key = tuple[str, str]
"""A genre and one of its sentence features."""


class Dataset:
    """A group for each document, and a row for each sentence that is not boilerplate."""

    def __init__(self, documents: Sequence[str | Document], sentence_counts: list[int]) -> None:
        summarizer = Summarizer.from_kwargs({})
        corpus = build_corpus(documents, summarizer.config._replace(groups_by_document=True))
        rows = np.flatnonzero(SentenceMatrix(corpus, []).is_content)
        corpus = corpus.regroup(rows, corpus.groups.filter_items(rows), [])
        self.matrix = matrix = SentenceMatrix(corpus, [None] * len(documents))
        self.budget = Budget(matrix, summarizer.options)
        self.budget.limits = np.array(sentence_counts)
        summary_lengths, rows = self.budget.estimate_sentence_counts(), np.arange(len(rows))
        statistics = SentenceStatistics(matrix, Outline(matrix), rows, summary_lengths)
        self.features = FeatureSet(statistics, has_query=np.zeros(len(documents), bool))
        self.is_noise, self.is_dependent = find_noise(self.features), find_dependent(self.features)

    def select_sentences(self, weights: Weights) -> RaggedArray:
        model = CoverageModel(self.features, weights)

        def rescore(selected: Ints) -> Floats:
            model.add_sentences(selected)
            return model.compute_scores()

        scores = SentenceScores(np.empty(0), list, rescore, self.is_noise, self.is_dependent)
        return select_sentences(self.matrix, scores, self.budget, "document")

    def build_design_matrix(self, keys: list[Key], rows: Ints) -> Array:
        """Return, for each of `rows`, the coefficient of each weight in its log score."""
        genres, features = self.features.genres, self.features.sentence_features
        columns = [genres[genre][rows] * features[name]()[rows] for genre, name in keys]
        return np.stack(columns, axis=1, dtype=np.float32)

    def compute_variance(self, feature_name: str) -> float:
        """Return a sentence feature's mean variance within the documents in which it varies."""
        values = self.features.sentence_features[feature_name]().astype(float)
        variances = self.matrix.groups.mean(values**2) - self.matrix.groups.mean(values) ** 2
        return variances[variances > 1e-9].mean()
