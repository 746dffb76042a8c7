"""Puts the scores of all texts on one scale, without changing their order within a text.

The weights of a structured genre spread its scores far wider. Uncalibrated, one manual would fill a
joint summary and leave a word budget half empty. Calibrated, a text's best score is its highest
number of expected matches per word.
"""

import numpy as np

from textsum.arrays import Floats, divide_or_zero
from textsum.summarization.methods.coverage.model import CoverageModel

# In a fully structured text, the exponent of each score's ratio to the best.
_EXPONENT = 0.4


class Calibration:
    def __init__(self, model: CoverageModel, initial_scores: Floats) -> None:
        """`initial_scores` are those of `model` before any sentence is selected."""
        statistics, structured = model.features.statistics, model.features.genres["structured"]
        parts = statistics.positions.parts

        def repeat_maxima(scores: Floats) -> Floats:
            return parts.repeat_values(parts.max(scores * statistics.is_candidate))

        best_scores = repeat_maxima(initial_scores)
        best_overlaps = repeat_maxima(model.initial_overlaps)
        self._exponents = np.interp(structured, (0, 1), (1, _EXPONENT))
        self._factors = divide_or_zero(best_overlaps, best_scores**self._exponents)

    def calibrate_scores(self, scores: Floats) -> Floats:
        calibrated: Floats = scores**self._exponents * self._factors
        return calibrated
