"""Restores the spaces that PDFium misses in tightly set text, as in old TeX documents."""

import re
from collections.abc import Callable
from heapq import nlargest
from itertools import pairwise
from statistics import median_low

from textsum.readers.pdf.text_layer import PdfTextLayer

_SAMPLE_WORDS_PER_PAGE = 3
_SAMPLE_INTERVAL_PAGES = 10
# As fractions of the font size, above the word's median gap. Kerning stays below both.
_MIN_ADVANCE_GAP = 0.09
_MIN_OUTLINE_GAP = 0.22
_WORD = re.compile(r"[A-Za-zÀ-ɏ]{4,}")
_LONG_WORD = re.compile(r"[a-z]{8,}")


class WordGapRestorer:
    """Measures all words of a page only if its longest words, or the previous page, had gaps."""

    def __init__(self) -> None:
        self._has_missing_spaces = False
        self._clean_page_count = 0

    def restore_spaces(self, layer: PdfTextLayer) -> None:
        text = layer.text
        count = self._clean_page_count = self._clean_page_count + 1
        # The fault is the producer's, so after a clean start a few pages represent the rest.
        is_sampled = count <= _SAMPLE_INTERVAL_PAGES or count % _SAMPLE_INTERVAL_PAGES == 0
        if is_sampled and not self._has_missing_spaces:
            sample = nlargest(_SAMPLE_WORDS_PER_PAGE, _LONG_WORD.findall(text), key=len)
            self._has_missing_spaces = any(
                _find_gaps(layer, start := text.find(word), start + len(word)) for word in sample
            )
        if self._has_missing_spaces:
            words = _WORD.finditer(text)
            offsets = [offset for word in words for offset in _find_gaps(layer, *word.span())]
            self._has_missing_spaces, self._clean_page_count = len(offsets) > 1, 0
            layer.replace_spans([(offset, offset + 1, f" {text[offset]}") for offset in offsets])


def _find_gaps(layer: PdfTextLayer, start: int, stop: int) -> set[int]:
    """Return the offsets of the characters in `start:stop` that begin another word."""
    if layer.get_face(start) == "monospace":
        return set()
    size, offsets = layer.get_size(start), range(start, stop)
    # Only the outlines show a gap that the font's table of widths includes in a character.
    return _find_outliers(layer.get_extent, offsets, _MIN_ADVANCE_GAP * size) | _find_outliers(
        layer.get_glyph_extent, offsets, _MIN_OUTLINE_GAP * size
    )


def _find_outliers(
    get_extent: Callable[[int], tuple[float, float]], offsets: range, min_excess: float
) -> set[int]:
    gaps = [second[0] - first[1] for first, second in pairwise(map(get_extent, offsets))]
    threshold = max(median_low(gaps), 0) + min_excess
    return {offset for offset, gap in zip(offsets[1:], gaps, strict=True) if gap > threshold}
