"""A page as flat lists of paragraphs and of the block elements that contain them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress, groupby
from operator import attrgetter

from textsum.document import Block, Role
from textsum.readers.structure import infer_heading_level, is_soft_wrap, looks_like_heading
from textsum.readers.superscripts import resolve_superscripts
from textsum.readers.tables import is_data_row, is_label_cell, join_cells
from textsum.readers.web.elements import HEADING_LEVELS, Attributes

_INDENTATION = re.compile(r"\n[ \t\n]+")
_LAYOUT_TAGS = frozenset({"tr", "h1", "h2", "h3", "pre"})


@dataclass(slots=True, eq=False)
class Container:
    """A block element. Its text is `Page.paragraphs[start:end]`."""

    tag: str
    attributes: Attributes
    role: Role
    parent: Container | None
    heading_level: int = 0
    start: int = 0
    end: int = 0
    control_count: int = 0
    """Links and form controls, at any depth."""
    has_layout: bool = False
    """Whether it holds a table row, a main heading or code, at any depth."""


@dataclass(slots=True)
class Paragraph:
    text: str
    role: Role
    container: Container
    link_length: int = 0
    heading_level: int = 0
    is_label_cell: bool = False
    """Whether it is a short cell in a table row that also holds prose."""

    def build_block(self) -> Block:
        return Block(self.text, self.role, self.heading_level)


@dataclass(slots=True)
class Page:
    title: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    containers: list[Container] = field(default_factory=list)
    """Those that hold text, each after its descendants."""


def build_blocks(paragraphs: Iterable[Paragraph]) -> list[Block]:
    """Return a block for each paragraph, and one for each run of label cells."""
    blocks: list[Block] = []
    for is_label, group in groupby(paragraphs, key=attrgetter("is_label_cell")):
        run = list(map(Paragraph.build_block, group))
        blocks += [join_cells([[block] for block in run])] if is_label else run
    return blocks


class PageBuilder:
    """Collects text and block boundaries, in document order, into a `Page`."""

    def __init__(self) -> None:
        self.page = Page()
        self.container = Container("html", {}, Role.BODY, None)
        self.pieces: list[str] = []
        """The text of the current line."""
        self.link_length = self.bold_length = 0
        self._lines: list[str] = []
        self._paragraph_link_length = self._heading_level = 0

    def open_container(self, tag: str, attributes: Attributes, role: Role) -> None:
        self.end_paragraph()
        level = HEADING_LEVELS.get(tag, self.container.heading_level)
        start = len(self.page.paragraphs)
        parent = None if tag == "body" else self.container
        self.container = Container(tag, attributes, role, parent, level, start)

    def close_container(self) -> None:
        self.end_paragraph()
        container = self.container
        if container.tag == "tr" and not container.has_layout:
            self._merge_cells(container)
        container.end = len(self.page.paragraphs)
        if container.end > container.start:
            self.page.containers.append(container)
        if parent := container.parent:
            self.container = parent
            parent.control_count += container.control_count
            parent.has_layout |= container.has_layout or container.tag in _LAYOUT_TAGS

    def add_code(self, text: str) -> None:
        if text.strip():
            self.page.paragraphs.append(Paragraph(text, Role.CODE, self.container))

    def end_line(self) -> None:
        line = _INDENTATION.sub("\n", resolve_superscripts("".join(self.pieces)).strip())
        self.pieces.clear()
        is_body = self.container.role == Role.BODY
        if self._lines and is_body and not is_soft_wrap(self._lines[-1], line):
            self._add_paragraph()
        if line:
            self._lines.append(line)
            self._paragraph_link_length += self.link_length
        self.link_length = 0

    def end_paragraph(self) -> None:
        if self.pieces:
            self.end_line()
        if self._lines:
            self._add_paragraph()
        self.bold_length = 0

    def _add_paragraph(self) -> None:
        text, container = "\n".join(self._lines), self.container
        role, level = container.role, 0
        if role == Role.HEADING:
            text, level = " ".join(text.split()), container.heading_level
            self._heading_level = level or self._heading_level
        elif role == Role.BODY and container.tag in ("p", "li"):
            if self._paragraph_link_length >= len(text):
                role = Role.ASIDE
            elif (
                container.tag == "p" and self.bold_length == len(text) and looks_like_heading(text)
            ):
                role, level = Role.HEADING, self._heading_level + infer_heading_level(text)
        link_length = min(self._paragraph_link_length, len(text))
        self.page.paragraphs.append(Paragraph(text, role, container, link_length, level))
        self._lines, self._paragraph_link_length = [], 0

    def _merge_cells(self, row: Container) -> None:
        """Merge a row of data. Label cells keep their containers until `build_blocks`."""
        paragraphs, containers = self.page.paragraphs, self.page.containers
        first_index = len(containers)
        while first_index and containers[first_index - 1].start >= row.start:
            first_index -= 1
        cells = [paragraphs[c.start : c.end] for c in containers[first_index:] if c.parent is row]
        blocks = [list(map(Paragraph.build_block, cell)) for cell in cells]
        if is_data_row(blocks):
            block = join_cells(blocks)
            link_length = sum(paragraph.link_length for paragraph in paragraphs[row.start :])
            role = Role.BOILERPLATE if row.role == Role.BOILERPLATE else block.role
            paragraphs[row.start :] = [Paragraph(block.text, role, row, link_length)]
            del containers[first_index:]
        elif len(cells) > 1:
            for paragraph, *_ in compress(cells, map(is_label_cell, blocks)):
                paragraph.role, paragraph.is_label_cell = Role.ASIDE, True
