"""Classifies paragraphs: body, headings, code listings, and footnotes, tables or formulas."""

import re
from itertools import pairwise

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.readers.pdf.font_statistics import BodyFont
from textsum.readers.pdf.lines import Line, Paragraph
from textsum.readers.pdf.paragraphs import BULLET
from textsum.readers.structure import CAPTION, is_list_section_heading, looks_like_heading
from textsum.readers.text.markers import LIST_MARKER

_MAX_NOTE_CHARACTERS = 70
_MAX_LABEL_CHARACTERS = 100
_LABEL = re.compile(r"[\d. ]*+[^\W\da-z][^=|]*\w")
_SHORT_HEADING = re.compile(r"[\d. ]*+(?:[^\W\d_]{1,2} )?[^\W\d_]{3}[\w ]*")
_WORD = re.compile(r"[^\W\d_]{4}|[\u0900-\u0eff]")  # \w excludes the vowels of Hindi and Thai
_FOOTNOTE_MARKERS = "0123456789⁰¹²³⁴⁵⁶⁷⁸⁹*∗†‡§"
_SENTENCE_BOUNDARY = re.compile(r"[a-z]{2}[.!?]\s+[A-Z]|[。！？]")
_RELATION = re.compile(r"[=≤≥≈≡∈∝∑∫]")
_PROSE_WORD = re.compile(r"\b[^\W\d_][a-zß-ɏ]++(?![\w(])|[\u0400-\u1fff\u3040-\ud7af]|[ά-ώ]{3}")
_SOURCE_LINE = re.compile(r"//|.*(?:[{}]|[ )\]];)$")
_SYMBOL = re.compile(r"[\d=+<>|/\\_{}()\[\]$%&#*^∑−]")


def assign_roles(paragraphs: list[Paragraph], body: BodyFont) -> None:
    prose = []
    for paragraph in paragraphs:
        if paragraph.first_line.outline_level:
            paragraph.role = Role.HEADING
        elif _is_listing(paragraph.lines, body):
            paragraph.role = Role.CODE
        else:
            prose.append(paragraph)
    # Slides and Thai have no terminators, so there a missing one is no evidence.
    terminated_count = sum(len(p.lines) for p in prose if ends_with_terminator(p.lines[-1].text))
    is_punctuated = 5 * terminated_count > sum(len(p.lines) for p in prose)
    for paragraph in prose:
        paragraph.role = _classify_paragraph(paragraph, body, is_punctuated)
    if not any(paragraph.first_line.outline_level for paragraph in paragraphs):
        _mark_unstyled_headings(prose, body)


def mark_table_rows(paragraphs: list[Paragraph]) -> None:
    """Mark the rows that are as wide as prose: unterminated lines between two asides."""
    for previous, row, following in zip(paragraphs, paragraphs[1:], paragraphs[2:], strict=False):
        if (previous.role, row.role, following.role) == (Role.ASIDE, Role.BODY, Role.ASIDE):
            text = row.text
            is_prose = ends_with_terminator(text) or _SENTENCE_BOUNDARY.search(text)
            is_in_table = any(map(Line.has_gaps, previous.lines + following.lines))
            if is_in_table and not (is_prose or text[-1] in ":：" or BULLET.match(text)):
                row.role = Role.ASIDE


def _is_listing(lines: list[Line], body: BodyFont) -> bool:
    if body.face != "monospace" and all(line.face == "monospace" for line in lines):
        return True
    return lines[-1].text[-1] in "{};" and len(lines) < 2 * sum(
        bool(_SOURCE_LINE.match(line.text)) for line in lines
    )


def _classify_paragraph(paragraph: Paragraph, body: BodyFont, is_punctuated: bool) -> Role:
    lines, text = paragraph.lines, paragraph.text
    text = text[1:].strip() if BULLET.match(text) else text
    scale = lines[0].size / body.size
    if is_list_section_heading(text):
        return Role.HEADING
    is_bold = lines[0].face == lines[-1].face == "bold" != body.face
    is_short_heading = (is_bold or scale > 1.1) and _SHORT_HEADING.fullmatch(text)
    if not text or CAPTION.match(text) or (_is_formula(text) and not is_short_heading):
        return Role.ASIDE
    if scale > 1.4 or (scale > 1.1 and looks_like_heading(text)):
        return Role.HEADING
    if is_bold and scale > 0.85 and looks_like_heading(text):
        return Role.ASIDE if lines[0].has_gaps() else Role.HEADING
    is_aside = _is_note(text, scale) or (is_punctuated and _is_label_or_table(lines, text, body))
    return Role.ASIDE if is_aside else Role.BODY


def _is_formula(text: str) -> bool:
    """Return whether `text` is mostly digits and symbols, and not a sentence that cites numbers."""
    head = text[:100]
    if not _WORD.search(head):
        return "=" in head or "(" in head or not (ends_with_terminator(text) or text.isalpha())
    if _RELATION.search(head) and 4 * sum(map(len, _PROSE_WORD.findall(text))) < len(text):
        return True
    if ends_with_terminator(text) and "=" not in head:
        return False
    return 3 * len(_SYMBOL.findall(head)) > len(head)


def _is_note(text: str, scale: float) -> bool:
    # An abstract or a quotation is also set small, but is longer and has no footnote marker.
    is_likely = len(text) < _MAX_NOTE_CHARACTERS or text[0] in _FOOTNOTE_MARKERS
    if LIST_MARKER.match(text) and not text[0].isdecimal():
        is_likely = False
    return scale < (0.93 if is_likely else 0.8)


def _is_label_or_table(lines: list[Line], text: str, body: BodyFont) -> bool:
    if ends_with_terminator(text) or text[-1] in ":;,-：" or BULLET.match(lines[0].text):
        return False
    is_label = len(text) < _MAX_LABEL_CHARACTERS and not body.is_full_line(lines[-1])
    return (is_label or any(map(Line.has_gaps, lines))) and not _SENTENCE_BOUNDARY.search(text)


def _mark_unstyled_headings(paragraphs: list[Paragraph], body: BodyFont) -> None:
    """Mark the headings set in the body font: one-line labels between body paragraphs."""
    previous_role = None
    for paragraph, following in pairwise(paragraphs):
        line, next_line = paragraph.first_line, following.first_line
        is_isolated = previous_role is None or (
            previous_role in (Role.BODY, Role.HEADING)
            and (paragraph.role, following.role) == (Role.ASIDE, Role.BODY)
        )
        is_label = is_isolated and len(paragraph.lines) == 1 and _LABEL.fullmatch(line.text)
        is_fragment = next_line.text[0].islower() or next_line.baseline > line.baseline
        is_body_size = min(line.size, next_line.size) >= body.size
        if is_label and is_body_size and not (is_fragment or line.has_gaps()):
            paragraph.role = Role.HEADING
        previous_role = paragraph.role
