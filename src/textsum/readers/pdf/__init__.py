"""PDF."""

from textsum.readers.reader import RawInput, Reader
lazy from textsum.readers.pdf.extraction import read_pdf


def _has_signature(raw: RawInput) -> bool:
    return raw.data[:16].lstrip(b"\xef\xbb\xbf \r\n").startswith((b"%PDF-1.", b"%PDF-2."))


READERS = (Reader("pdf", (".pdf",), lambda raw: read_pdf(raw), _has_signature),)
