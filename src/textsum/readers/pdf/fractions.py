"""Finds stacked fractions of two numbers, which PDFium reports as two lines."""

import re

from textsum.readers.pdf.text_layer import PdfTextLayer

_MAX_DIGITS = 4
_DENOMINATOR = re.compile(rf"\r\n(?<=[0-9]\r\n)[0-9]{{1,{_MAX_DIGITS}}}(?![0-9])")


def format_fractions(layer: PdfTextLayer) -> None:
    """Write each fraction inside a line of text as `1/2`."""
    candidates = (
        _build_replacement(layer, *match.span()) for match in _DENOMINATOR.finditer(layer.text)
    )
    layer.replace_spans(list(filter(None, candidates)))


def _build_replacement(layer: PdfTextLayer, middle: int, stop: int) -> tuple[int, int, str] | None:
    """The numerator ends at `middle`, and the denominator at `stop`."""
    text, start = layer.text, middle - 1
    top, bottom = layer.get_baseline(start), layer.get_baseline(stop - 1)
    min_start = max(middle - _MAX_DIGITS, 1)
    while start > min_start and text[start - 1].isdigit() and layer.get_baseline(start - 1) == top:
        start -= 1
    window_start = max(start - 4, 0)
    base = window_start + len(text[window_start:start].rstrip()) - 1
    if base < window_start or not bottom + 0.5 < layer.get_baseline(base) < top - 0.5:
        return None
    size = layer.get_size(base)
    lefts = layer.get_extent(start)[0], layer.get_extent(middle + 2)[0]
    rights = layer.get_extent(middle - 1)[1], layer.get_extent(stop - 1)[1]
    is_centered = abs(lefts[0] + rights[0] - lefts[1] - rights[1]) < 0.3 * size
    gap = min(lefts) - layer.get_extent(base)[1]
    # A superscript above a subscript touches its base, as the fraction of a mixed number does.
    min_gap = -0.1 * size if text[base].isdigit() else 0.2 * size
    if not (is_centered and min_gap < gap < size and top - bottom < 1.6 * size):
        return None
    fraction = f"{text[start:middle]}/{text[middle + 2 : stop]}"
    following = stop + 2 + text.startswith(" ", stop + 2)
    has_break = text.startswith("\r\n", stop) and following < len(text)
    if has_break and abs(layer.get_baseline(following) - layer.get_baseline(base)) < 0.5:
        stop += 2
    return base + 1, stop, f" {fraction}"
