"""One summary for each of many texts."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from typing import Any, Literal, Unpack, get_args
lazy from concurrent.futures import Executor

from textsum.batching.tasks import Task, create_summarizer, create_task, run_tasks
from textsum.corpus.sources import estimate_cost
from textsum.document import Document
from textsum.errors import InputError
from textsum.options import SummaryKwargs, check_choice
from textsum.parallel.workers import ParallelOptions
from textsum.records.record import Record, resolve_field
from textsum.summarization.result import Summary

OnError = Literal["raise", "coerce"]


def batch(
    texts: Iterable[str | Document | Mapping[str, Any]],
    *,
    field: str | None = None,
    query_field: str | None = None,
    executor: Executor | None = None,
    errors: OnError = "raise",
    **options: Unpack[SummaryKwargs],
) -> Iterator[Summary | None]:
    """Summarize each text or record on its own, lazily and in order, as `summarize` would.

    A record is a mapping: `field` names its text, and `query_field` its query. A record whose text
    is blank gives None. Any other item without a summary raises `InputError` in its turn, or gives
    None with `errors="coerce"`. `jobs` is the number of processes, with None for one per core. An
    `executor` does the work instead, and is left running.
    """
    check_choice("`errors`", errors, get_args(OnError))
    if isinstance(texts, str | bytes | Document | Mapping) or not isinstance(texts, Iterable):
        raise InputError("batch takes many texts, such as a list; for one, use summarize")
    summarizer = create_summarizer(options, query_field)
    tasks = (
        _convert_item(item, number, field, query_field) for number, item in enumerate(texts, 1)
    )
    weighted_tasks = ((task, 0 if task[0] is None else estimate_cost(task[0])) for task in tasks)
    parallel = ParallelOptions(summarizer.options.jobs, executor)
    return _handle_errors(parallel.map(partial(run_tasks, summarizer), weighted_tasks), errors)


def _convert_item(item: object, number: int, field: str | None, query_field: str | None) -> Task:
    if isinstance(item, Mapping):
        try:
            name = resolve_field(field, item)
        except InputError as error:
            return InputError(f"record {number}: {error}"), None
        return create_task(Record(number, item), f"record {number}", name, query_field)
    if field is not None or query_field is not None:
        return InputError(f"record {number}: expected a mapping, not {type(item).__name__}"), None
    if isinstance(item, str):
        return Document(f"text {number}", item), None
    if isinstance(item, Document):
        return item, None
    return InputError(f"text {number}: expected text, not {type(item).__name__}"), None


def _handle_errors(
    results: Generator[Summary | InputError | None], errors: OnError
) -> Iterator[Summary | None]:
    with closing(results):
        for result in results:
            if isinstance(result, InputError) and errors == "raise":
                raise result
            yield None if isinstance(result, InputError) else result
