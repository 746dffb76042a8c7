"""`textsum bow`, `tf`, `idf` and `tfidf`"""

from typing import Unpack

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import (
    compose_decorators,
    create_choice,
    markers_option,
    top_option,
    word_options,
)
from textsum.cli.output import Output
from textsum.cli.weighting_options import background_option, idf_options, tf_option
from textsum.options import Layout, Norm
lazy from textsum.analyses.matrix_table import MatrixTable
lazy from textsum.cli.kwargs import BowKwargs, IdfKwargs, TfidfKwargs, TfKwargs
lazy from textsum.writers.terminal.table import fits_terminal

_term_options = compose_decorators(
    option("--term", metavar="WORD", multiple=True, help="Only this term. May be repeated."),
    markers_option,
    word_options(),
)
_matrix_options = compose_decorators(
    option(
        "--layout",
        type=create_choice(Layout),
        metavar="NAME",
        help="long, tdm (a row per term) or dtm (a row per document). "
        "Default: tdm on a terminal where it fits, else long.",
    ),
    top_option("The N highest terms of each document."),
    _term_options,
)


@command(
    examples="""
    textsum bow spot.txt --stopwords none
    textsum bow article.txt --unit file --top 10
    textsum bow reports/ --layout dtm -o matrix.csv
    """
)
@_matrix_options
@pass_io()
def bow(inputs: Inputs, output: Output, **options: Unpack[BowKwargs]) -> None:
    """Count each term in each document: the bag of words.

    Several files are a document each. Of one file, each line or sentence is.
    """
    _write_matrix(output, textsum.bow(inputs, **options), options)


@command(
    examples="""
    textsum tf spot.txt --stopwords none
    textsum tf reports/ --term pump --term drain
    textsum tf article.txt --tf distinct --layout tdm
    """
)
@tf_option()
@_matrix_options
@pass_io()
def tf(inputs: Inputs, output: Output, **options: Unpack[TfKwargs]) -> None:
    """Term frequency: each term's share of each document.

    Several files are a document each. Of one file, each line or sentence is.
    """
    _write_matrix(output, textsum.tf(inputs, **options), options)


@command(
    examples="""
    textsum idf reports/
    textsum idf article.txt --term tide --term silt
    textsum idf lines.txt --idf smooth -o idf.csv
    """
)
@idf_options()
@top_option("The N rarest terms.")
@_term_options
@pass_io()
def idf(inputs: Inputs, output: Output, **options: Unpack[IdfKwargs]) -> None:
    """Inverse document frequency: how rare each term is.

    N is the number of documents, and df the number that hold the term. Several files are a
    document each. Of one file, each line or sentence is.
    """
    output.write_table(textsum.idf(inputs, **options))


@command(
    examples="""
    textsum tfidf reports/ --top 5
    textsum tfidf new.txt --unit file --background archive/ --top 10
    textsum tfidf lines.txt --tf count --idf smooth --norm l2
    """
)
@tf_option()
@idf_options()
@option(
    "--norm",
    group="Weights",
    type=create_choice(Norm),
    help="l2 scales each document to length 1. Default: none.",
)
@background_option
@_matrix_options
@pass_io()
def tfidf(inputs: Inputs, output: Output, **options: Unpack[TfidfKwargs]) -> None:
    """TF-IDF: the terms that set each document apart.

    Several files are a document each. Of one file, each line or sentence is.
    """
    _write_matrix(output, textsum.tfidf(inputs, **options), options)


def _write_matrix(output: Output, table: MatrixTable, options: BowKwargs) -> None:
    is_on_screen = output.is_terminal and output.format == "table"
    # A ranking reads best as a list, with its bars.
    if is_on_screen and table.as_tdm and not options.keys() & {"layout", "top"}:
        table = tdm if fits_terminal(tdm := table.as_tdm()) else table
    output.write_table(table)
