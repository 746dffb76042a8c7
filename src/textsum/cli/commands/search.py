"""`textsum search`"""

from typing import Unpack

import click

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import create_choice, locations_option, top_option, word_options
from textsum.cli.output import Output
from textsum.options import Rank
lazy from textsum.cli.kwargs import SearchKwargs


@command(
    examples="""
    textsum search "standby pump" report.txt
    textsum search '"tidal power" station' notes/ --top 5
    textsum search "tidal power" notes/ --unit file
    """
)
@click.argument("query")
@top_option("The N best matches. Default: all.")
@option("--rank", type=create_choice(Rank), help="How to score a match. Default: bm25.")
@word_options(stem_default="on")
@locations_option
@pass_io()
def search(
    inputs: Inputs, output: Output, query: str, locations: bool, **options: Unpack[SearchKwargs]
) -> None:
    """Rank sentences or files for a query.

    A match holds at least one word of QUERY, in any of its forms. Words in double quotes must
    occur together and in order. With --unit file, whole files are ranked, and each is shown by its
    best sentence.
    """
    table = textsum.search(query, inputs, locations=locations or output.is_formatted, **options)
    output.write_table(table, with_section=locations)
