"""`textsum ppmi`"""

from typing import Unpack

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import COUNT, markers_option, top_option, word_options
from textsum.cli.output import Output
lazy from textsum.cli.kwargs import PpmiKwargs


@command(
    examples="""
    textsum ppmi corpus.txt --top 20 --min-count 5
    textsum ppmi corpus.txt --word tide
    textsum ppmi corpus.txt --pair tide mill --pair tide salmon
    textsum ppmi corpus.txt --neighbors turbines
    """
)
@option("--window", type=COUNT, help="Terms on each side, never across documents. Default: 5.")
@option("--pair", nargs=2, multiple=True, metavar="WORD CONTEXT", help="This pair. Repeatable.")
@option("--word", multiple=True, metavar="WORD", help="This word's contexts, strongest first.")
@option("--neighbors", multiple=True, metavar="WORD", help="Words used in similar contexts.")
@top_option("The N strongest pairs, contexts or neighbors. Default: all, or 10 neighbors.")
@option("--min-count", type=COUNT, help="Leave out pairs seen less often than this.")
@markers_option
@word_options()
@pass_io()
def ppmi(inputs: Inputs, output: Output, **options: Unpack[PpmiKwargs]) -> None:
    """Find words that go together more often than by chance.

    ppmi = max(0, log2(P(word, context) / (P(word) P(context)))). Pairs of rare words score
    highest, so a large text wants --min-count.
    """
    output.write_table(textsum.ppmi(inputs, **options))
