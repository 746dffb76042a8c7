"""Turns the styled paragraphs and table rows of any word processor into blocks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textsum.document import Block, Body, Role
from textsum.readers.office.runs import Run, join_runs
from textsum.readers.structure import (
    LINE_BREAK,
    infer_structure,
    looks_like_heading,
    split_at_breaks,
)
from textsum.readers.tables import merge_cells

_BELOW_CURRENT_LEVEL = -1
_PLAIN_TEXT_STYLES = frozenset({"plain text", "preformatted text"})
_HEADING_STYLE = re.compile(r"heading ?([1-9])")
# Word stores the names of built-in styles in English, whatever the language of its interface.
_STYLE_PATTERNS = {
    Role.TITLE: re.compile(r"title"),
    Role.HEADING: re.compile(r"subtitle|(toc|contents|abstract|bibliography) (heading|title)"),
    Role.BOILERPLATE: re.compile(r"(toc|contents|index) ?\d|table of figures|.*bibliography.*"),
    Role.ASIDE: re.compile(r".*caption|author|date"),
    Role.CODE: re.compile(r"(source ?)?code( ?block)?|html preformatted|preformatted text"),
}


class Paragraph:
    """`style_names` are those of `Style`. An `outline_level` of 0 is body text; None is unset."""

    __slots__ = ("is_bold", "outline_level", "style_names", "text")

    def __init__(
        self, runs: list[Run], style_names: tuple[str, ...] = (), outline_level: int | None = None
    ) -> None:
        self.text = join_runs(runs)
        self.is_bold = all(run.is_bold for run in runs if run.text.strip())
        self.style_names, self.outline_level = style_names, outline_level


class TableRow(NamedTuple):
    cells: Sequence[Sequence[Item]]


type Item = Paragraph | TableRow | Block


def convert_outline_level(word_level: int | None) -> int | None:
    """Convert Word's outline level, which counts from 0 and uses 9 for body text."""
    return None if word_level is None else word_level + 1 if 0 <= word_level < 9 else 0


def build_body(items: Iterable[Item]) -> Body:
    """Return the document made of `items`: plain text, or structured blocks."""
    items = list(items)
    paragraphs = [item for item in items if isinstance(item, Paragraph)]
    if len(paragraphs) == len(items) and all(
        _PLAIN_TEXT_STYLES.intersection(paragraph.style_names) for paragraph in paragraphs
    ):  # a converted text file has a paragraph for each line
        return "\n".join(paragraph.text for paragraph in paragraphs).replace(LINE_BREAK, "\n")
    return infer_structure(_merge_code_lines(_nest_bold_headings(extract_blocks(items))))


def extract_blocks(items: Iterable[Item]) -> Iterator[Block]:
    for item in items:
        if isinstance(item, Paragraph):
            yield from _convert_paragraph(item)
        elif isinstance(item, TableRow):
            yield from merge_cells([list(extract_blocks(cell)) for cell in item.cells])
        else:
            yield item


def _convert_paragraph(paragraph: Paragraph) -> Iterator[Block]:
    text = paragraph.text
    role, level = _classify_style(paragraph.style_names)
    if role == Role.CODE:
        yield Block(text.replace(LINE_BREAK, "\n"), role)
        return
    if role == Role.BODY:
        level = level if paragraph.outline_level is None else paragraph.outline_level
        # Contracts give outline levels to their numbered clauses too.
        if looks_like_heading(text) and (level or paragraph.is_bold):
            role, level = Role.HEADING, level or _BELOW_CURRENT_LEVEL
        else:
            level = 0
    for block in split_at_breaks(text, role):
        yield block._replace(heading_level=level) if level else block


@lru_cache(maxsize=256)
def _classify_style(style_names: tuple[str, ...]) -> tuple[Role, int]:
    """Return the role and level of the nearest known style. An inherited level is only a hint."""
    for depth, name in enumerate(style_names):
        if match := _HEADING_STYLE.fullmatch(name):
            return Role.BODY if depth else Role.HEADING, int(match[1])
        for role, pattern in _STYLE_PATTERNS.items():
            if pattern.fullmatch(name):
                return role, 0
    return Role.BODY, 0


def _nest_bold_headings(blocks: Iterable[Block]) -> Iterator[Block]:
    """Put each heading that is merely bold one level below the last styled heading."""
    current_level = 0
    for block in blocks:
        if block.heading_level == _BELOW_CURRENT_LEVEL:
            yield block._replace(heading_level=current_level + 1)
        else:
            if block.heading_level and block.text.strip():
                current_level = block.heading_level
            yield block


def _merge_code_lines(blocks: Iterable[Block]) -> Iterator[Block]:
    for is_code, group in groupby(blocks, key=lambda block: block.role == Role.CODE):
        if is_code:
            yield Block("\n".join(block.text for block in group), Role.CODE)
        else:
            yield from group
