"""Finds superscripts, which PDFium reports as ordinary characters."""

import re

from textsum.readers.pdf.text_layer import PdfTextLayer
from textsum.readers.superscripts import format_superscript

_CONTEXT_CHARACTERS = 24
_NUMBER = re.compile(r"[0-9][0-9,–-]*(?<=[0-9])")
# PDFium breaks the line where the baseline drops back.
_BREAK_INSIDE_LINE = re.compile(r"\r\n[ .,;:)](?<=[^\d\s]\r\n.)")


def format_raised_text(layer: PdfTextLayer) -> None:
    """Replace exponents by superscript characters, and remove citation and footnote marks."""
    text = layer.text
    candidates = [match.span() for match in _NUMBER.finditer(text)]
    candidates += [(m.start() - 1, m.start()) for m in _BREAK_INSIDE_LINE.finditer(text)]
    replacements: list[tuple[int, int, str]] = []
    min_start = 0
    for start, stop in sorted(candidates):
        window_start = max(start - 4, 0)
        before = max(window_start + len(text[window_start:start].rstrip(" \r\n−–+-")) - 1, 0)
        baseline = layer.get_baseline(stop - 1)
        if start < min_start or baseline == layer.get_baseline(before):
            continue
        if replacement := _build_replacement(layer, stop, baseline, min_start):
            replacements.append(replacement)
            min_start = replacement[1]
    layer.replace_spans(replacements)


def _build_replacement(
    layer: PdfTextLayer, stop: int, baseline: float, min_start: int
) -> tuple[int, int, str] | None:
    """Return the replacement for the run of characters that ends at `stop`, if it is raised."""
    text, start = layer.text, stop - 1
    for base in range(stop - 2, max(stop - _CONTEXT_CHARACTERS, min_start - 1, -1), -1):
        if not text[base].isspace():
            if abs(layer.get_baseline(base) - baseline) > 0.5:
                break
            start = base
    else:
        return None
    size, rise = layer.get_size(base), baseline - layer.get_baseline(base)
    gap = layer.get_extent(start)[0] - layer.get_extent(base)[1]
    if not (0.15 * size < rise < 0.7 * size and -size < gap < size):
        return None
    if layer.get_size(start) > 0.92 * size:
        return None
    max_stop = min(stop + _CONTEXT_CHARACTERS, len(text))
    while stop < max_stop and not text[stop].isspace() and layer.get_baseline(stop) == baseline:
        stop += 1
    if set(text[start:stop]) == {"0"} and layer.get_face(start) == "symbol":
        return base + 1, stop, "′" * (stop - start)  # TeX's prime has the code of a zero
    separator = " " if gap > 0.2 * size and start > base + 1 else ""
    preceding = text[max(base - _CONTEXT_CHARACTERS, 0) : base + 1] + separator
    following = text[stop : stop + 6].removeprefix("\r\n")
    formatted = format_superscript(preceding, " ".join(text[start:stop].split()), following)
    return base + 1, stop, separator + formatted if formatted else ""
