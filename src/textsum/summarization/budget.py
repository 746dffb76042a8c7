"""The length limit of each group's summary, and what each sentence costs against it."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from textsum.arrays import Floats, Ints, round_scores
from textsum.summarization.options import SummaryOptions
from textsum.summarization.result import format_line
from textsum.summarization.sentence_matrix import SentenceMatrix

type BudgetUnit = Literal["sentence", "word", "character", "token"]

_PARAMETERS: dict[BudgetUnit, str] = {
    "word": "words",
    "character": "characters",
    "token": "max_tokens",
}
_TYPICAL_SENTENCE_COSTS = {"sentence": 1, "word": 22, "character": 135, "token": 28}
_MAX_LIMIT = 1 << 60


class Budget:
    """A sentence costs its printed line and one line end; `limits` allow for the last line end."""

    def __init__(self, matrix: SentenceMatrix, options: SummaryOptions) -> None:
        self._matrix = matrix
        units = (unit for unit, name in _PARAMETERS.items() if getattr(options, name))
        self.unit: BudgetUnit = next(units, "sentence")
        self._parameter = _PARAMETERS.get(self.unit, "k")
        self._limit = min(getattr(options, self._parameter) or 0, _MAX_LIMIT)
        self._count: Callable[[str], int] = options.tokenizer or len  # type: ignore[assignment]
        self._line_end_cost = 0
        if self.unit in ("character", "token"):
            self._line_end_cost = max(self._count("a\na") - 2 * self._count("a"), 0)
        self.limits = np.full(len(matrix.groups), self._limit + self._line_end_cost)
        if options.ratio is not None:
            counts = round_scores(float(options.ratio) * matrix.groups.sum(matrix.is_candidate))
            self.limits = np.maximum(np.floor(counts + 0.5), 1).astype(np.int64)

    def estimate_sentence_counts(self) -> Floats:
        """Return about how many sentences each summary has room for."""
        return np.divide(self.limits, _TYPICAL_SENTENCE_COSTS[self.unit], dtype=np.float64)

    def compute_min_costs(self) -> Ints:
        """Return a lower bound of each sentence's cost, without reading its text."""
        if self.unit in ("word", "character"):
            return self._matrix.corpus.tokens.word_counts.astype(np.int32)
        return np.full(self._matrix.groups.item_count, self.unit == "sentence", np.int32)

    def measure_costs(self, rows: Ints) -> Ints:
        if self.unit == "sentence":
            return np.ones(len(rows), np.int64)
        if self.unit == "word":
            speakers = self._matrix.get_printed_speakers(rows)
            label_lengths = [len(speaker.split()) if speaker else 0 for speaker in speakers]
            return self._matrix.corpus.tokens.word_counts[rows] + np.array(label_lengths, np.int64)
        counts = np.fromiter(map(self._count, self._format_lines(rows)), np.int64, len(rows))
        return counts + self._line_end_cost

    def measure_excess(self, rows: Ints) -> int:
        """Return by how many tokens the lines `rows`, joined in that order, exceed the limit."""
        return self._count("\n".join(self._format_lines(rows))) - self._limit

    def describe_shortfall(self, group: slice) -> str:
        """Return the error message for a group of which no sentence fits."""
        rows = np.flatnonzero(self._matrix.is_candidate[group]) + group.start
        shortest = self.measure_costs(rows).min() - self._line_end_cost
        return (
            f"no sentence fits in {self._limit} {self.unit}{'s' * (self._limit != 1)}; "
            f"the shortest needs {shortest}, so raise `{self._parameter}`"
        )

    def _format_lines(self, rows: Ints) -> list[str]:
        texts = self._matrix.corpus.sentences.texts.get_texts(rows)
        return list(map(format_line, self._matrix.get_printed_speakers(rows), texts, strict=True))
