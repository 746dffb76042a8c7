"""Heading levels: from the outline, else from section numbers and font styles."""

import re
from collections import Counter, defaultdict
from statistics import mode

from textsum.document import Role
from textsum.readers.pdf.lines import Paragraph

type _Style = tuple[int, bool, bool]

SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d)|[IVX]+(?=\.))((?:\.\d{1,2})*)\.?\s")
_ADMONITION = re.compile(r"(?i)(?:note|tip|hint|warning|caution|important):?")
_MIN_LABEL_REPETITIONS = 3


def assign_heading_levels(paragraphs: list[Paragraph]) -> None:
    headings = [paragraph for paragraph in paragraphs if paragraph.role == Role.HEADING]
    has_outline = any(heading.first_line.outline_level for heading in headings)
    headings = _demote_labels(headings, has_outline)
    if has_outline:
        depths = [heading.first_line.outline_level for heading in headings]
    else:
        depths = _get_numbering_depths(headings)
    style_ranks = _rank_styles(headings, depths)
    open_ranks: list[tuple[int, int]] = []
    for heading, depth in zip(headings, depths, strict=True):
        rank = (depth, 0) if depth else style_ranks[_get_style(heading)]
        if has_outline:  # no heading encloses the outline's top level
            rank = max(rank, (1, 0))
        while open_ranks and open_ranks[-1] >= rank:
            open_ranks.pop()
        open_ranks.append(rank)
        heading.heading_level = len(open_ranks)


def _demote_labels(headings: list[Paragraph], has_outline: bool) -> list[Paragraph]:
    """Make asides of the labels of boxes, and return the other headings."""
    counts = Counter(heading.text for heading in headings)
    for heading in headings:
        is_repeated = has_outline and counts[heading.text] >= _MIN_LABEL_REPETITIONS
        is_label = is_repeated or _ADMONITION.fullmatch(heading.text)
        if is_label and not heading.first_line.outline_level:
            heading.role = Role.ASIDE
    return [heading for heading in headings if heading.role == Role.HEADING]


def _get_numbering_depths(headings: list[Paragraph]) -> list[int]:
    """Return the depth of each heading's section number, or 0."""
    numbers = [SECTION_NUMBER.match(heading.first_line.text) for heading in headings]
    depths = [number[1].count(".") + 1 if number else 0 for number in numbers]
    pairs = list(zip(depths, [heading.first_line.size for heading in headings], strict=True))
    max_size = max((size for depth, size in pairs if depth == 1), default=0)
    # A plain number in a smaller font counts the items within a section.
    return [0 if depth == 1 and size < 0.94 * max_size else depth for depth, size in pairs]


def _rank_styles(headings: list[Paragraph], depths: list[int]) -> dict[_Style, tuple[int, int]]:
    """Rank each style at the usual depth of its headings, or just below the next larger style."""
    depths_by_style = defaultdict(list)
    for heading, depth in zip(headings, depths, strict=True):
        depths_by_style[_get_style(heading)].append(depth)
    ranks, rank, max_depth = {}, (0, 0), 0
    for style, style_depths in sorted(depths_by_style.items(), reverse=True):
        if any(style_depths):
            rank, max_depth = (mode(filter(None, style_depths)), 0), max(style_depths)
        else:
            rank = max_depth, rank[1] + 1
        # A style that occurs once, such as a cover line, encloses no numbered sections.
        is_isolated = len(style_depths) == 1 and any(depths)
        ranks[style] = max(rank, (1, 0)) if is_isolated else rank
    return ranks


def _get_style(heading: Paragraph) -> _Style:
    line = heading.first_line
    return round(2 * line.size), line.face == "bold", line.text.isupper()
