"""Contents lists and indexes: entries that end in page numbers."""

import re

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.readers.pdf.lines import Paragraph
from textsum.readers.structure import is_list_section_heading

_MIN_ENTRIES = 5
_MIN_ENTRY_FRACTION = 0.4
_TAIL_CHARACTERS = 60
_LEADERS = re.compile(r"\.(?: ?\.){3} ?[\divx][\divx, –-]*+$")
_INDEX_ENTRY = re.compile(r", \d{1,3}(?:[–-]\d{1,3})?$")


def mark_page_references(paragraphs: list[Paragraph]) -> bool:
    """Mark the entries on one page as boilerplate, and return whether they fill the page."""
    tails = [
        (index, line.text[-_TAIL_CHARACTERS:])
        for index, paragraph in enumerate(paragraphs)
        for line in paragraph.lines
        if line.text[-1] in "0123456789ivx"
    ]
    leader_indices = [index for index, tail in tails if _LEADERS.search(tail)]
    entry_indices = leader_indices + [index for index, tail in tails if _INDEX_ENTRY.search(tail)]
    line_count = sum(len(paragraph.lines) for paragraph in paragraphs)
    is_list_page = len(entry_indices) >= max(_MIN_ENTRIES, _MIN_ENTRY_FRACTION * line_count)
    indices = set(entry_indices if is_list_page else leader_indices)
    if is_list_page:  # the labels between the entries are chapters or initial letters
        for index in range(max(min(indices) - 1, 0), max(indices)):
            text = paragraphs[index].text
            if not (is_list_section_heading(text) or (ends_with_terminator(text) and " " in text)):
                indices.add(index)
    for index in indices:
        if not paragraphs[index].first_line.outline_level:
            paragraphs[index].role = Role.BOILERPLATE
    return is_list_page
