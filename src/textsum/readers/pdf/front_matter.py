"""Finds the title and the front matter: authors, affiliations and copyright pages."""

import re
from itertools import groupby, takewhile

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.readers.pdf.font_statistics import BodyFont
from textsum.readers.pdf.lines import Paragraph
from textsum.readers.pdf.page_references import mark_page_references
from textsum.readers.pdf.sections import SECTION_NUMBER
from textsum.readers.structure import is_list_section_heading

_MAX_TITLE_INDEX = 10
_MAX_FRONT_MATTER_PAGE = 6
_COPYRIGHT_LINE = re.compile(r"^(?:Copyright|©)", re.MULTILINE)
_LEGAL_TERM = re.compile(
    r"©|\bcopyright\b|all rights reserved|permission (?:is|to)\b|\bISBN\b|\blicen[sc]e\b",
    re.IGNORECASE,
)
_AFFILIATION_MARKER = re.compile(r"[\d*∗†‡§¶] ?[A-Z]")
_AFFILIATION = re.compile(
    r"@|\b(?:Universit|Institut|Department|Laborator|College|School of|Inc\b|[Cc]orresponding"
    r"|contributed equally)"
)


def mark_front_matter(paragraphs: list[Paragraph], body: BodyFont) -> None:
    pages = {
        page: list(group)
        for page, group in groupby(paragraphs, lambda paragraph: paragraph.first_line.page)
    }
    list_pages = [page for page, group in pages.items() if mark_page_references(group)]
    if (title_index := _find_title(paragraphs)) is not None:
        paragraphs[title_index].role = Role.TITLE
        _mark_byline(paragraphs, title_index, body)
    contents_page = next((page for page in list_pages if page <= _MAX_FRONT_MATTER_PAGE), 0)
    for page, group in pages.items():
        if 1 < page <= _MAX_FRONT_MATTER_PAGE and _is_imprint(group, page < contents_page):
            for paragraph in group:
                if paragraph.role != Role.TITLE and not paragraph.first_line.outline_level:
                    paragraph.role = Role.BOILERPLATE


def _find_title(paragraphs: list[Paragraph]) -> int | None:
    """Return the index of the largest heading before the body, unless it is one of the sections."""
    front = list(takewhile(lambda p: p.role != Role.BODY, paragraphs[:_MAX_TITLE_INDEX]))
    indices = [
        index
        for index, paragraph in enumerate(front)
        if paragraph.role == Role.HEADING and not is_list_section_heading(paragraph.text)
    ]
    if not indices:
        return None
    index = max(indices, key=lambda index: front[index].first_line.size)
    line = front[index].first_line
    is_section = (line.outline_level or SECTION_NUMBER.match(line.text)) and any(
        other.role == Role.HEADING and not other.first_line.differs_in_size(line)
        for other in paragraphs[index + 1 :]
    )
    return None if is_section else index


def _mark_byline(paragraphs: list[Paragraph], title_index: int, body: BodyFont) -> None:
    """Mark what stands on the title's page between the title and the first section or prose."""
    page = paragraphs[title_index].first_line.page
    rest = list(takewhile(lambda p: p.first_line.page == page, paragraphs[title_index + 1 :]))
    stop = next((index for index, p in enumerate(rest) if _is_prose(p)), len(rest))
    is_continued = 0 < stop < len(rest) and rest[stop].text[0].islower()
    if is_continued and body.is_full_line(rest[stop - 1].lines[-1]):
        stop -= 1
        rest[stop].role = Role.BODY
    if stop == len(rest) and any(paragraph.role == Role.BODY for paragraph in rest):
        # No prose on the page: either a title page, or a document without punctuation.
        following = paragraphs[title_index + 1 + stop :]
        if 2 * sum(map(_is_prose, following)) <= sum(p.role == Role.BODY for p in following):
            return
    for index, paragraph in enumerate(rest[:stop]):
        line = paragraph.first_line
        opens_section = paragraph.role == Role.HEADING and (
            line.outline_level
            or index + 1 == stop < len(rest)
            or (SECTION_NUMBER.match(line.text) and line.size > body.size)
            or is_list_section_heading(line.text)
        )
        if opens_section or (paragraph.role == Role.CODE and "@" not in line.text):
            return
        paragraph.role = Role.BOILERPLATE


def _is_prose(paragraph: Paragraph) -> bool:
    if paragraph.role != Role.BODY:
        return False
    text = paragraph.text
    words = text.split()
    lowercase_count = sum(not word[0].isupper() and word[0].isalpha() for word in words)
    if 3 * lowercase_count > 2 * len(words) > 40:
        return True
    is_name_list = text.count(",") > 1 or (len(words) < 3 and text.isascii())
    if is_name_list and 4 * lowercase_count < len(words):
        return False
    is_byline = _AFFILIATION.search(text) and (
        3 * lowercase_count <= len(words) or _AFFILIATION_MARKER.match(text)
    )
    return not is_byline and (ends_with_terminator(text) or text[-1] == ":" or len(words) > 20)


def _is_imprint(paragraphs: list[Paragraph], precedes_contents: bool) -> bool:
    """Return whether the page is a copyright page, or a form such as a revision history."""
    if precedes_contents and not any(map(_is_prose, paragraphs)):
        return True
    texts = [paragraph.text for paragraph in paragraphs]
    if not any(map(_COPYRIGHT_LINE.search, texts)):
        return False
    notice_length = sum(len(text) for text in texts if _LEGAL_TERM.search(text))
    has_lead_notice = precedes_contents and any(map(_COPYRIGHT_LINE.search, texts[:5]))
    return has_lead_notice or 2 * notice_length > sum(map(len, texts))
