"""The interface between the registry and a format."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from textsum.document import Body
from textsum.utf8_text import Text
lazy from textsum.io.decoding import decode_lazily


class RawInput:
    """The decompressed bytes of one input, with the options that apply to reading them."""

    def __init__(
        self, data: bytes, source: str, encoding: str | None = None, field: str | None = None
    ) -> None:
        self.data, self.source, self.encoding, self.field = data, source, encoding, field
        self.notices: list[str] = []
        """A reader appends what it could not read. The registry adds the source's name."""

    @cached_property
    def lazy_text(self) -> Text:
        return decode_lazily(self.data, self.encoding, self.notices)

    @cached_property
    def text(self) -> str:
        return str(self.lazy_text)


class Reader(NamedTuple):
    """One input format: how to recognize it, and how to read it.

    Every run loads all of these, so a format's parser stays behind a lazy import.
    """

    name: str
    """Its value for `input_format`."""
    suffixes: tuple[str, ...]
    read: Callable[[RawInput], Body]
    """Raises `InputError` with the cause; the registry adds the source's name."""
    has_signature: Callable[[RawInput], bool] = lambda raw: False
    """Whether the bytes prove the format. This overrides the suffix."""
    matches_text: Callable[[str], bool] = lambda head: False
    """Whether the start of the decoded text shows the format, if no suffix names one."""
    is_markup: bool = False
    """Whether a record's field may hold text in this format."""
