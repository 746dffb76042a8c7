"""Reads the document outline, and matches each bookmark to the heading on its page."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

import pypdfium2 as pdfium

from textsum.readers.pdf.font_statistics import BodyFont
from textsum.readers.pdf.lines import Line

_MAX_HEADING_LINES = 3
_MAX_CANDIDATES = 20
_NUMBERING = re.compile(
    r"(?:[^\W\d]+ (?=\d|[A-Z]\b|[IVX]+\b))??(?:\d+|[A-Z]|[IVX]+)(?:\.\d+)*[.:)]?\s+(?=\S)"
)
_NON_ALPHANUMERIC = re.compile(r"[\W_]+")
_RUN_IN_HEADING = re.compile(r"([\d. ]*+[^.:]{3,60}+[.:]) +(\S.*)")


class Bookmark(NamedTuple):
    title: str
    level: int
    page: int
    top: float | None
    """The y coordinate of its destination, if it has one."""


def read_bookmarks(document: pdfium.PdfDocument) -> list[Bookmark]:
    bookmarks = []
    for item in document.get_toc():
        destination = item.get_dest()
        if destination and (page_index := destination.get_index()) is not None:
            mode, view = destination.get_view()
            top = view[1] if mode == pdfium.raw.PDFDEST_VIEW_XYZ and len(view) > 1 else None
            try:
                bookmarks.append(Bookmark(item.get_title(), item.level + 1, page_index + 1, top))
            except UnicodeDecodeError:
                continue  # the heading is then found by its font
    return bookmarks


def apply_bookmarks(pages: list[list[Line]], bookmarks: list[Bookmark], body: BodyFont) -> None:
    """Replace the lines of each bookmarked heading by one line with an `outline_level`."""
    pending: defaultdict[int, list[Bookmark]] = defaultdict(list)
    for bookmark in bookmarks:
        pending[bookmark.page].append(bookmark)
    for page, lines in enumerate(pages, 1):
        if page not in pending:
            continue
        spans_by_key = _index_spans(lines, body)
        replacements: dict[int, list[Line]] = {}
        for bookmark in pending[page]:
            spans = [
                span
                for key in _build_keys(bookmark.title)
                for span in spans_by_key.get(key, [])[:_MAX_CANDIDATES]
                if replacements.keys().isdisjoint(span)
            ]
            if spans:
                span = min(spans, key=lambda span: _rank_span(lines, span, bookmark))
                replacements |= {index: [] for index in span}
                replacements[span[0]] = _build_heading(lines[span.start : span.stop], bookmark)
            elif bookmark.page == page:  # a destination can precede the page break
                pending[page + 1].append(bookmark._replace(top=None))
        lines[:] = [
            new for index, line in enumerate(lines) for new in replacements.get(index, [line])
        ]


def _index_spans(lines: list[Line], body: BodyFont) -> dict[str, list[range]]:
    """Map the keys of each possible heading to the indices of its lines."""
    spans_by_key = defaultdict(list)
    for start, line in enumerate(lines):
        is_prominent = line.size > 1.05 * body.size or line.face == "bold"
        if not is_prominent and (
            line.text[0].islower() or line.face == "monospace" != body.face or line.has_gaps()
        ):
            continue
        max_line_count = _MAX_HEADING_LINES if is_prominent else not body.is_full_line(line)
        max_stop = min(start + max_line_count, len(lines))
        texts = [
            (" ".join([part.text for part in lines[start:stop]]), stop)
            for stop in range(start + 1, max_stop + 1)
        ]
        if run_in := _RUN_IN_HEADING.match(line.text):
            texts.append((run_in[1], start + 1))
        for text, stop in texts:
            for key in _build_keys(text):
                spans_by_key[key].append(range(start, stop))
    return spans_by_key


def _build_keys(text: str) -> list[str]:
    """Normalize `text` with and without its section number, which either side may omit."""
    numbering = _NUMBERING.match(text)
    variants = [text, text[numbering.end() :]] if numbering else [text]
    return [
        key
        for variant in variants
        if (key := _NON_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", variant)).casefold())
    ]


def _rank_span(lines: list[Line], span: range, bookmark: Bookmark) -> tuple[float, ...]:
    """Order the matches by font, then by length, then by distance from the destination."""
    last = lines[span[-1]]
    distance = 0 if bookmark.top is None else abs(bookmark.top - last.baseline)
    return -last.size, last.face != "bold", -len(span), distance


def _build_heading(lines: list[Line], bookmark: Bookmark) -> list[Line]:
    """Return the heading as one line, followed by the body text if it is a run-in heading."""
    text = " ".join([line.text for line in lines])
    heading = lines[-1]._replace(text=text, outline_level=bookmark.level)
    run_in = _RUN_IN_HEADING.match(text)
    if run_in and set(_build_keys(bookmark.title)).isdisjoint(_build_keys(text)):
        return [heading._replace(text=run_in[1][:-1]), lines[-1]._replace(text=run_in[2])]
    return [heading]
