"""Removes running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from textsum.language.characters import ends_with_terminator
from textsum.readers.pdf.font_statistics import BodyFont
from textsum.readers.pdf.lines import Line

type _Position = tuple[int, float]

_MAX_HEADER_LINES = 4
_NUMBER = re.compile(r"\d+")
_PAGE_LABEL = re.compile(
    r"\W*(?:(?:page|seite|página|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:/|of|von|sur|de) ?\d+)?"
    r"[^\w.]*"
    r"|.*\bpage \d+ of \d+|\S{1,20}://.* \d+/\d+|\d+[/.]\d+[/.]\d+, \d+:\d\d.*",  # browsers
    re.IGNORECASE,
)


def remove_headers_footers(pages: list[list[Line]], body: BodyFont) -> list[list[Line]]:
    """Drop the isolated lines at a page's edge that are page labels or recur at one height."""
    candidates = [
        {*_find_edge_lines(page, body, is_top=True), *_find_edge_lines(page, body, is_top=False)}
        for page in pages
    ]
    page_counts = Counter(
        key for lines in candidates for key in {_build_key(line, body) for line in lines}
    )

    def is_running(line: Line) -> bool:
        # Two headings or body lines can match by chance, so these must recur on many pages.
        is_ambiguous = line.size > 1.1 * body.size or _resembles_body(line, body)
        min_pages = max(2, 0.4 * len(pages)) if is_ambiguous else 2
        is_recurring = page_counts[_build_key(line, body)] >= min_pages
        return is_recurring or bool(_PAGE_LABEL.fullmatch(line.text))

    running = [set(filter(is_running, lines)) for lines in candidates]
    # A header that names the section changes too often to recur, but keeps its position.
    position_counts = Counter(key for lines in running for key in set(map(_get_position, lines)))
    min_count = max(2, len(pages) / 3)
    for removed, lines in zip(running, candidates, strict=True):
        removed.update(line for line in lines if position_counts[_get_position(line)] > min_count)
    return [
        [line for line in page if line not in removed]
        for page, removed in zip(pages, running, strict=True)
    ]


def _find_edge_lines(page: list[Line], body: BodyFont, *, is_top: bool) -> Iterator[Line]:
    """Yield the outermost lines that a gap or a change of font size separates from the rest."""
    outer = sorted(page, key=attrgetter("baseline"), reverse=is_top)[: _MAX_HEADER_LINES + 1]
    min_gap = 1.3 * body.line_spacing * body.size
    group: list[Line] = []
    for line, inner in zip(outer[:_MAX_HEADER_LINES], [*outer[1:], None], strict=False):
        group.append(line)
        if not inner or inner.size != line.size or abs(line.baseline - inner.baseline) > min_gap:
            if len(group) > 1 and any(_resembles_body(member, body) for member in group):
                return  # a paragraph
            yield from group
            group = []


def _resembles_body(line: Line, body: BodyFont) -> bool:
    return line.size == body.size and (ends_with_terminator(line.text) or body.is_full_line(line))


def _build_key(line: Line, body: BodyFont) -> tuple[str, _Position]:
    is_sentence = line.size == body.size and ends_with_terminator(line.text)
    return line.text if is_sentence else _NUMBER.sub("", line.text).strip(), _get_position(line)


def _get_position(line: Line) -> _Position:
    return round(line.baseline / 2), line.size
