"""Summarizes the groups of a corpus: builds it, scores its sentences, and selects the best."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from textsum.arrays import Partition
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sources import (
    DeferredDocument,
    Sources,
    estimate_cost,
    get_error_handler,
    is_pipe,
    load_documents,
)
from textsum.document import Document
from textsum.errors import InputError
from textsum.options import GroupOptions, SummaryKwargs
from textsum.parallel.workers import ParallelOptions
from textsum.pipeline import build_corpus, build_ungrouped_corpus
from textsum.summarization.assembly import build_summaries
from textsum.summarization.budget import Budget
from textsum.summarization.methods import METHODS, check_parameters
from textsum.summarization.options import SummaryOptions
from textsum.summarization.result import Summary, list_columns
from textsum.summarization.selection import select_sentences
from textsum.summarization.sentence_matrix import SentenceMatrix
lazy from textsum.corpus.grouping import group_sentences
lazy from textsum.summarization.token_counting import check_picklable

type Input = Document | DeferredDocument | InputError
type Outcome = list[Summary] | InputError
"""The summaries of one input (one, unless it is grouped), or the reason why it has none."""


class Summarizer(NamedTuple):
    config: PipelineConfig
    options: SummaryOptions
    columns: tuple[str, ...]

    @classmethod
    def from_kwargs(
        cls,
        kwargs: SummaryKwargs,
        *,
        lists_all: bool = False,
        explains: bool = False,
        has_locations: bool = False,
        grouping: GroupOptions | None = None,
    ) -> Self:
        options, grouping = SummaryOptions.from_kwargs(kwargs), grouping or GroupOptions()
        check_parameters(
            options.method, [name for name, value in kwargs.items() if value is not None]
        )
        config = PipelineConfig.from_options(options, stem_by_default=METHODS[options.method].stems)
        config = config._replace(
            grouping=grouping,
            keeps_labels=options.unit == "file" and grouping.kind != "speaker",
            finds_locations=True,
        )
        columns = list_columns(
            lists_all=lists_all,
            explains=explains,
            has_locations=has_locations,
            has_groups=bool(grouping.group_by),
        )
        # The analyzer has consumed the stop words, which may be an iterator that cannot be pickled.
        return cls(config, replace(options, stopwords=(), extra_stopwords=()), columns)

    def summarize_jointly(self, sources: Sources) -> list[Summary]:
        """Return one summary of all `sources`, or one for each of their groups."""
        corpus = build_corpus(sources, self.config)
        results = self._summarize_groups(corpus, [self.options.query] * len(corpus.groups))
        outcome = _collect_outcome(results, corpus.sentences.file_name)
        if isinstance(outcome, InputError):
            raise outcome
        return outcome

    def iter_outcomes(
        self, inputs: Iterable[Input], parallel: ParallelOptions
    ) -> Generator[Outcome]:
        """Summarize each input on its own, lazily and in order."""
        if self.options.tokenizer and parallel.jobs != 1:
            check_picklable(self.options.tokenizer)
        inputs = (next(load_documents([each])) if is_pipe(each) else each for each in inputs)
        return parallel.map(self.summarize_each, ((each, estimate_cost(each)) for each in inputs))

    def summarize_each(
        self, inputs: Sequence[Input], queries: Sequence[str | None] | None = None
    ) -> list[Outcome]:
        """Summarize each input on its own, in one pass in this process. `queries` holds one for
        each input."""
        loaded = list(load_documents(inputs))
        indices = [index for index, each in enumerate(loaded) if isinstance(each, Document)]
        documents = [each for each in loaded if isinstance(each, Document)]
        own_queries = [queries[index] if queries else self.options.query for index in indices]
        outcomes = iter(self._summarize_documents(documents, own_queries) if documents else ())
        return [each if isinstance(each, InputError) else next(outcomes) for each in loaded]

    def _summarize_documents(
        self, documents: list[Document], queries: list[str | None]
    ) -> list[Outcome]:
        config = self.config._replace(jobs=1, groups_by_document=True)
        corpus = build_ungrouped_corpus(documents, config, get_error_handler(documents))
        errors: dict[int, InputError] = {}
        if config.grouping.group_by:
            corpus, errors = group_sentences(corpus)
        lengths = corpus.groups.lengths
        corpus = replace(corpus, groups=Partition.from_lengths(lengths[lengths > 0]))
        results: list[list[Summary | InputError]] = [[] for _ in documents]
        if document_ids := corpus.sentences.document_ids[corpus.groups.starts].tolist():
            summaries = self._summarize_groups(corpus, [queries[i] for i in document_ids])
            for document_id, result in zip(document_ids, summaries, strict=True):
                results[document_id].append(result)
        return [
            errors.get(index) or _collect_outcome(results[index], document.source)
            for index, document in enumerate(documents)
        ]

    def _summarize_groups(
        self, corpus: Corpus, queries: list[str | None]
    ) -> list[Summary | InputError]:
        matrix = SentenceMatrix(corpus.merge_files(), queries)
        budget = Budget(matrix, self.options)
        scores = METHODS[self.options.method].load_scorer()(matrix, self.options)
        selections = select_sentences(matrix, scores, budget, self.options.order)
        summaries = build_summaries(matrix, selections, scores, self.options, self.columns)
        return [
            summary
            if summary.statistics.selected_sentences
            else InputError(budget.describe_shortfall(group))
            for summary, group in zip(summaries, matrix.groups, strict=True)
        ]


def _collect_outcome(results: list[Summary | InputError], source: str) -> Outcome:
    """A group without a summary is a notice if another group has one, and else an error."""
    prefix = f"{source}: " * bool(source)
    summaries = [result for result in results if isinstance(result, Summary)]
    errors = [result for result in results if isinstance(result, InputError)]
    if not summaries:
        return InputError(prefix + (str(errors[0]) if errors else "there is no text to read"))
    if errors:
        notice = f"{prefix}left out {len(errors)} of {len(results)} groups: {errors[0]}"
        summaries[0] = replace(summaries[0], notices=(*summaries[0].notices, notice))
    return summaries
