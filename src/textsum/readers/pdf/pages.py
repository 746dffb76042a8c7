"""Opens a PDF, and extracts the lines of each page in reading order."""

import re
import threading
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from textsum.errors import InputError
from textsum.readers.pdf.columns import has_interleaved_columns, split_at_gutters
from textsum.readers.pdf.fractions import format_fractions
from textsum.readers.pdf.line_numbers import LineNumberFilter
from textsum.readers.pdf.lines import Line, merge_fragments
from textsum.readers.pdf.outline import Bookmark, read_bookmarks
from textsum.readers.pdf.raised_text import format_raised_text
from textsum.readers.pdf.reading_order import is_out_of_order, sort_lines
from textsum.readers.pdf.scans import is_image_page
from textsum.readers.pdf.text_layer import PdfTextLayer
from textsum.readers.pdf.word_gaps import WordGapRestorer
lazy from textsum.readers.pdf.bidi import reorder_fragments

_PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe
_MAX_STAMP_LINES = 4
_RIGHT_TO_LEFT_LETTER = re.compile(r"[\u05d0-\u07bf\ufb1d-\ufdff\ufe70-\ufefc]")


class PdfContent(NamedTuple):
    pages: list[list[Line]]
    bookmarks: list[Bookmark]
    image_pages: list[int]
    """The numbers of the pages that have a large image and little or no text."""


def load_content(data: bytes) -> PdfContent:
    try:
        with _PDFIUM_LOCK, closing(pdfium.PdfDocument(data)) as document:
            content, extractor = PdfContent([], read_bookmarks(document), []), _LineExtractor()
            for page_number, page in enumerate(document, 1):
                with closing(page):
                    content.pages.append(lines := extractor.extract_lines(page, page_number))
                    if len(lines) <= _MAX_STAMP_LINES and is_image_page(page):
                        content.image_pages.append(page_number)
            return content
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError("is locked with a password; save a copy without one") from None
        raise InputError("is damaged, or not a PDF; save or download it again") from None


class _LineExtractor:
    """Holds the state that carries over between the pages of one document."""

    def __init__(self) -> None:
        self._line_numbers, self._word_gaps = LineNumberFilter(), WordGapRestorer()

    def extract_lines(self, page: pdfium.PdfPage, page_number: int) -> list[Line]:
        lines = self._extract_at_rotation(page, page_number)
        # PDFium misorders text that is displayed sideways.
        if lines and lines[0].degrees % 90 == 0 and lines[0].degrees != page.get_rotation():
            page.set_rotation(lines[0].degrees)
            lines = self._extract_at_rotation(page, page_number)
        return lines

    def _extract_at_rotation(self, page: pdfium.PdfPage, page_number: int) -> list[Line]:
        with closing(page.get_textpage()) as text_page:
            layer = PdfTextLayer(text_page, page_number)
            self._line_numbers.remove_numbers(layer)
            format_fractions(layer)
            format_raised_text(layer)
            self._word_gaps.restore_spaces(layer)
            fragments = _keep_main_direction(layer.extract_fragments(0, len(layer.text)))
            if fragments and not fragments[0].degrees and _RIGHT_TO_LEFT_LETTER.search(layer.text):
                segments = fragments = reorder_fragments(fragments, layer)
            else:
                segments = split_at_gutters(fragments, layer)
        if has_interleaved_columns(segments):
            return merge_fragments(sort_lines(segments))
        lines = merge_fragments(fragments)
        return sort_lines(lines) if is_out_of_order(lines) else lines


def _keep_main_direction(lines: list[Line]) -> list[Line]:
    """Drop the lines at another angle than most text: watermarks, and stamps in the margin."""
    main_degrees = max(
        sorted({line.degrees for line in lines}),
        key=lambda degrees: sum([len(line.text) for line in lines if line.degrees == degrees]),
        default=0,
    )
    return [line for line in lines if line.degrees == main_degrees]
