"""The default method: selects the sentences that would overlap most with a reference summary.

A fitted model gives each unigram and bigram its probability of being in that summary. A sentence
scores its expected matches per word, adjusted for its position, structure and form.
"""

import numpy as np

from textsum.arrays import Floats, Ints
from textsum.summarization.budget import Budget
from textsum.summarization.methods.coverage.calibration import Calibration
from textsum.summarization.methods.coverage.candidate_pruning import CandidateSet
from textsum.summarization.methods.coverage.eligibility import find_dependent, find_noise
from textsum.summarization.methods.coverage.model import CoverageModel, FeatureSet, load_weights
from textsum.summarization.methods.coverage.outline import Outline
from textsum.summarization.methods.coverage.query_relevance import compute_query_focus
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.selection.selector import MIN_SENTENCE_WORDS
from textsum.summarization.sentence_matrix import SentenceMatrix
lazy from textsum.summarization.methods.coverage.explanation import describe_scores

# For a narrower question, the answer is selected whatever its form.
_MIN_FILTERED_GENERALITY = 0.5
_NO_MATCH = "nothing matches the query, so this is a general summary"


def score_by_coverage(matrix: SentenceMatrix, options: SummaryOptions) -> SentenceScores:
    budget, outline, groups = Budget(matrix, options), Outline(matrix), matrix.groups
    summary_lengths, focus = budget.estimate_sentence_counts(), compute_query_focus(matrix)
    candidates = CandidateSet.from_matrix(matrix, outline, summary_lengths, focus.weights)
    rows = candidates.rows
    statistics = SentenceStatistics(matrix, outline, rows, summary_lengths)
    features = FeatureSet(statistics, focus.has_match)
    model = CoverageModel(features, load_weights())
    exponents = statistics.groups.repeat_values(focus.generality)
    weights = focus.weights[rows] * matrix.is_candidate[rows]
    initial_scores = model.compute_scores()
    calibration = Calibration(model, initial_scores)

    def adjust_scores(model_scores: Floats) -> Floats:
        general_scores = calibration.calibrate_scores(model_scores)
        return candidates.expand_scores(general_scores**exponents * weights)

    scores = adjust_scores(initial_scores)

    def rescore(selected: Ints) -> Floats:
        if not len(selected):
            return scores
        indices = candidates.find_indices(selected)
        model.add_sentences(indices[indices >= 0])
        return adjust_scores(model.compute_scores())

    def describe(selected: Ints) -> list[str]:
        indices = candidates.find_indices(selected)
        descriptions = describe_scores(model, np.maximum(indices, 0))
        columns = (focus.describe(selected), indices.tolist(), descriptions)
        return [
            "; ".join(matches or (reasons if index >= 0 else ["frequent terms"]))
            for matches, index, reasons in zip(*columns, strict=True)
        ]

    is_noise, requires_previous = np.zeros((2, groups.item_count), bool)
    is_noise[rows], requires_previous[rows] = find_noise(features), find_dependent(features)
    if budget.unit != "sentence":
        is_noise |= matrix.corpus.tokens.word_counts < MIN_SENTENCE_WORDS
    is_filtered = groups.repeat_values(focus.generality >= _MIN_FILTERED_GENERALITY)
    # In speech, pairing each `So` and `And` with its predecessor displaces the matches.
    requires_previous &= ~groups.repeat_values(focus.has_match & matrix.is_conversation)
    remarks = [
        _NO_MATCH if query and not has_match else ""
        for has_match, query in zip(focus.has_match.tolist(), matrix.queries, strict=True)
    ]
    return SentenceScores(
        scores,
        describe,
        rescore,
        (is_noise & is_filtered) | (focus.is_off_topic & (budget.unit != "sentence")),
        requires_previous & is_filtered,
        is_per_word=True,
        remarks=remarks,
    )
