"""`textsum evaluate`"""

from contextlib import closing
from typing import Unpack, get_args

from textsum.cli import progress
from textsum.cli.decorators import format_option
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.messages import report_notices
from textsum.cli.options import (
    COUNT,
    create_choice,
    drop_unset_options,
    output_option,
    word_options,
)
from textsum.cli.output import FORMATS, Output
from textsum.cli.record_input import corpus_options, create_parallel_options, open_corpus
from textsum.cli.sinks import create_sink
from textsum.options import MethodName, TextKwargs
lazy from textsum.batching.evaluation import Evaluator
lazy from textsum.batching.examples import Example


@command(
    examples="""
    textsum evaluate news.jsonl.gz
    textsum evaluate news.jsonl.gz --method coverage --method lead -k 2
    """
)
@option(
    "--method",
    type=create_choice(MethodName),
    multiple=True,
    metavar="NAME",
    help=f"{', '.join(get_args(MethodName))}. Repeat it for several. Default: all.",
)
@option("-k", type=COUNT, help="Sentences to keep. Default: the record's own k, else 3.")
@corpus_options()
@word_options(stem_default="on, but off for --method cosine")
@format_option()
@output_option
def evaluate(
    corpus: str | None,
    field: str | None,
    input_format: str,
    encoding: str | None,
    scheduler: str | None,
    method: tuple[MethodName, ...],
    k: int | None,
    format: str | None,
    output: str | None,
    **options: Unpack[TextKwargs],
) -> None:
    """Score methods by ROUGE against reference summaries.

    Each record of CORPUS has `text` and `references`, and may have `k` and `lang`. Scores are F1
    from 0 to 100. English is stemmed; other languages are compared word for word.
    """
    sink = create_sink(output, [corpus or "-"], options)
    table_output = Output(sink, format, FORMATS, Inputs([]))
    parallel = create_parallel_options(options.pop("jobs"), scheduler)
    evaluator = Evaluator.from_options(method, k, drop_unset_options(options))
    with open_corpus(corpus, field, input_format, encoding) as reader:
        examples = (
            Example.from_record(record, reader.format_location(record.line), reader.field)
            for record in reader
        )
        with (
            closing(evaluator.score_examples(examples, parallel)) as scores,
            closing(progress.track_records(scores, reader.estimate_length)) as tracked_scores,
        ):
            table = evaluator.build_table(tracked_scores)
    report_notices(reader.get_named_notices())
    table_output.write_table(table)
