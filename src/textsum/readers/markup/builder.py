"""Builds a block from pieces of text that know their source line."""

from collections.abc import Iterable

from textsum.document import Anchor, Block, Role
from textsum.readers.superscripts import format_superscript

_MAX_LISTED_FILES = 3


class BlockBuilder:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._anchors: list[Anchor] = []
        self._length = 0

    def add_text(self, text: str, line: int | None) -> None:
        if text.isspace() and self.get_tail()[-1:] in ("", " "):
            return
        if text.strip() and not (self._anchors and self._anchors[-1].line == line):
            self._anchors.append(Anchor(self._length if self._anchors else 0, line=line))
        if text:
            self._parts.append(text)
            self._length += len(text)

    def add_superscript(self, text: str, line: int | None) -> None:
        self.add_text(format_superscript(self.get_tail(), text), line)

    def get_tail(self) -> str:
        """Return the last few pieces of text."""
        return "".join(self._parts[-8:])

    def strip_trailing_space(self) -> None:
        while self._parts and self._parts[-1].isspace():
            self._length -= len(self._parts.pop())

    def build(self, role: Role = Role.BODY, heading_level: int = 0) -> Block:
        return Block("".join(self._parts), role, heading_level, tuple(self._anchors))


def describe_included_files(filenames: Iterable[str]) -> list[str]:
    """Return the notice, if any, that `filenames` were not read."""
    names = list(dict.fromkeys(filenames))
    listed = ", ".join(names[:_MAX_LISTED_FILES])
    if len(names) > _MAX_LISTED_FILES:
        listed += f" and {len(names) - _MAX_LISTED_FILES} more"
    return [f"included files are not read ({listed}); pass them as inputs too"] if names else []
