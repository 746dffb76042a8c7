"""A digest: lists under headings, which the terminal, Markdown and HTML writers each render."""

from collections.abc import Sequence
from typing import NamedTuple

from textsum.corpus.sentence_table import LOCATION_COLUMNS
from textsum.writers.locations import format_location
lazy from textsum.summarization.result import Summary
lazy from textsum.summarization.sentence import Sentence
lazy from textsum.table import Table

EXPLANATION_LABELS = {"why": "why: ", "terms": "adds: "}
_UNNAMED_GROUP = "(none)"


class DigestItem(NamedTuple):
    text: str
    location: str = ""
    details: Sequence[str] = ()


class DigestSection(NamedTuple):
    source: str
    """The outer heading. Empty unless this is the first of several groups in one of many files."""
    heading: str
    """The group or the file. Empty for a joint summary."""
    items: Sequence[DigestItem]


class Digest(NamedTuple):
    sections: Sequence[DigestSection]
    title: str
    caption: str
    is_inline: bool = False
    """Whether the items are short enough for a terminal to join them by commas."""

    @property
    def heading_level(self) -> int:
        """The level of each section's `heading`: below the title, and below any `source`."""
        return 3 if any(section.source for section in self.sections) else 2


def build_summary_digest(summaries: Sequence[Summary], *, each: bool, with_section: bool) -> Digest:
    """Return a section for each of `summaries`. `each` says that they are one file's each."""
    sources = list(dict.fromkeys(source for summary in summaries for source in summary.sources))
    has_source_headings = each or len(sources) > 1 == max(len(s.sources) for s in summaries)
    with_source = len(sources) > 1 and not has_source_headings
    sections, previous_source = [], None
    for summary in summaries:
        selected = (sentence for sentence in summary.sentences if sentence.selected)
        items = [_build_item(sentence, with_source, with_section) for sentence in selected]
        source = summary.sources[0] if has_source_headings else ""
        if summary.group is None:
            sections.append(DigestSection("", source, items))
        else:
            new_source = source if source != previous_source else ""
            sections.append(DigestSection(new_source, summary.group or _UNNAMED_GROUP, items))
        previous_source = source
    first, count = summaries[0], len(summaries)
    caption = first.describe() if count == 1 else f"{count:,} summaries, by {first.method}"
    if len(sources) > 1:
        return Digest(sections, f"Summary of {len(sources):,} files", caption)
    default_title = "Summary" if has_source_headings or sources == ["-"] else sources[0]
    if first.group and first.group == first.title:  # the text above the first section
        sections[0] = sections[0]._replace(heading="")
    return Digest(sections, first.title or default_title, caption)


def build_keyword_digest(table: Table) -> Digest:
    """Return a section per ranking in `table`. Groups of different files may share a name."""
    rankings: list[tuple[str, list[DigestItem]]] = []
    for row in table:
        if row["rank"] == 1:
            rankings.append((str(row["document"]) or _UNNAMED_GROUP, []))
        rankings[-1][1].append(DigestItem(row["keyword"]))
    sections = [DigestSection("", heading, items) for heading, items in rankings]
    return Digest(sections, "Keywords", table.caption, is_inline=True)


def _build_item(sentence: Sentence, with_source: bool, with_section: bool) -> DigestItem:
    row = {name: getattr(sentence, name) for name in ("source", "group", *LOCATION_COLUMNS)}
    origin = [sentence.source * with_source, format_location(row, with_section=with_section)]
    explanation = {"why": sentence.why, "terms": ", ".join(sentence.terms)}
    details = [EXPLANATION_LABELS[name] + text for name, text in explanation.items() if text]
    return DigestItem(sentence.text, ", ".join(filter(None, origin)), details)
