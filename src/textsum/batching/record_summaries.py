"""Adds a summary to each record of a corpus."""

import io
from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import tee
from typing import NamedTuple

from textsum.batching.tasks import Task, create_task, run_tasks
from textsum.corpus.sources import ErrorHandler, estimate_cost
from textsum.document import Document
from textsum.errors import InputError
from textsum.io.errors import get_display_name
from textsum.parallel.workers import ParallelOptions
from textsum.readers.files import read_stream
from textsum.records.reader import RecordReader
from textsum.records.record import Record, SummarizedRecord, describe_missing_field, find_name
from textsum.summarization.result import Summary
from textsum.summarization.summarizer import Summarizer

type _Result = tuple[str, tuple[str, ...]] | InputError
"""The text and notices of a summary, which is all that a worker sends back."""


class BatchOptions(NamedTuple):
    summary_field: str = "summary"
    query_field: str | None = None
    markup: str = "text"
    """The input format of each text."""


class BatchSummarizer:
    def __init__(self, summarizer: Summarizer, reader: RecordReader, options: BatchOptions) -> None:
        self._reader, self._options = reader, options
        self._summarizer = summarizer._replace(
            config=summarizer.config._replace(finds_locations=False)
        )
        self._first_notice, self._notice_count = "", 0
        name, columns = get_display_name(reader.source), reader.columns
        if existing_name := find_name(options.summary_field, columns):
            raise InputError(f"{name}: {_describe_existing_field(existing_name)}")
        if columns and options.query_field and find_name(options.query_field, columns) is None:
            missing = describe_missing_field(options.query_field, columns)
            raise InputError(f"{name}: has {missing}; name the queries with `query_field`")

    def summarize_records(
        self, parallel: ParallelOptions, handle_error: ErrorHandler
    ) -> Generator[SummarizedRecord]:
        """Yield each record that parses, in order, and pass each failure to `handle_error`."""
        # Only texts go to the workers. Their records wait in the buffer of `tee`.
        lookahead, records = tee(self._reader)
        function = partial(_summarize_chunk, self._summarizer, self._options.markup)
        with closing(parallel.map(function, map(self._create_weighted_task, lookahead))) as results:
            parsed_count = 0
            for result, record in zip(results, records, strict=True):
                summary = None
                if isinstance(result, InputError):
                    handle_error(result)
                else:
                    summary, notices = result
                    if notices:
                        self._first_notice = self._first_notice or notices[0]
                        self._notice_count += 1
                if not record.parse_error:
                    parsed_count += 1
                    yield record, summary
        if self._reader.record_count and not parsed_count:
            name = get_display_name(self._reader.source)
            raise InputError(f"{name}: no record can be read as {self._reader.format}")

    def get_notices(self) -> list[str]:
        """Return the reader's notices, and one line for those of all the records."""
        notices, other_count = self._reader.get_named_notices(), self._notice_count - 1
        if self._notice_count:
            others = f" (and a notice for {other_count:,} more)" * bool(other_count)
            notices.append(self._first_notice + others)
        return notices

    def _create_weighted_task(self, record: Record) -> tuple[Task, int]:
        location = self._reader.format_location(record.line)
        summary_field, query_field, markup = self._options
        field = self._reader.field
        task = create_task(record, location, field, query_field, is_markup=markup != "text")
        if summary_field in record.fields:
            error = InputError(f"{location}: {_describe_existing_field(summary_field)}")
            if self._reader.record_count == 1:  # later, stopping would lose the records above
                raise error
            task = error, None
        # The whole record counts, since it is held in memory until its summary returns.
        return task, len(record.source_text) or (0 if task[0] is None else estimate_cost(task[0]))


def _summarize_chunk(summarizer: Summarizer, markup: str, tasks: list[Task]) -> list[_Result]:
    if markup != "text":
        tasks = [(_parse_markup(document, markup), query) for document, query in tasks]
    return list(map(_reduce_result, run_tasks(summarizer, tasks)))


def _reduce_result(result: Summary | InputError | None) -> _Result:
    if isinstance(result, Summary):
        return str(result), result.notices
    return ("", ()) if result is None else result


def _parse_markup(
    document: Document | InputError | None, markup: str
) -> Document | InputError | None:
    if not isinstance(document, Document):
        return document
    stream = io.BytesIO(str(document.body).encode(errors="ignore"))
    try:
        return read_stream(stream, document.source, input_format=markup, encoding="utf-8")
    except InputError as error:
        return error


def _describe_existing_field(name: str) -> str:
    return f"already has a field {name!r}; give the new one another name with `summary_field`"
