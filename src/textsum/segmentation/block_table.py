"""The blocks of one document in columns, so that plain text needs no object per line."""

from collections.abc import Sequence
from itertools import compress, count, pairwise
from typing import Literal, NamedTuple, Self

from textsum.document import Anchor, Block, Role
from textsum.language.characters import split_lines
from textsum.segmentation.dehyphenation import unwrap_paragraphs

type BlockUnit = Literal["line", "paragraph", "record"]
_UNKNOWN_LOCATION = (Anchor(),)


class SourceSpans(NamedTuple):
    """The source text, cut wherever its location changes: at each line, page or cue."""

    first_spans: Sequence[int]
    """For each block, the index of its first span."""
    texts: Sequence[str]
    lines: Sequence[int]
    """0 where unknown."""
    anchors: Sequence[Anchor] = ()
    """For each span, if the document has pages or times."""


class BlockTable(NamedTuple):
    texts: list[str]
    """Non-empty and on one line each."""
    roles: bytearray
    unit: BlockUnit
    """A `line` is a whole sentence. Other blocks may be split."""
    starts_paragraph: bytes | bytearray
    spans: SourceSpans
    attributes: dict[int, Block]
    """By index, the blocks that have a heading level, speaker, label, thread or fields."""

    @classmethod
    def from_blocks(cls, blocks: Sequence[Block], *, keeps_code: bool = False) -> Self:
        blocks = _expand_code(blocks) if keeps_code else [b for b in blocks if b.role != Role.CODE]
        texts = unwrap_paragraphs([_strip_lines(block.text) for block in blocks])
        blocks = list(compress(blocks, texts))
        attributes = {
            index: block
            for index, block in enumerate(blocks)
            if block.heading_level or block.speaker or block.label or block.thread
            or block.fields is not None
        }  # fmt: skip
        has_records = any(block.fields is not None for block in attributes.values())
        return cls(
            list(filter(None, texts)),
            bytearray([block.role for block in blocks]),
            "record" if has_records else "paragraph",
            b"\1" * len(blocks),
            _find_spans(blocks),
            attributes,
        )


def _strip_lines(text: str) -> str:
    if "\n" not in text:
        return text.strip()
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def _expand_code(blocks: Sequence[Block]) -> list[Block]:
    """Give each line of a code block a block of its own."""
    expanded = []
    for block in blocks:
        if block.role != Role.CODE:
            expanded.append(block)
            continue
        anchors, offset = {anchor.offset: anchor for anchor in block.anchors}, 0
        anchor = Anchor()
        for line in split_lines(block.text):
            anchor = anchors.get(offset) or anchor._replace(line=anchor.line and anchor.line + 1)
            expanded.append(block._replace(text=line, anchors=(anchor._replace(offset=0),)))
            offset += len(line) + 1
    return expanded


def _find_spans(blocks: Sequence[Block]) -> SourceSpans:
    first_spans, texts = [], []
    anchors: list[Anchor] = []
    for block in blocks:
        first_spans.append(len(anchors))
        anchors += block.anchors or _UNKNOWN_LOCATION
        if len(block.anchors) > 1:
            offsets = [*(anchor.offset for anchor in block.anchors), len(block.text)]
            texts += [block.text[start:stop] for start, stop in pairwise(offsets)]
        else:
            texts.append(block.text)
    has_pages_or_times = any(anchor.page or anchor.time_ms is not None for anchor in anchors)
    lines = [anchor.line or 0 for anchor in anchors]
    return SourceSpans(first_spans, texts, lines, anchors if has_pages_or_times else ())


def find_nonblank_indices(texts: Sequence[str], start: int = 0) -> list[int]:
    """Return the indices of the non-empty `texts`, counting from `start`."""
    return list(compress(count(start), texts))
