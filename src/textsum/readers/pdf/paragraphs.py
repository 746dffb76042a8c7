"""Paragraph segmentation, from vertical gaps, indents and short lines."""

import re
from itertools import chain, pairwise

from textsum.document import Role
from textsum.language.characters import BULLETS, ends_with_terminator
from textsum.readers.pdf.font_statistics import BodyFont
from textsum.readers.pdf.lines import Line, Paragraph
from textsum.readers.structure import CAPTION
from textsum.readers.text.markers import LIST_MARKER

BULLET = re.compile(rf"[{BULLETS}\ue000-\uf8ff]\s*")
_FIRST_WORD = re.compile(r"[^\s\u3000-\u9fff-]*")


def split_paragraphs(pages: list[list[Line]], body: BodyFont) -> list[Paragraph]:
    lines = list(chain.from_iterable(pages))
    starts = [index for index in range(1, len(lines)) if _starts_paragraph(lines, index, body)]
    boundaries = [0, *starts, len(lines)] if lines else []
    return [Paragraph(lines[start:stop]) for start, stop in pairwise(boundaries)]


def merge_continuations(paragraphs: list[Paragraph], body: BodyFont) -> list[Paragraph]:
    """Join the body paragraphs that a column or page break splits, across notes and floats."""
    merged: list[Paragraph] = []
    open_lines: list[Line] = []
    skipped_roles: set[Role] = set()
    for paragraph in paragraphs:
        lines = paragraph.lines
        if lines[0].outline_level:
            open_lines = []
        if paragraph.role != Role.BODY or (
            open_lines and lines[0].size < 0.93 * open_lines[-1].size
        ):
            skipped_roles.add(paragraph.role)
            merged.append(paragraph)
            continue
        if open_lines and _is_continuation(open_lines[-1], lines[0], body, skipped_roles):
            open_lines += lines
            lines = open_lines
        else:
            merged.append(paragraph)
        open_lines = [] if ends_with_terminator(lines[-1].text) else lines
        skipped_roles.clear()
    return merged


def _is_continuation(last: Line, line: Line, body: BodyFont, skipped_roles: set[Role]) -> bool:
    if last.differs_in_size(line) or last.text[-1] in ":：" or BULLET.match(line.text):
        return False
    is_lowercase = line.text[0].islower()
    is_wrapped = body.is_full_line(last)
    is_next_column = line.baseline > last.baseline
    if Role.CODE in skipped_roles:  # unless it is a float, the listing is part of the sentence
        return is_lowercase and is_wrapped and is_next_column
    if Role.HEADING in skipped_roles:  # which may have been a label in a figure
        return is_lowercase and is_wrapped
    return is_lowercase or (is_wrapped and is_next_column)


def _starts_paragraph(lines: list[Line], index: int, body: BodyFont) -> bool:
    previous, line = lines[index - 1], lines[index]
    if previous.outline_level or line.outline_level or BULLET.match(line.text):
        return True
    advance = (previous.baseline - line.baseline) / (previous.size * body.line_spacing)  # in lines
    if advance > 1.7 or abs(previous.size - line.size) > 0.2 * previous.size:
        return True
    if previous.face == line.face == "monospace" != body.face:
        return False
    if _is_wrapped_inline_code(previous, line, body) and 0 < advance < 1.1:
        return False
    is_separated = advance > 1.2 or previous.face != line.face or previous.differs_in_size(line)
    if ends_with_terminator(previous.text) or previous.text[-1] == ":":
        return is_separated or _starts_after_sentence(lines, index)
    if advance < 0 or previous.page != line.page:
        return True  # `merge_continuations` decides, once roles are known
    is_mid_sentence = line.text[0].islower() or previous.text[-1] in ",-，、"
    if is_separated:
        has_gap = advance > 1.2 and previous.size >= body.size  # small fonts get wider spacing
        return (has_gap and not is_mid_sentence) or _is_short(lines, index - 1)
    # Some producers wrap by character count, which leaves a very ragged margin.
    return not is_mid_sentence and _is_short(lines, index - 1, min_free_fraction=0.4)


def _is_wrapped_inline_code(previous: Line, line: Line, body: BodyFont) -> bool:
    """Return whether a long URL or identifier makes one line of a paragraph look monospaced."""
    if (previous.face == "monospace") == (line.face == "monospace") or previous.text[-1] == ":":
        return False
    return line.left < previous.left + 0.5 * line.size and body.is_full_line(previous)


def _starts_after_sentence(lines: list[Line], index: int) -> bool:
    previous, line = lines[index - 1], lines[index]
    margin = previous.left
    if line.baseline > previous.baseline:  # the next column
        margin = min(neighbor.left for neighbor in _get_neighbors(lines, index))
    is_hanging = (
        line.text[0].islower() or LIST_MARKER.match(previous.text) or BULLET.match(previous.text)
    )
    is_indented = line.left - margin > 0.7 * line.size and not is_hanging
    if is_indented or LIST_MARKER.match(line.text) or CAPTION.match(line.text):
        return True
    return _is_short(lines, index - 1)


def _is_short(lines: list[Line], index: int, min_free_fraction: float = 0) -> bool:
    """Return whether the next word would have fitted, with `min_free_fraction` of the line free."""
    line, next_line = lines[index], lines[index + 1]
    free_width = max([neighbor.right for neighbor in _get_neighbors(lines, index)]) - line.right
    word = _FIRST_WORD.match(next_line.text)
    character_width = min((next_line.right - next_line.left) / len(next_line.text), next_line.size)
    word_width = (len(word[0] if word else "") + 4) * character_width
    return free_width > max(word_width, 2 * line.size, min_free_fraction * (line.right - line.left))


def _get_neighbors(lines: list[Line], index: int) -> list[Line]:
    """Return the line at `index` and the adjacent lines of the same column."""
    line = lines[index]
    return [
        other
        for other in lines[max(index - 2, 0) : index + 3]
        if other is line
        or (abs(other.baseline - line.baseline) < 8 * line.size and other.left < line.right)
    ]
