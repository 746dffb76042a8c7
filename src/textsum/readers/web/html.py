"""Web pages: the title and the main content."""

import re

from textsum.document import Body, Role
from textsum.readers.structure import infer_structure
from textsum.readers.web.density import is_prose
from textsum.readers.web.main_content import select_main_content
from textsum.readers.web.page import Page, Paragraph, build_blocks
from textsum.readers.web.parsing import parse_page
from textsum.readers.web.xhtml import convert_xhtml, is_xhtml

_MIN_PLAIN_TEXT_CODE_RATIO = 0.9
_MAX_TITLE_CHARACTERS = 500
_WORD = re.compile(r"\w+")


def read_page(html: str) -> Body:
    """Return the title and the main content of a page."""
    page = parse_page(convert_xhtml(html) if is_xhtml(html) else html)
    paragraphs = select_main_content(page)
    if plain_text := _extract_plain_text(paragraphs):
        return plain_text
    if title := _find_title_heading(page):
        title.role = Role.TITLE
        if all(paragraph is not title for paragraph in paragraphs):
            paragraphs = [title, *paragraphs]
        paragraphs = [
            p for p in paragraphs if p is title or p.text != title.text or p.heading_level
        ]
    return infer_structure(build_blocks(paragraphs), _strip_site_name(page.title))


def _strip_site_name(title: str) -> str:
    return max(title.split(" | "), key=len)


def _extract_plain_text(paragraphs: list[Paragraph]) -> str:
    """Return the text of a page that only displays a text file in `<pre>`, or else nothing."""
    texts = [paragraph.text for paragraph in paragraphs if paragraph.role == Role.CODE]
    total_length = sum(len(paragraph.text) for paragraph in paragraphs)
    is_plain_text = sum(map(len, texts)) > _MIN_PLAIN_TEXT_CODE_RATIO * total_length
    return "\n\n".join(texts) if is_plain_text else ""


def _find_title_heading(page: Page) -> Paragraph | None:
    """Return the heading that `<title>` repeats, or else the only `<h1>` if it opens the page."""
    title = _normalize_words(page.title[:_MAX_TITLE_CHARACTERS])
    headings = [paragraph for paragraph in page.paragraphs if paragraph.role == Role.HEADING]
    for heading in sorted(headings, key=lambda heading: heading.heading_level != 1):
        words = _normalize_words(heading.text)
        if words in title and 2 * len(words) > len(title):  # the site's name is often beside it
            return heading
    h1_headings = [h for h in headings if h.container.heading_level == 1 and not h.link_length]
    if len(h1_headings) != 1:
        return None
    words = _normalize_words(h1_headings[0].text)
    is_site_name = title.endswith(words)
    is_title = title.startswith(words) or not (is_site_name or _follows_prose(page, h1_headings[0]))
    return h1_headings[0] if is_title else None


def _follows_prose(page: Page, heading: Paragraph) -> bool:
    preceding = page.paragraphs[: heading.container.start]
    return any(map(is_prose, preceding))


def _normalize_words(text: str) -> str:
    return " ".join(_WORD.findall(text)).casefold()
