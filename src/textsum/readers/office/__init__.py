"""The files of word processors and presentation programs."""

from textsum.document import Body
from textsum.io.signatures import OLE_SIGNATURE, ZIP_SIGNATURE
from textsum.readers.reader import RawInput, Reader
lazy from textsum.readers import registry
lazy from textsum.readers.archive import has_zip_member
lazy from textsum.readers.office import doc, docx, odt, pptx, rtf


def _is_zip(raw: RawInput) -> bool:
    return raw.data.startswith(ZIP_SIGNATURE)


def _is_ole(raw: RawInput) -> bool:
    return raw.data.startswith(OLE_SIGNATURE)


def _read_doc(raw: RawInput) -> Body:
    if _is_ole(raw):
        return doc.read_doc(raw.data, raw.notices)
    # Many programs export HTML or plain text under the suffix .doc, which Word opens as such.
    unnamed_input = RawInput(raw.data, "-", raw.encoding)
    unnamed_input.notices = raw.notices
    return registry.detect_reader(unnamed_input).read(unnamed_input)


READERS: tuple[Reader, ...] = (
    Reader(
        "docx",
        (".docx", ".docm", ".dotx"),
        lambda raw: docx.read_docx(raw.data),
        lambda raw: (
            _is_zip(raw) and has_zip_member(raw.data, "word/styles.xml", "word/document.xml")
        ),
    ),
    Reader(
        "pptx",
        (".pptx", ".pptm", ".ppsx"),
        lambda raw: pptx.read_pptx(raw.data, raw.notices),
        lambda raw: _is_zip(raw) and has_zip_member(raw.data, "ppt/presentation.xml"),
    ),
    Reader(
        "odt",
        (".odt", ".ott"),
        lambda raw: odt.read_odt(raw.data),
        lambda raw: _is_zip(raw) and odt.is_odt(raw.data),
    ),
    Reader(
        "rtf",
        (".rtf",),
        lambda raw: rtf.read_rtf(raw.data),
        lambda raw: raw.data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{\\rtf"),
    ),
    Reader("doc", (".doc",), _read_doc, lambda raw: _is_ole(raw) and doc.is_doc(raw.data)),
)
