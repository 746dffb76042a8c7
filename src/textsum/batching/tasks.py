"""The unit of work of `batch`: one text, with its own query."""

from collections.abc import Sequence

from textsum.document import Document
from textsum.errors import InputError, OptionError
from textsum.options import SummaryKwargs
from textsum.records.record import Record
from textsum.records.serialization import format_value
from textsum.summarization.result import Summary
from textsum.summarization.summarizer import Summarizer

type Task = tuple[Document | InputError | None, str | None]
"""A document, or the error that stands for it, or None for a blank record; and its query."""


def create_summarizer(options: SummaryKwargs, query_field: str | None) -> Summarizer:
    summarizer = Summarizer.from_kwargs(options)
    if query_field is not None and summarizer.options.query is not None:
        raise OptionError("give either `query` or `query_field`, not both")
    if query_field is not None and summarizer.options.method != "coverage":
        raise OptionError("`query_field` needs `method='coverage'`")
    return summarizer


def create_task(
    record: Record, location: str, field: str, query_field: str | None, *, is_markup: bool = False
) -> Task:
    """A record whose query is blank gets a general summary."""
    try:
        text = record.get_text(field, is_markup=is_markup)
        query = None
        if query_field is not None:
            record.get_value(query_field)  # it must exist
            query = format_value(record.get_optional_value(query_field)) or None
    except InputError as error:
        return InputError(f"{location}: {error}"), None
    return Document(location, text) if text else None, query


def run_tasks(summarizer: Summarizer, tasks: Sequence[Task]) -> list[Summary | InputError | None]:
    documents = [document for document, _ in tasks if document is not None]
    default_query = summarizer.options.query
    queries = [query or default_query for document, query in tasks if document is not None]
    results = (
        outcome if isinstance(outcome, InputError) else outcome[0]
        for outcome in summarizer.summarize_each(documents, queries)
    )
    return [None if document is None else next(results) for document, _ in tasks]
