"""`textsum batch`"""

from contextlib import closing
from typing import Unpack

import click

from textsum.cli import progress
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.messages import report_notices
from textsum.cli.options import create_choice, drop_unset_options, output_option
from textsum.cli.record_input import corpus_options, create_parallel_options, open_corpus
from textsum.cli.record_output import OUTPUT_FORMATS, RecordOutput
from textsum.cli.sinks import create_sink
from textsum.cli.summary_options import summary_options
from textsum.options import SummaryKwargs
from textsum.readers.registry import READERS
lazy from textsum.batching.record_summaries import BatchOptions, BatchSummarizer
lazy from textsum.batching.tasks import create_summarizer

_MARKUPS = [name for name, reader in READERS.items() if reader.is_markup]


@command(
    examples="""
    textsum batch tickets.jsonl.gz -k 2 -o summarized.jsonl
    textsum batch reviews.csv --field body --words 40 -o summarized.csv
    textsum batch hits.parquet --query-field question -o summarized.parquet
    """
)
@corpus_options(_MARKUPS)
@summary_options
@option(
    "--query-field",
    group="Choice",
    metavar="NAME",
    help="Like --query, with each record's question in this field.",
)
@option(
    "--summary-field",
    group="Output",
    metavar="NAME",
    default="summary",
    help="The field to add. Default: summary.",
)
@option(
    "--format",
    group="Output",
    type=create_choice(OUTPUT_FORMATS),
    metavar="NAME",
    help=f"{', '.join(OUTPUT_FORMATS)}. Default: table on a terminal, else that of CORPUS.",
)
@output_option
def batch(
    corpus: str | None,
    field: str | None,
    input_format: str,
    encoding: str | None,
    scheduler: str | None,
    query_field: str | None,
    summary_field: str,
    format: str | None,
    output: str | None,
    **options: Unpack[SummaryKwargs],
) -> None:
    """Add a summary to each record of a corpus.

    CORPUS is JSON Lines, a JSON array, CSV, TSV, a workbook or Parquet; with none, standard input
    is read. A bad record is reported with its line, the others are still written, and the status
    is 1.
    """
    inputs = Inputs([])
    markup = input_format if input_format in _MARKUPS else "text"
    batch_options = BatchOptions(summary_field, query_field, markup)
    sink = create_sink(output, [corpus or "-"], options)
    record_output = RecordOutput(sink, format, summary_field)
    parallel = create_parallel_options(options.pop("jobs"), scheduler)
    summarizer = create_summarizer(drop_unset_options(options), query_field)
    with open_corpus(corpus, field, input_format, encoding) as reader:
        batch_summarizer = BatchSummarizer(summarizer, reader, batch_options)
        with (
            closing(batch_summarizer.summarize_records(parallel, inputs.handle_error)) as records,
            closing(progress.track_records(records, reader.estimate_length)) as tracked_records,
        ):
            record_output.write(reader, records if sink.is_terminal else tracked_records)
    report_notices(batch_summarizer.get_notices())
    if inputs.failed:
        raise click.exceptions.Exit(1)
