"""`textsum keywords`"""

from typing import Unpack

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import COUNT, group_options, top_option, word_options
from textsum.cli.output import Output
from textsum.cli.weighting_options import background_option
lazy from textsum.cli.kwargs import KeywordsKwargs
lazy from textsum.writers.digest import build_keyword_digest


@command(
    examples="""
    textsum keywords paper.pdf
    textsum keywords reports/ --top 5
    textsum keywords new.txt --background archive/
    """
)
@top_option("Keywords for each document. Default: 10.")
@option("--max-words", type=COUNT, help="The most words that a keyword may have.")
@group_options()
@background_option
@word_options(stem_default="on")
@pass_io()
def keywords(inputs: Inputs, output: Output, **options: Unpack[KeywordsKwargs]) -> None:
    """List the words and phrases that say what each file is about.

    A keyword is frequent, early or in the title, and rare in the other files or the background.
    """
    table = textsum.keywords(inputs, **options)
    if output.is_formatted and "group_by" in options:
        output.write_digest(build_keyword_digest(table), table.notices)
    else:
        output.write_table(table)
