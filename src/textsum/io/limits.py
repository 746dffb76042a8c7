"""Limits on the size of one input, which apply after decompression too."""

from textsum.errors import InputError

MAX_INPUT_BYTES = 1 << 30
MAX_TAG_COUNT = 5_000_000


def check_size(byte_count: int) -> None:
    if byte_count > MAX_INPUT_BYTES:
        raise InputError("holds more than 1 GiB, the limit for one input; split it into parts")


def check_tag_count(markup: bytes) -> None:
    """A tree takes hundreds of bytes for each tag, so its limit comes well before that of text."""
    if markup.count(b"<") > MAX_TAG_COUNT:
        raise InputError("holds more than 5 million tags, the limit; save it as plain text")
