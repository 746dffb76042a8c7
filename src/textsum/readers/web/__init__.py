"""HTML, and the containers that hold it."""

import re

from textsum.io.signatures import ZIP_SIGNATURE
from textsum.readers.reader import RawInput, Reader
lazy from textsum.readers.archive import has_zip_member
lazy from textsum.readers.web import epub, html, mhtml

_MAX_HEADER_BYTES = 1 << 14
_MAX_NAME_BYTES = 44  # the longest match of _MIME_HEADER
_MIME_HEADER = rb"(?:\xef\xbb\xbf)?[A-Za-z-]{2,40}:"
_HTML_START = (
    r"(?is)\A(?>(?>\s*<\?xml.*?>|\s*<!--.*?-->)*)\s*<(!doctype\s+html|html|head|body|meta)\b"
    r"|\A\s*<(article|div|h1|h2|main|p|section|title)(?:\s|>(?! (?-i:[a-z]))).*</\2>"
)


def is_mhtml(raw: RawInput) -> bool:
    """Return whether `raw` is a MIME archive of a web page. A mail with inline images is not."""
    if b":" not in raw.data[:_MAX_NAME_BYTES] or not re.match(_MIME_HEADER, raw.data):
        return False
    headers = re.split(rb"\n\r?\n", raw.data[:_MAX_HEADER_BYTES], maxsplit=1)[0].lower()
    if re.search(rb"(?m)^from: +[<\"]+saved by|^snapshot-content-loc", headers):
        return True
    is_mail = re.search(rb"(?m)^(?:from:.*@|(?:to|cc|received|return-path):|from )", headers)
    return not is_mail and bool(re.search(rb"(?m)^content-type:\s*multipart/related", headers))


def _is_epub(raw: RawInput) -> bool:
    return raw.data.startswith(ZIP_SIGNATURE) and has_zip_member(raw.data, "META-INF/container.xml")


READERS = (
    Reader(
        "html",
        (".html", ".htm", ".xhtml"),
        lambda raw: html.read_page(raw.text),
        matches_text=lambda head: "<" in head and bool(re.match(_HTML_START, head)),
        is_markup=True,
    ),
    Reader(
        "mhtml",
        (".mhtml", ".mht"),
        lambda raw: mhtml.read_mhtml(raw),
        is_mhtml,
    ),
    Reader("epub", (".epub",), lambda raw: epub.read_epub(raw), _is_epub),
)
