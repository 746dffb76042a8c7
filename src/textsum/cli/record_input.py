"""The CORPUS that `batch` and `evaluate` read, and where they do their work."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
lazy import logging
lazy import warnings

import click

from textsum.cli.help import Decorator, option
from textsum.cli.inputs import check_standard_input_is_piped, resolve_file
from textsum.cli.options import compose_decorators, create_choice, encoding_option, jobs_option
from textsum.records.formats import FORMATS
lazy from textsum.parallel.workers import ParallelOptions
lazy from textsum.records.reader import RecordReader
lazy from textsum.records.registry import open_records


def corpus_options(markups: Sequence[str] = ()) -> Decorator:
    """`markups` are further values of --input-format, which describe the texts, not the file."""
    markup_help = f" Or the markup of the texts: {', '.join(markups)}." * bool(markups)
    return compose_decorators(
        click.argument("corpus", required=False, type=click.Path(readable=False, allow_dash=True)),
        option(
            "--field",
            group="Input",
            metavar="NAME",
            help="The text field. Default: text, or the only one.",
        ),
        jobs_option,
        option(
            "--scheduler",
            group="Input",
            metavar="ADDRESS",
            help="Run on the Dask cluster at this address.",
        ),
        option(
            "--input-format",
            group="Input",
            type=create_choice(["auto", *FORMATS, *markups]),
            default="auto",
            metavar="NAME",
            help=f"auto (default), {', '.join(FORMATS)}.{markup_help}",
        ),
        encoding_option,
    )


def open_corpus(
    name: str | None, field: str | None, input_format: str, encoding: str | None
) -> AbstractContextManager[RecordReader]:
    if name is None:
        check_standard_input_is_piped()
    format_name = input_format if input_format in FORMATS else None
    file = resolve_file(name or "-")
    return open_records(file, field, input_format=format_name, encoding=encoding)


def create_parallel_options(jobs: int | None, scheduler: str | None) -> ParallelOptions:
    if scheduler is not None:
        # Dask logs tracebacks for the failures that the command reports in one line.
        logging.disable()
        warnings.filterwarnings("ignore", module="distributed")
    return ParallelOptions(jobs, scheduler=scheduler)
