"""The formats that are read, and the choice among them."""

from textsum.io.paths import get_suffix
from textsum.language.characters import strip_terminal_codes
from textsum.readers import (
    conversation,
    markdown,
    markup,
    office,
    pdf,
    tabular,
    text,
    unsupported,
    web,
)
from textsum.readers.reader import RawInput, Reader

_HEAD_CHARACTERS = 1 << 16

_READERS_IN_DETECTION_ORDER: tuple[Reader, ...] = (
    *text.READERS,
    *conversation.READERS,
    *web.READERS,
    *markdown.READERS,
    *markup.READERS,
    *pdf.READERS,
    *office.READERS,
    *tabular.READERS,
)
READERS: dict[str, Reader] = {reader.name: reader for reader in _READERS_IN_DETECTION_ORDER}
_READERS_BY_SUFFIX = {suffix: reader for reader in READERS.values() for suffix in reader.suffixes}


def find_reader_by_suffix(name: str) -> Reader | None:
    return _READERS_BY_SUFFIX.get(get_suffix(name))


def detect_reader(raw: RawInput) -> Reader:
    """Choose by signature, else by suffix, else by the start of the text."""
    return detect_reader_without_decoding(raw) or detect_reader_by_text(raw, decode_head(raw))


def detect_reader_without_decoding(raw: RawInput) -> Reader | None:
    """Return None if the text must be examined, as in `.txt`, which files of any kind are given."""
    for reader in READERS.values():
        if reader.has_signature(raw):
            return reader
    unsupported.refuse_by_signature(raw)
    if named_reader := find_reader_by_suffix(raw.source):
        return None if named_reader.name == "text" else named_reader
    unsupported.refuse_by_suffix(raw.source)
    return tabular.DETECTING_READER if raw.field is not None and raw.source == "-" else None


def decode_head(raw: RawInput) -> str:
    """Return the start of the text. `raw` caches the decoded text."""
    return strip_terminal_codes(raw.lazy_text[:_HEAD_CHARACTERS])


def detect_reader_by_text(raw: RawInput, head: str) -> Reader:
    named_reader = find_reader_by_suffix(raw.source)
    # Plain text and other markups resemble Markdown, so its signs count last, and not in `.txt`.
    markdown_reader = READERS["markdown"]
    for reader in READERS.values():
        if reader is not markdown_reader and reader.matches_text(head):
            return reader
    if tabular.starts_with_records(head, raw.field) or (
        named_reader is None and tabular.starts_with_table(head)
    ):
        return tabular.DETECTING_READER
    unsupported.refuse_by_text(raw.source, head)
    is_markdown = named_reader is None and markdown_reader.matches_text(head)
    return markdown_reader if is_markdown else READERS["text"]
