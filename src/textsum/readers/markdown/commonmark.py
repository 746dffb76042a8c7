"""Markdown to blocks, from the events of a CommonMark parser."""

import re
from typing import Any

from pyromark import Options, events_with_range

from textsum.document import Block, Role
from textsum.language.characters import normalize_line_ends, strip_terminal_codes
from textsum.readers.markdown.dialects import ASIDE_MARK, convert_to_commonmark, split_front_matter
from textsum.readers.markdown.inline_text import InlineText
from textsum.readers.markdown.raw_blocks import (
    read_html_block,
    split_indented_text,
)
from textsum.readers.structure import (
    build_code_block,
    infer_heading_level,
    infer_structure,
    looks_like_heading,
)
from textsum.readers.tables import merge_cells

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_GFM
)
_SENTENCE_START = re.compile(r" ?(?:The|There|It|This|These|An?|No|All|After|Following|Upon) \w")
_HEADING_ATTRIBUTES = re.compile(r" \{(?:[#.][^{}]*|-)\}$")


def read_markdown(text: str) -> list[Block]:
    title, text = split_front_matter(_normalize(text))
    return infer_structure(_parse(text), title)


def extract_blocks(text: str) -> list[Block]:
    """Return the blocks of `text` as its markup states them, with an anchor for each line."""
    return _parse(_normalize(text))


def _parse(normalized_text: str) -> list[Block]:
    return _EventHandler(convert_to_commonmark(normalized_text), 1).parse()


def _normalize(text: str) -> str:
    text = strip_terminal_codes(normalize_line_ends(text))
    return text.replace("#\xa0", "# ").replace("\0", "")  # a Mac types U+00A0 after # by accident


class _EventHandler:
    def __init__(self, text: str, first_line: int) -> None:
        self._source, self._first_line = text.encode(errors="replace"), first_line
        self._blocks: list[Block] = []
        self._inline = InlineText()
        self._raw_pieces: list[str] | None = None
        self._raw_line = self._footnote_depth = self._heading_level = 0
        self._is_indented = self._is_in_paragraph = False
        self._cells: list[list[Block]] = []

    def parse(self) -> list[Block]:
        source, position, line = self._source, 0, self._first_line
        events: Any = events_with_range(source.decode(), options=_OPTIONS)
        for event, span in events:
            if type(event) is str:
                self._inline.add_break(is_hard=event == "HardBreak")
                continue
            [(kind, value)] = event.items()
            if kind == "End":
                self._end(value, span["start"])
            elif kind == "Start":
                self._start(value, span["start"])
            elif kind in ("Text", "Code", "Html", "InlineHtml"):
                line += source.count(b"\n", position, span["start"])
                position = max(position, span["start"])
                self._add_content(kind, value, line)
        return self._blocks

    def _add_content(self, kind: str, text: str, line: int) -> None:
        if self._raw_pieces is not None:
            self._raw_line = self._raw_line if self._raw_pieces else line
            self._raw_pieces.append(text)
        elif kind == "InlineHtml":
            self._inline.add_html(text, line)
        else:
            if self._has_run_in_heading(text):
                self._flush(may_be_heading=True)
            self._inline.add_text(text, line)

    def _has_run_in_heading(self, text: str) -> bool:
        """Return whether `text` starts the first sentence after a paragraph's bold heading."""
        inline = self._inline
        if not self._is_in_paragraph or inline.has_regular_weight or inline.bold_depth:
            return False
        if inline.is_empty or not _SENTENCE_START.match(text):
            return False
        leads = inline.build_blocks(Role.BODY)
        return len(leads) == 1 and leads[0].text[-1].isalnum() and looks_like_heading(leads[0].text)

    def _start(self, value: Any, offset: int) -> None:
        tag = value if isinstance(value, str) else next(iter(value))
        if self._change_inline_depth(tag, offset, 1):
            return
        self._flush()  # an item of a tight list has no paragraph around its text
        self._is_in_paragraph = tag == "Paragraph"
        if tag in ("CodeBlock", "HtmlBlock"):
            self._raw_pieces, self._is_indented = [], value == {"CodeBlock": "Indented"}
        elif tag == "FootnoteDefinition":
            self._footnote_depth += 1

    def _end(self, value: Any, offset: int) -> None:
        tag = value if isinstance(value, str) else next(iter(value))
        if self._change_inline_depth(tag, offset, -1):
            return
        if self._raw_pieces is not None:
            self._add_raw_block(tag, "".join(self._raw_pieces).replace(f"# {ASIDE_MARK}", ""))
            self._raw_pieces = None
        elif tag == "Heading":
            self._add_heading(int(value[tag].removeprefix("H")))
        elif tag == "TableCell":
            self._cells.append(self._take_inline().build_blocks(Role.BODY))
        elif tag in ("TableHead", "TableRow"):
            self._blocks += merge_cells(self._cells)
            self._cells = []
        else:
            self._flush(may_be_heading=tag == "Paragraph")
            self._footnote_depth -= tag == "FootnoteDefinition"

    def _change_inline_depth(self, tag: str, offset: int, step: int) -> bool:
        """Count an inline element's start or end. Return False if `tag` is a block element."""
        if tag == "Link":
            self._inline.link_depth += step
        elif tag == "Strong":
            self._inline.bold_depth += step
        elif tag == "Image" or (tag == "Strikethrough" and self._source.startswith(b"~~", offset)):
            self._inline.hidden_depth += step
        else:
            return tag in ("Emphasis", "Strikethrough")
        return True

    def _take_inline(self) -> InlineText:
        inline, self._inline = self._inline, InlineText()
        return inline

    def _flush(self, may_be_heading: bool = False) -> None:
        if self._inline.is_empty:
            return
        inline = self._take_inline()
        is_aside = self._footnote_depth or (inline.has_link and not inline.has_unlinked_words)
        blocks = inline.build_blocks(Role.ASIDE if is_aside else Role.BODY)
        is_bold = may_be_heading and not (is_aside or inline.has_regular_weight)
        if is_bold and len(blocks) == 1 and looks_like_heading(blocks[0].text):
            level = self._heading_level + infer_heading_level(blocks[0].text)
            blocks = inline.build_blocks(Role.HEADING, level)
        self._blocks += blocks

    def _add_heading(self, level: int) -> None:
        for block in self._take_inline().build_blocks(Role.HEADING, level):
            if block.text.startswith(ASIDE_MARK):
                self._blocks.append(Block(block.text[1:], Role.ASIDE, anchors=block.anchors))
            else:
                self._blocks.append(block._replace(text=_HEADING_ATTRIBUTES.sub("", block.text)))
                self._heading_level = level

    def _add_raw_block(self, tag: str, text: str) -> None:
        if tag == "HtmlBlock":
            self._blocks += read_html_block(text, self._raw_line)
        elif not self._is_indented:
            self._blocks.append(build_code_block(text, self._raw_line))
        else:
            for run, line, is_prose in split_indented_text(text, self._raw_line):
                blocks = _EventHandler(run, line).parse() if is_prose else None
                self._blocks += blocks or [build_code_block(run, line)]
