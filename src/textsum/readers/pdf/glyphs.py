"""Measures every glyph of a row, for text whose stored order cannot be used."""

import unicodedata
from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise

from textsum.readers.pdf.lines import Line
from textsum.readers.pdf.text_layer import PdfTextLayer

_REVERSED_LAM_ALEF = ("ال", "أل", "إل", "آل")


@dataclass(slots=True)
class Glyph:
    left: float
    right: float
    text: str
    is_word_edge: bool = False
    """Whether PDFium's text has a space next to it."""


def measure_glyphs(row: list[Line], layer: PdfTextLayer) -> list[Glyph]:
    """Return the glyphs from left to right, each with its ligature parts and combining marks."""
    glyphs: list[Glyph] = []
    marks: list[Glyph] = []
    for offset in (offset for fragment in row for offset in range(fragment.start, fragment.stop)):
        text, (left, right) = layer.get_text(offset, offset + 1), layer.get_extent(offset)
        if text == " " and right <= left:  # inferred by PDFium, at an arbitrary position
            continue
        if text and unicodedata.category(text[0]) == "Mn":
            marks.append(Glyph(*layer.get_glyph_extent(offset), text))
        elif glyphs and (glyphs[-1].left, glyphs[-1].right) == (left, right):
            # PDFium reverses the letters of a right-to-left ligature.
            is_rtl = bool(text) and unicodedata.bidirectional(text[0]) in ("R", "AL")
            ligature = text + glyphs[-1].text if is_rtl else glyphs[-1].text + text
            glyphs[-1].text = ligature[::-1] if ligature in _REVERSED_LAM_ALEF else ligature
        else:
            is_word_edge = " " in layer.text[max(offset - 1, 0) : offset + 2]
            glyphs.append(Glyph(left, right, text, is_word_edge))
    glyphs.sort(key=lambda glyph: glyph.left + glyph.right)
    _attach_marks(marks, [glyph for glyph in glyphs if glyph.text.isalpha()])
    return glyphs


def _attach_marks(marks: list[Glyph], letters: list[Glyph]) -> None:
    boundaries = [(first.right + second.left) / 2 for first, second in pairwise(letters)]
    for mark in marks if letters else ():
        letter = letters[bisect(boundaries, (mark.left + mark.right) / 2)]
        letter.text += mark.text
        letter.left, letter.right = min(letter.left, mark.left), max(letter.right, mark.right)


def split_segments(glyphs: list[Glyph], size: float) -> list[tuple[float, float, list[str]]]:
    """Split at the gaps that may be gutters, and insert a space at those between words."""
    segments: list[tuple[float, float, list[str]]] = []
    for index, glyph in enumerate(glyphs):
        if not segments or glyph.left - segments[-1][1] > 1.2 * size:
            segments.append((glyph.left, glyph.right, [glyph.text]))
            continue
        left, right, texts = segments[-1]
        is_space_likely = glyph.is_word_edge and glyphs[index - 1].is_word_edge
        is_space = glyph.left - right > (0.15 if is_space_likely else 0.22) * size
        texts += [" ", glyph.text] if is_space else [glyph.text]
        segments[-1] = left, max(right, glyph.right), texts
    return segments
