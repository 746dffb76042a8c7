"""Scores summarization methods against reference summaries."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, Unpack, cast, get_args
lazy from concurrent.futures import Executor

import numpy as np

from textsum.arrays import Floats
from textsum.batching.examples import Example
from textsum.batching.rouge import ROUGE_TYPES, compute_rouge
from textsum.corpus.sources import estimate_cost
from textsum.errors import InputError, OptionError
from textsum.options import MethodName, SummaryKwargs, TextKwargs, check_positive
from textsum.parallel.workers import ParallelOptions
from textsum.records.record import Record
from textsum.summarization.summarizer import Outcome, Summarizer
from textsum.table import Table

_METRICS = (*ROUGE_TYPES, "words")
_CAPTION = "F1 from 0 to 100: the mean over references, then over documents"


def evaluate(
    records: Iterable[Mapping[str, Any]],
    *,
    method: MethodName | Iterable[MethodName] | None = None,
    k: int | None = None,
    field: str = "text",
    lengths: bool = False,
    executor: Executor | None = None,
    **options: Unpack[TextKwargs],
) -> Table:
    """Return the mean ROUGE F1, from 0 to 100, of one method, of several, or by default of all.

    A record has `text` and `references`, and may have `k` and `lang`. `lengths` adds the column
    `words`, the mean length of the summaries. `jobs` and `executor` are as for `batch`.
    """
    evaluator = Evaluator.from_options(method, k, options)
    examples = (
        Example.from_record(record, f"record {record.line}", field)
        for record in _convert_mappings(records)
    )
    parallel = ParallelOptions(options.get("jobs", 1), executor)
    return evaluator.build_table(evaluator.score_examples(examples, parallel), lengths=lengths)


@dataclass(frozen=True)
class Evaluator:
    summarizers: list[Summarizer]
    k: int | None
    """If given, it overrides each record's own."""

    @classmethod
    def from_options(
        cls, method: MethodName | Iterable[MethodName] | None, k: int | None, options: TextKwargs
    ) -> Self:
        check_positive("k", k)
        if unknown_names := options.keys() - TextKwargs.__annotations__.keys():
            raise OptionError(f"evaluate takes no option {min(unknown_names)!r}")
        methods = [method] if isinstance(method, str) else list(method or get_args(MethodName))
        summarizers = [
            Summarizer.from_kwargs(cast(SummaryKwargs, {**options, "method": name}))
            for name in dict.fromkeys(methods)
        ]
        return cls(summarizers, k)

    def score_examples(
        self, examples: Iterable[Example], parallel: ParallelOptions
    ) -> Generator[Floats]:
        """Yield an array of shape (method, metric) for each example."""
        method_count = len(self.summarizers)
        weighted_examples = (
            (example, estimate_cost(example.document) * method_count) for example in examples
        )
        return parallel.map(self._score_chunk, weighted_examples)

    def build_table(self, scores: Iterable[Floats], *, lengths: bool = False) -> Table:
        totals, document_count = np.zeros((len(self.summarizers), len(_METRICS))), 0
        for example_scores in scores:
            totals += example_scores
            document_count += 1
        if not document_count:
            raise InputError("there are no records to evaluate")
        metrics = _METRICS if lengths else ROUGE_TYPES
        columns: dict[str, Any] = {
            "method": [summarizer.options.method for summarizer in self.summarizers],
            "documents": np.full(len(self.summarizers), document_count),
            **dict(zip(metrics, totals.T / document_count, strict=False)),
        }
        return Table.from_columns(columns, _CAPTION)

    def _score_chunk(self, examples: list[Example]) -> Floats:
        indices_by_k = defaultdict(list)
        for index, example in enumerate(examples):
            indices_by_k[self.k or example.k].append(index)
        language = self.summarizers[0].config.language
        is_english = [example.is_english(language) for example in examples]
        scores = np.zeros((len(examples), len(self.summarizers), len(_METRICS)))
        for k, indices in indices_by_k.items():
            documents = [examples[index].document for index in indices]
            for method_index, summarizer in enumerate(self.summarizers):
                outcomes = _set_sentence_count(summarizer, k).summarize_each(documents)
                scores[indices, method_index] = [
                    _compute_metrics(outcome, examples[index].references, is_english[index])
                    for index, outcome in zip(indices, outcomes, strict=True)
                ]
        return scores


def _set_sentence_count(summarizer: Summarizer, k: int | None) -> Summarizer:
    return summarizer._replace(options=replace(summarizer.options, k=k)) if k else summarizer


def _compute_metrics(outcome: Outcome, references: list[str], is_english: bool) -> list[float]:
    if isinstance(outcome, InputError):
        raise outcome
    [summary] = outcome
    rouge_scores = compute_rouge(str(summary), references, is_english=is_english)
    return [*rouge_scores, summary.statistics.selected_words]


def _convert_mappings(mappings: Iterable[Mapping[str, Any]]) -> Iterator[Record]:
    if isinstance(mappings, str | Mapping) or not isinstance(mappings, Iterable):
        raise InputError("evaluate takes records: dicts that have 'text' and 'references'")
    for number, fields in enumerate(mappings, 1):
        if isinstance(fields, Mapping):
            yield Record(number, fields)
        else:
            yield Record(number, {}, parse_error=f"expected a dict, not {type(fields).__name__}")
