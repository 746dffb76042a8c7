"""`textsum.summarize`"""

from contextlib import closing
from typing import Literal, Unpack, overload

from textsum.corpus.sources import (
    Sources,
    SourceStream,
    get_error_handler,
    iter_documents,
    raise_no_text_error,
)
from textsum.errors import InputError
from textsum.options import GroupOptions, SummaryKwargs
from textsum.parallel.workers import ParallelOptions
from textsum.summarization.result import Summary, SummaryList
from textsum.summarization.summarizer import Summarizer


class ListingKwargs(SummaryKwargs, total=False):
    all: bool
    explain: bool
    locations: bool
    depth: int | None


@overload
def summarize(
    sources: Sources,
    *,
    each: Literal[False] = False,
    group_by: None = None,
    **options: Unpack[ListingKwargs],
) -> Summary: ...
@overload
def summarize(
    sources: Sources,
    *,
    each: Literal[True],
    group_by: str | None = None,
    **options: Unpack[ListingKwargs],
) -> SummaryList: ...
@overload
def summarize(
    sources: Sources, *, each: bool = False, group_by: str, **options: Unpack[ListingKwargs]
) -> SummaryList: ...
def summarize(
    sources: Sources,
    *,
    each: bool = False,
    group_by: str | None = None,
    **options: Unpack[ListingKwargs],
) -> Summary | SummaryList:
    """Select the most important sentences of a text, of what `read` returned, or of several.

    Several give one joint summary. With `each` or `group_by`, the result is a list with a summary
    for each input or group. `all` lists the other sentences too, `explain` gives the reasons for
    each choice, and `locations` adds the location columns to `table()`.
    """
    grouping = GroupOptions(group_by, options.pop("depth", None))
    lists_all, explains = options.pop("all", False), options.pop("explain", False)
    has_locations = options.pop("locations", False)
    summarizer = Summarizer.from_kwargs(
        options,
        lists_all=lists_all,
        explains=explains,
        has_locations=has_locations,
        grouping=grouping,
    )
    if each:
        return _summarize_each(summarizer, sources)
    summaries = summarizer.summarize_jointly(sources)
    return SummaryList(summaries) if group_by else summaries[0]


def _summarize_each(summarizer: Summarizer, sources: Sources) -> SummaryList:
    summaries, handle_error = SummaryList(), get_error_handler(sources)
    parallel = ParallelOptions(summarizer.options.jobs)
    with closing(summarizer.iter_outcomes(iter_documents(sources), parallel)) as outcomes:
        for outcome in outcomes:
            if isinstance(outcome, InputError):
                handle_error(outcome)
            else:
                summaries += outcome
    if not summaries and isinstance(sources, SourceStream):
        raise_no_text_error(sources)
    return summaries
