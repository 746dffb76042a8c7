"""`textsum cosine`, `jaccard` and `euclidean`"""

import re
from typing import Unpack

import click

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import (
    COUNT,
    compose_decorators,
    markers_option,
    top_option,
    word_options,
)
from textsum.cli.output import Output
from textsum.cli.weighting_options import idf_options, tf_option
from textsum.errors import InputError
lazy from textsum.analyses.compare import Comparison
lazy from textsum.cli.kwargs import ComparisonKwargs

type _Texts = tuple[str, ...]

_comparison_options = compose_decorators(
    option("--text", metavar="TEXT", multiple=True, help="A text to compare. Give two or more."),
    option("--vector", metavar="1,2,-3", multiple=True, help="A vector. Give two or more."),
    top_option("The N closest pairs, not all."),
    option("--keywords", type=COUNT, help="Count only the words of each one's N best keywords."),
    tf_option("count"),
    idf_options("none"),
    markers_option,
    word_options(),
)


@command(
    examples="""
    textsum cosine draft.txt final.txt
    textsum cosine --text "the red fox" --text "the red hen"
    textsum cosine --vector 1,2,3 --vector 3,2,1
    textsum cosine lines.txt --top 10
    """
)
@_comparison_options
@pass_io()
def cosine(
    inputs: Inputs,
    output: Output,
    text: _Texts = (),
    vector: _Texts = (),
    **options: Unpack[ComparisonKwargs],
) -> None:
    """Cosine similarity: how alike documents are, at any length.

    1 means the same words in the same proportions, and 0 no word in common. Compares several
    files, or the lines or sentences of one.
    """
    _run_comparison(textsum.cosine, inputs, output, text, vector, options)


@command(
    examples="""
    textsum jaccard draft.txt final.txt
    textsum jaccard --text "the red fox" --text "the red hen"
    textsum jaccard reports/ --keywords 20 --top 5
    """
)
@_comparison_options
@pass_io()
def jaccard(
    inputs: Inputs,
    output: Output,
    text: _Texts = (),
    vector: _Texts = (),
    **options: Unpack[ComparisonKwargs],
) -> None:
    """Jaccard similarity: the share of terms two documents both use.

    A term is in a document if its weight is not 0. Compares several files, or the lines or
    sentences of one.
    """
    _run_comparison(textsum.jaccard, inputs, output, text, vector, options)


@command(
    examples="""
    textsum euclidean draft.txt final.txt --tf tokens
    textsum euclidean --vector 0,0 --vector 3,4
    textsum euclidean lines.txt --top 10
    """
)
@_comparison_options
@pass_io()
def euclidean(
    inputs: Inputs,
    output: Output,
    text: _Texts = (),
    vector: _Texts = (),
    **options: Unpack[ComparisonKwargs],
) -> None:
    """Euclidean distance: how far apart documents' counts are.

    0 means the same counts. Compares several files, or the lines or sentences of one.
    """
    _run_comparison(textsum.euclidean, inputs, output, text, vector, options)


def _run_comparison(
    comparison: Comparison,
    inputs: Inputs,
    output: Output,
    text: _Texts,
    vector: _Texts,
    options: ComparisonKwargs,
) -> None:
    if sum(map(bool, (inputs.names, text, vector))) > 1:
        raise click.UsageError("compare files, --text or --vector, not a mix of them")
    if len(text or vector) == 1:
        raise click.UsageError(f"give {'--text' if text else '--vector'} at least twice")
    vectors = list(map(_parse_vector, vector))
    table = comparison(vectors or text or inputs, **options)
    is_one_pair = len(vector or text or inputs.paths) == len(table.row_labels) == 2
    output.write_table(table, bare=table.columns[-1] if is_one_pair else None)


def _parse_vector(vector: str) -> list[float]:
    try:
        return [float(number) for number in re.split(r"\s*,\s*|\s+", vector.strip("[]() "))]
    except ValueError:
        raise InputError(f"--vector {vector!r}: expected numbers such as 1,2,-3") from None
