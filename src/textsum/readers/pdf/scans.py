"""Pages that hold their text as an image."""

from itertools import groupby
lazy import shlex

import pypdfium2 as pdfium

from textsum.errors import InputError
from textsum.readers.reader import RawInput

_MIN_IMAGE_AREA_FRACTION = 0.25
_MIN_OUTLINED_TEXT_OBJECTS = 300
_MAX_LISTED_RANGES = 12


def is_image_page(page: pdfium.PdfPage) -> bool:
    """Return whether `page` has a large image, or enough paths to be text drawn as outlines."""
    image_area, path_count = 0.0, 0
    for item in page.get_objects(max_depth=1):
        path_count += item.type == pdfium.raw.FPDF_PAGEOBJ_PATH
        if item.type in (pdfium.raw.FPDF_PAGEOBJ_IMAGE, pdfium.raw.FPDF_PAGEOBJ_FORM):
            left, bottom, right, top = item.get_bounds()
            image_area += (right - left) * (top - bottom)
    width, height = page.get_size()
    is_image = bool(image_area > _MIN_IMAGE_AREA_FRACTION * width * height)
    return is_image or path_count >= _MIN_OUTLINED_TEXT_OBJECTS


def report_scans(
    raw: RawInput, scanned_pages: list[int], text_page_count: int, *, has_stamps: bool
) -> None:
    """Raise `InputError` if most pages are scans; otherwise add a notice that names them."""
    command = _build_ocr_command(raw.source, has_stamps)
    if len(scanned_pages) > text_page_count:
        page_count = len(scanned_pages) + text_page_count
        extent = f" ({len(scanned_pages)} of {page_count} pages)" if text_page_count else ""
        raise InputError(f"is a scan without text{extent}; run OCR first: {command}")
    subject = "page {} has" if len(scanned_pages) == 1 else "pages {} have"
    subject = subject.format(_format_ranges(scanned_pages))
    raw.notices.append(f"{subject} only images and no text; to read scans, run: {command}")


def _build_ocr_command(source: str, has_stamps: bool) -> str:
    path = "input.pdf" if source == "-" else f"./{source}" if source.startswith("-") else source
    stem = path[:-4] if path.lower().endswith(".pdf") else path
    # --skip-text would skip a scan that has a page number or a stamp as text.
    option = "--redo-ocr" if has_stamps else "--skip-text"
    return shlex.join(["ocrmypdf", option, path, f"{stem}-ocr.pdf"])


def _format_ranges(pages: list[int]) -> str:
    ranges = []
    for _, group in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]):
        first, *rest = (page for _, page in group)
        ranges.append(f"{first}-{rest[-1]}" if rest else str(first))
    listed = ", ".join(ranges[:_MAX_LISTED_RANGES])
    return f"{listed} and others" if len(ranges) > _MAX_LISTED_RANGES else listed
