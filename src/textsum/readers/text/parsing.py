"""From plain text to blocks: lines or paragraphs, with their roles and line numbers."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, count, pairwise
from operator import gt

from textsum.language.characters import normalize_whitespace, split_lines
from textsum.language.registry import Language
from textsum.options import Unit
from textsum.readers.text.clauses import join_clauses
from textsum.readers.text.columns import TextBlocks
from textsum.readers.text.layout import TextLayout as TextLayout
from textsum.readers.text.line_profile import SAMPLE_COUNT, SAMPLE_LINES
from textsum.readers.text.markers import strip_italics
from textsum.readers.text.paragraphs import LineGrouper
from textsum.readers.text.roles import assign_roles
from textsum.readers.text.scanning import ScannedText, estimate_layout, scan_text
from textsum.segmentation.block_table import BlockTable, SourceSpans, find_nonblank_indices
from textsum.segmentation.dehyphenation import join_lines
from textsum.utf8_text import Text

_MAX_SAMPLE_CHARACTERS = 50_000
_ADAPTIVE_UNITS = ("auto", "file")
_PARAGRAPH_START_FLAGS = bytes.maketrans(b"\1\2", b"\0\1")


def detect_layout(text: Text, language: Language, unit: Unit, prefers_lines: bool) -> TextLayout:
    """Estimate the layout of a large text from evenly spaced samples."""
    samples = []
    for start in range(0, len(text), len(text) // SAMPLE_COUNT + 1):
        lines = split_lines(text[start : start + _MAX_SAMPLE_CHARACTERS])
        samples.append("\n".join((lines[bool(start) : -1] or lines)[: SAMPLE_LINES - 1]))
    scanned = scan_text("\n\n".join(samples), language)
    return estimate_layout(text, scanned, language, unit in _ADAPTIVE_UNITS, prefers_lines)


def parse_text(
    text: str,
    language: Language,
    unit: Unit,
    *,
    prefers_lines: bool = False,
    layout: TextLayout | None = None,
    first_line: int = 1,
) -> BlockTable:
    """Parse a whole text, or a fragment that starts at `first_line` of a text with `layout`.

    With `prefers_lines`, the unit `auto` keeps short lines whole even if they hold several
    sentences.
    """
    if unit == "line":
        lines = list(map(str.strip, split_lines(text)))
        texts = list(filter(None, lines))
        spans = SourceSpans(range(len(texts)), texts, find_nonblank_indices(lines, first_line))
        return BlockTable(texts, bytearray(len(texts)), "line", bytes(len(texts)), spans, {})
    scanned = scan_text(text, language, first_line, layout)
    if layout is None:
        layout = estimate_layout(text, scanned, language, unit in _ADAPTIVE_UNITS, prefers_lines)
        if layout.is_double_spaced:
            scanned = scan_text(text, language, first_line, layout)
    keeps_lines = layout.has_line_per_sentence
    blocks = _build_line_blocks(scanned) if keeps_lines else _build_paragraphs(scanned, layout)
    if "_" in text and not keeps_lines:
        strip_italics(blocks.texts)
    assign_roles(blocks, layout, is_continuation=first_line > 1)
    return blocks.build_table("line" if keeps_lines else "paragraph", scanned.running_lines)


def _build_line_blocks(scanned: ScannedText) -> TextBlocks:
    _, lines, numbers, _ = scanned.source
    has_text = bytes(map(bool, lines))
    # A paragraph starts wherever a 1 follows a 0.
    starts = bytearray(b"\0" + has_text).replace(b"\0\1", b"\2")
    texts = list(filter(None, lines))
    spans = SourceSpans(range(len(texts)), texts.copy(), numbers)
    roles = _apply_line_attributes(scanned, has_text, texts)
    return TextBlocks(
        texts, roles, starts.translate(_PARAGRAPH_START_FLAGS, b"\0"), spans, scanned.source
    )


def _build_paragraphs(scanned: ScannedText, layout: TextLayout) -> TextBlocks:
    indented_lines, lines, numbers, _ = scanned.source
    is_start, span_texts = bytes(map(bool, lines)), list(filter(None, lines))
    texts = span_texts.copy()
    first_spans: Sequence[int] = range(len(texts))
    if layout.margin or b"\1\1" in is_start:
        grouper = LineGrouper(indented_lines, lines, scanned.line_roles, layout)
        is_start = bytes(map(gt, is_start, b"\0" + grouper.flag_continued_lines(), strict=False))
        first_spans = list(compress(count(), compress(is_start, lines)))
    if len(first_spans) < len(span_texts):
        bounds = pairwise([*first_spans, len(span_texts)])
        texts = join_lines(["\n".join(span_texts[start:stop]) for start, stop in bounds])
    roles = _apply_line_attributes(scanned, is_start, texts)
    join_clauses(texts)
    spans = SourceSpans(first_spans, span_texts, numbers)
    return TextBlocks(texts, roles, bytearray(b"\1" * len(texts)), spans, scanned.source)


def _apply_line_attributes(scanned: ScannedText, is_start: bytes, texts: list[str]) -> bytearray:
    """Normalize in place the `texts` that have an irregular line, and return the roles of all.

    `is_start` flags the first line of each text.
    """
    roles = bytearray(len(texts))
    if scanned.irregular_indices or scanned.line_roles:
        starts = list(compress(count(), is_start))
        for index in {bisect_right(starts, line) - 1 for line in scanned.irregular_indices}:
            texts[index] = normalize_whitespace(texts[index])
        for line, role in scanned.line_roles.items():
            roles[bisect_right(starts, line) - 1] = role
    return roles
