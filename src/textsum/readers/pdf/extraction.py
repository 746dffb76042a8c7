"""The stages of PDF reading: lines, paragraphs, roles, sections, blocks."""

from textsum.document import Anchor, Block
from textsum.errors import InputError
from textsum.readers.pdf.font_statistics import estimate_body_font
from textsum.readers.pdf.front_matter import mark_front_matter
from textsum.readers.pdf.headers_footers import remove_headers_footers
from textsum.readers.pdf.lines import Paragraph
from textsum.readers.pdf.outline import apply_bookmarks
from textsum.readers.pdf.pages import load_content
from textsum.readers.pdf.paragraphs import BULLET, merge_continuations, split_paragraphs
from textsum.readers.pdf.roles import assign_roles, mark_table_rows
from textsum.readers.pdf.scans import report_scans
from textsum.readers.pdf.sections import assign_heading_levels
from textsum.readers.reader import RawInput
from textsum.readers.structure import infer_structure


def read_pdf(raw: RawInput) -> list[Block]:
    content = load_content(raw.data)
    body = estimate_body_font(content.pages)
    pages = remove_headers_footers(content.pages, body)
    if scanned_pages := [number for number in content.image_pages if not pages[number - 1]]:
        has_stamps = any(content.pages[number - 1] for number in scanned_pages)
        report_scans(raw, scanned_pages, sum(map(bool, pages)), has_stamps=has_stamps)
    if not any(pages):  # if every line recurs, those lines are the content
        pages = content.pages
    apply_bookmarks(pages, content.bookmarks, body)
    paragraphs = split_paragraphs(pages, body)
    assign_roles(paragraphs, body)
    mark_front_matter(paragraphs, body)
    paragraphs = merge_continuations(paragraphs, body)
    mark_table_rows(paragraphs)
    assign_heading_levels(paragraphs)
    blocks = infer_structure(map(_build_block, paragraphs))
    if not blocks:
        raise InputError("contains no text")
    return blocks


def _build_block(paragraph: Paragraph) -> Block:
    text = paragraph.text
    offset = -1 if BULLET.match(text) else 0
    text = text[-offset:]
    anchors: list[Anchor] = []
    for line in paragraph.lines:
        if not anchors or line.page != anchors[-1].page:
            anchors.append(Anchor(max(offset, 0), line.page))
        offset += len(line.text) + 1
    return Block(text, paragraph.role, paragraph.heading_level, tuple(anchors))
