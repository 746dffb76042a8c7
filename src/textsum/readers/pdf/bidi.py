"""Rebuilds lines of Arabic or Hebrew from glyph positions, since PDFium's order is unreliable."""

import re
import unicodedata

from textsum.readers.pdf.glyphs import measure_glyphs, split_segments
from textsum.readers.pdf.lines import Line
from textsum.readers.pdf.text_layer import PdfTextLayer

# These two match strings of classes: L and R for letters, N for digits, else the character.
_LEFT_TO_RIGHT_RUN = re.compile(r"L(?:[^R]*[LN])?|[$€£]?N(?:[.,:/-]?N)*%?")
_RIGHT_TO_LEFT_RUN = re.compile(r"(?:[()](?=R++(?: R++){0,9}[()] R))?R(?:[^L]*R)?")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}
_OPENING_BRACKET = re.compile(r"(?<!\S)[)\]](?=\w)")
_CLOSING_BRACKET = re.compile(r"(?<=\S)[(\[](?![\w\"'])")
_MIRRORED = dict(zip("()[]", ")(][", strict=True))


def reorder_fragments(fragments: list[Line], layer: PdfTextLayer) -> list[Line]:
    """Return the fragments in logical order, split at wide gaps.

    The coordinates of a right-to-left page are mirrored, so layout analysis needs no direction.
    """
    is_page_rtl = _is_mostly_rtl(_classify_glyphs(list(layer.text)))
    rows: list[list[Line]] = []
    for fragment in fragments:
        if not rows or abs(rows[-1][0].baseline - fragment.baseline) > 0.6 * fragment.size:
            rows.append([])
        rows[-1].append(fragment)
    lines: list[Line] = []
    for row in rows:
        template = max(row, key=lambda fragment: len(fragment.text))
        segments = []
        for left, right, glyphs in split_segments(measure_glyphs(row, layer), template.size):
            text = _convert_to_logical(glyphs, is_page_rtl)
            left, right = (-right, -left) if is_page_rtl else (left, right)
            segments.append(template._replace(text=text, left=left, right=right))
        lines += reversed(segments) if is_page_rtl else segments
    return [line for line in lines if line.text]


def _convert_to_logical(glyphs: list[str], is_page_rtl: bool) -> str:
    classes = _classify_glyphs(glyphs)
    if letters := re.sub("[^LR]", "", classes):
        votes = (letters[0] == "R") + (letters[-1] == "R") + _is_mostly_rtl(letters)
        is_rtl = votes + 1.5 * is_page_rtl > 2.25
    else:
        is_rtl = is_page_rtl
    if is_rtl:
        glyphs = _reverse_glyphs(glyphs, classes)
    else:
        for run in _RIGHT_TO_LEFT_RUN.finditer(classes):
            glyphs[run.start() : run.end()] = _reverse_glyphs(
                glyphs[run.start() : run.end()], run[0]
            )
    text = " ".join("".join(glyphs).split())
    # Producers disagree on whether they store a mirrored bracket, so its context decides.
    for pattern in (_OPENING_BRACKET, _CLOSING_BRACKET) if is_rtl or "R" in classes else ():
        text = pattern.sub(lambda match: _MIRRORED[match[0]], text)
    return text


def _reverse_glyphs(glyphs: list[str], classes: str) -> list[str]:
    """Reverse `glyphs`, but keep the order within numbers and left-to-right phrases."""
    result = glyphs[:]
    for run in _LEFT_TO_RIGHT_RUN.finditer(classes):
        result[run.start() : run.end()] = reversed(glyphs[run.start() : run.end()])
    return result[::-1]


def _classify_glyphs(glyphs: list[str]) -> str:
    characters = [text[:1] or "_" for text in glyphs]
    return "".join([_CLASSES.get(unicodedata.bidirectional(c), c) for c in characters])


def _is_mostly_rtl(classes: str) -> bool:
    return classes.count("R") > classes.count("L")
