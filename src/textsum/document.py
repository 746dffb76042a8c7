"""What every reader returns: plain text, or blocks that know their role and location."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from textsum.utf8_text import Text


class Role(IntEnum):
    """The function of a block in its document. Only the body can enter a summary."""

    BODY = 0
    TITLE = 1
    HEADING = 2
    ASIDE = 3
    """The document's own text outside its prose: a table row, a caption, a footnote."""
    BOILERPLATE = 4
    """Listed and counted, but never a keyword: a mail header, a licence, a reference list."""
    CODE = 5
    """A code block, which only `search` reads, a line at a time."""


class Anchor(NamedTuple):
    """The source location of a block's text from the character at `offset` on."""

    offset: int = 0
    page: int | None = None
    line: int | None = None
    time_ms: int | None = None


class Block(NamedTuple):
    """A paragraph, list item, heading, turn or record. Line ends in `text` are soft wraps."""

    text: str
    role: Role = Role.BODY
    heading_level: int = 0
    """If positive, the block opens a section named `text`, whatever its role; 1 is outermost."""
    anchors: tuple[Anchor, ...] = ()
    """By ascending offset. The first is at offset 0."""
    speaker: str | None = None
    label: str = ""
    """Source text that directly precedes `text`, such as `[01:10] Ann: `. It is listed and
    counted, but is in no summary or keyword."""
    thread: str | None = None
    """The name of a message's thread, unique within the document."""
    fields: Mapping[str, str] | None = None
    """For a record, its other fields."""


type Body = Text | Sequence[Block]
"""Plain text stays one text, since the option `unit` decides what its lines mean."""


class Document(NamedTuple):
    source: str
    body: Body
    notices: tuple[str, ...] = ()
    """What could not be read, such as attachments or scanned pages. Each names the source."""
