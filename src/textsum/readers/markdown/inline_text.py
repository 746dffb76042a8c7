"""Collects the inline text of one Markdown block, with the source line of each part."""

from dataclasses import dataclass, field

from textsum.document import Anchor, Block, Role
from textsum.language.patterns import compile_lazily
from textsum.readers.structure import is_soft_wrap
from textsum.readers.superscripts import RAISED_END, RAISED_START, resolve_superscripts

_HTML_TAG = compile_lazily(r"<(/?)([A-Za-z][\w-]*)")
_DELETED_TAGS = frozenset({"del", "s", "strike", "rt", "rp"})
_FORMATTING_TAGS = compile_lazily(
    r"a|abbr|b|big|center|cite|code|details|div|em|font|h\d|i|img|ins|kbd|li|mark|ol|p|picture|q"
    r"|ruby|samp|small|source|span|strong|sub|summary|tt|u|ul|var|wbr"
)
HIDING_ATTRIBUTE = compile_lazily(r"(?i)\shidden[\s=>]|display\s*:\s*none|visibility\s*:\s*hidden")


@dataclass(slots=True)
class _SourceLine:
    number: int
    follows_hard_break: bool
    pieces: list[str] = field(default_factory=list)


class InlineText:
    def __init__(self) -> None:
        self.link_depth = self.bold_depth = self.hidden_depth = 0
        self.has_link = self.has_unlinked_words = self.has_regular_weight = False
        self._lines: list[_SourceLine] = []
        self._has_hard_break = False
        self._hiding_tag = ""

    @property
    def is_empty(self) -> bool:
        return not (self._lines or self._hiding_tag)

    def add_text(self, text: str, line_number: int) -> None:
        if self.hidden_depth or self._hiding_tag:
            return
        if self._has_hard_break or not self._lines or self._lines[-1].number != line_number:
            self._lines.append(_SourceLine(line_number, self._has_hard_break))
            self._has_hard_break = False
        self._lines[-1].pieces.append(text)
        self.has_regular_weight = self.has_regular_weight or not self.bold_depth
        if self.link_depth:
            self.has_link = True
        elif not self.has_unlinked_words:
            self.has_unlinked_words = any(map(str.isalnum, text))

    def add_break(self, is_hard: bool) -> None:
        self._has_hard_break |= is_hard
        if self._lines:
            self._lines[-1].pieces.append("\n")

    def add_html(self, markup: str, line_number: int) -> None:
        """Apply an inline tag. A `<placeholder>` that is no HTML stays as text."""
        match = _HTML_TAG.match(markup)
        if not match:  # a comment
            return
        is_end, tag = bool(match[1]), match[2].lower()
        if self._hiding_tag:
            self._hiding_tag = "" if is_end and tag == self._hiding_tag else self._hiding_tag
        elif tag == "br":
            self.add_break(is_hard=True)
        elif tag == "sup":
            self.add_text(RAISED_END if is_end else RAISED_START, line_number)
        elif tag == "a" and (self.link_depth if is_end else "href" in markup):
            self.link_depth += -1 if is_end else 1
        elif tag == "img" or markup.endswith("/>"):
            pass
        elif not is_end and (tag in _DELETED_TAGS or HIDING_ATTRIBUTE.search(markup)):
            self._hiding_tag = tag
        elif not (is_end or "=" in markup or _FORMATTING_TAGS.fullmatch(tag)):
            self.add_text(markup, line_number)

    def build_blocks(self, role: Role, heading_level: int = 0) -> list[Block]:
        """Return the text as one block, or as several if hard breaks separate body paragraphs."""
        blocks: list[Block] = []
        texts: list[str] = []
        anchors: list[Anchor] = []
        offset, ends_with_space = 0, False
        for line in self._lines:
            source_text = resolve_superscripts("".join(line.pieces))
            if text := source_text.strip():
                may_split = line.follows_hard_break and role == Role.BODY and texts
                if may_split and not is_soft_wrap(texts[-1], text):
                    blocks.append(Block("".join(texts), role, 0, tuple(anchors)))
                    texts, anchors, offset = [], [], 0
                # A line can also end inside a code span or a tag, which is no word boundary.
                if texts and (ends_with_space or source_text[0].isspace()):
                    texts.append(" " if role == Role.HEADING else "\n")
                    offset += 1
                texts.append(text)
                anchors.append(Anchor(offset, None, line.number))
                offset += len(text)
            ends_with_space = source_text[-1:].isspace()
        if texts:
            blocks.append(Block("".join(texts), role, heading_level, tuple(anchors)))
        return blocks
