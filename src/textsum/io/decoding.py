"""Decodes bytes with the encoding that the caller names, or else the one that chardet detects."""

import codecs
from contextlib import suppress
from functools import cache

lazy import chardet

from textsum.errors import InputError, OptionError
from textsum.io.errors import UnsupportedInputError
from textsum.utf8_text import Text, Utf8Text

_MIN_LAZY_BYTES = 1 << 21
_MAX_EXAMINED_BYTES = 1 << 22
_MAX_STRAY_BYTES = 3

# Rare code pages would claim short texts in the common ones.
_EXCLUDED_ENCODINGS = (
    *(f"mac-{name}" for name in ("greek", "iceland", "latin2", "turkish")),
    *(f"cp{number}" for number in (437, 737, 775, 855, 856, 857, 858, *range(860, 866), 869)),
    *(f"iso8859-{number}" for number in (3, 4, 10, 14, 16)),
    "johab",
)
# The bytes after those that chardet examined may need the superset.
_SUPERSETS = {"ascii": "utf-8", "ISO-8859-1": "cp1252"}
# Below this, as for a table of numbers with one accent, chardet's answer is arbitrary.
_MIN_CONFIDENCE = 0.04


def decode(data: bytes, encoding: str | None = None, notices: list[str] | None = None) -> str:
    """Return the text of `data` without a byte order mark.

    If the caller collects `notices`, a few bytes that are invalid in `encoding` become U+FFFD.
    """
    return str(decode_lazily(data, encoding, notices))


def decode_lazily(data: bytes, encoding: str | None, notices: list[str] | None) -> Text:
    """Like `decode`, but a large text in UTF-8 is only validated."""
    codec = resolve_encoding(data, encoding)
    if len(data) >= _MIN_LAZY_BYTES and codecs.lookup(codec).name.startswith("utf-8"):
        with suppress(UnicodeError):
            return Utf8Text(data.removeprefix(codecs.BOM_UTF8))
    try:
        return data.decode(codec).removeprefix("\ufeff")
    except UnicodeError as error:
        is_truncated = isinstance(error, UnicodeDecodeError) and error.end == len(error.object)
    if encoding is None and not is_truncated:
        raise InputError(describe_unclear_encoding())
    text = data.decode(codec, "replace").removeprefix("\ufeff")
    if encoding is not None and (notices is None or _is_mostly_invalid(text)):
        raise InputError(f"is not {encoding} text; omit `encoding` to detect it, or name another")
    if notices is not None:
        notices.append(describe_replacements(text.count("\ufffd"), codec))
    return text


def resolve_encoding(data: bytes, encoding: str | None) -> str:
    """Return `encoding` after validating it or, if it is None, the encoding of `data`."""
    if encoding is None:
        return _detect_encoding(data)
    try:
        b"a".decode(encoding, "replace")
    except LookupError, ValueError:
        raise OptionError(f"unknown `encoding` {encoding!r}; try utf-8, utf-16 or cp1252") from None
    return encoding


def describe_unclear_encoding(candidate: str = "cp1252") -> str:
    return (
        "the encoding is unclear; give `encoding='utf-8'` if it is UTF-8 with invalid bytes, "
        f"or name another, such as `encoding={candidate!r}`"
    )


def describe_replacements(count: int, encoding: str) -> str:
    return f"replaced {count:,} invalid {encoding} sequence{'s' * (count != 1)} with U+FFFD"


def _detect_encoding(data: bytes) -> str:
    result = chardet.detect(
        data,
        max_bytes=_MAX_EXAMINED_BYTES,
        encoding_era=_get_candidate_eras(),
        exclude_encodings=_EXCLUDED_ENCODINGS,
        no_match_encoding=None,
    )
    if result["encoding"] is None:
        if data.isascii():  # chardet takes any text with 1% of control characters for binary
            return "utf-8"
        raise UnsupportedInputError(
            "looks like binary data; if it is text, give `encoding='utf-8'`"
        )
    encoding = _SUPERSETS.get(result["encoding"], result["encoding"])
    if result["confidence"] < _MIN_CONFIDENCE or _is_damaged_utf8(data, encoding):
        raise InputError(describe_unclear_encoding(encoding))
    return encoding


@cache
def _get_candidate_eras() -> chardet.EncodingEra:
    return ~(chardet.EncodingEra.MAINFRAME | chardet.EncodingEra.LEGACY_REGIONAL)


def _is_damaged_utf8(data: bytes, encoding: str) -> bool:
    """chardet names a code page for UTF-8 with one invalid byte, which would garble the rest."""
    if encoding.lower().startswith("utf"):
        return False
    text = data[:_MAX_EXAMINED_BYTES].decode(errors="replace")
    valid_count, invalid_count = _count_non_ascii(text)
    return 0 < invalid_count <= valid_count


def _is_mostly_invalid(text: str) -> bool:
    valid_count, invalid_count = _count_non_ascii(text)
    return invalid_count > max(valid_count, _MAX_STRAY_BYTES)


def _count_non_ascii(text: str) -> tuple[int, int]:
    """Return the number of non-ASCII characters that were decoded, and of those replaced."""
    invalid_count = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - invalid_count, invalid_count
