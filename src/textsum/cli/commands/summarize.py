"""`textsum summarize`"""

from typing import Unpack

import textsum
from textsum.cli.decorators import pass_io
from textsum.cli.help import command, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import group_options, locations_option
from textsum.cli.output import FORMATS, Output
from textsum.cli.summary_options import summary_options
lazy from textsum.summarization.api import ListingKwargs
lazy from textsum.writers.digest import build_summary_digest
lazy from textsum.writers.html.page import render_page
lazy from textsum.writers.plain import render_labeled_lines


@command(
    examples="""
    textsum summarize article.txt -k 3
    textsum summarize report.txt --words 120 --query "standby pump"
    textsum summarize paper.pdf --group-by section -k 1 -o digest.md
    textsum summarize reports/ --each --locations -o summaries.csv
    """
)
@summary_options
@option("--each", group="Choice", is_flag=True, help="One summary per file, not a joint one.")
@group_options("Choice")
@option("--all", group="Output", is_flag=True, help="List every sentence, with its score.")
@option("--explain", group="Output", is_flag=True, help="Say why each sentence was chosen.")
@locations_option
@pass_io(formats=(*FORMATS, "html"))
def summarize(
    inputs: Inputs,
    output: Output,
    each: bool,
    group_by: str | None = None,
    **options: Unpack[ListingKwargs],
) -> None:
    """Print the most important sentences, in document order.

    FILES are files or directories; with none, standard input is read. Several give one joint
    summary.
    """
    lists_all, with_section = options["all"], options["locations"]
    has_header = lists_all or options["explain"] or options["locations"]
    options["all"] |= output.format == "html"  # the page shows the whole text
    options["locations"] |= output.is_formatted
    summaries = _run_summarizer(inputs, each, group_by, options)
    # A terminal shows the scores of a single summary, and a list for each of several.
    is_list = output.format == "markdown" or (output.format == "table" and (each or group_by))

    if output.format == "plain" and not has_header:
        groups = [(_get_labels(summary, each), summary.lines) for summary in summaries]
        chunks = render_labeled_lines(groups, is_terminal=output.is_terminal)
        output.write_text(chunks, summaries.notices)
    elif output.format == "html" or (is_list and not lists_all):
        digest = build_summary_digest(summaries, each=each, with_section=with_section)
        if output.format == "html":
            output.write_text(render_page(digest, summaries), summaries.notices)
        else:
            output.write_digest(digest, summaries.notices)
    else:
        output.write_table(summaries.table(), with_section=with_section)


def _run_summarizer(
    inputs: Inputs, each: bool, group_by: str | None, options: ListingKwargs
) -> textsum.SummaryList:
    if group_by is not None:
        return textsum.summarize(inputs, each=each, group_by=group_by, **options)
    if each:
        return textsum.summarize(inputs, each=True, **options)
    return textsum.SummaryList([textsum.summarize(inputs, **options)])


def _get_labels(summary: textsum.Summary, each: bool) -> list[str]:
    """Return what starts each plain line: the source under `each`, then any group."""
    return [summary.sources[0]] * each + ([] if summary.group is None else [summary.group])
