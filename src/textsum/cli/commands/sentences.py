"""`textsum sentences`"""

from typing import Unpack

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command
from textsum.cli.inputs import Inputs
from textsum.cli.options import locations_option, segmentation_options
from textsum.cli.output import Output
from textsum.options import TextKwargs


@command(
    examples="""
    textsum sentences paper.pdf
    textsum sentences page.html -o page.txt
    textsum sentences paper.pdf --locations -o paper.csv
    textsum sentences notes.md --unit paragraph
    """
)
@segmentation_options
@locations_option
@pass_io()
def sentences(
    inputs: Inputs, output: Output, locations: bool, **options: Unpack[TextKwargs]
) -> None:
    """Show the text as it was read and split.

    In a pipe or a file it prints one sentence per line, whatever the format of the input.
    """
    table = textsum.sentences(inputs, locations=locations or output.is_formatted, **options)
    output.write_table(table, bare=None if locations else "text", with_section=locations)
