"""Turns that are written in the paragraphs of another format, such as Markdown, Word or PDF."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from heapq import merge
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from textsum.document import Anchor, Block, Role
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.language.speakers import match_label
from textsum.readers.conversation.detection import may_be_pasted_thread, may_be_transcript
lazy from textsum.readers.conversation.mail.pasted import parse_pasted_thread
lazy from textsum.readers.conversation.transcripts import parse_transcript

_HEAD_BLOCKS, _MAX_BRIEF_TURNS = 40, 2
_TIME = compile_lazily(r"\d:\d\d")


class _SourceLine(NamedTuple):
    text: str
    block_index: int
    anchor: Anchor


def extract_turns(blocks: list[Block]) -> list[Block] | None:
    """Return `blocks` with their transcript or mail thread parsed, or None if they hold neither."""
    head = "".join(f"{block.text}\n" for block in blocks[:_HEAD_BLOCKS])
    if may_be_transcript(head):
        lines = _list_lines(blocks)
        # A header that takes two paragraphs is recognized only without the blank line between them.
        results = [
            result
            for candidate in (lines, [line for line in lines if line.text])
            if (result := _parse_lines(blocks, candidate, parse_transcript))
            and _accounts_for_headings(result, blocks)
        ]
        if results:
            return max(results, key=lambda result: any(block.speaker for block in result))
    if len(_list_headings(blocks)) > 1 or not may_be_pasted_thread(head):
        return None
    return _parse_lines(blocks, _list_lines(blocks), parse_pasted_thread)


def split_labelled_lines(block: Block) -> Iterator[Block]:
    """Split a paragraph that has a speaker's label on each line, which Markdown would join."""
    has_lines = block.role == Role.BODY and "\n" in block.text and block.text.count(":") > 1
    if not (has_lines and match_label(block.text)):
        yield block
        return
    runs: list[list[tuple[str, Anchor]]] = []
    for text, anchor in _iter_lines(block):
        if not runs or (ends_with_terminator(runs[-1][-1][0]) and match_label(text)):
            runs.append([])
        runs[-1].append((text, anchor))
    for run in runs:
        start = run[0][1].offset
        anchors = [anchor._replace(offset=anchor.offset - start) for _, anchor in run]
        text = "\n".join(text for text, _ in run)
        yield block._replace(text=text, anchors=_compact_anchors(anchors))


def _list_headings(blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if block.role in (Role.TITLE, Role.HEADING)]


def _accounts_for_headings(turns: list[Block], blocks: list[Block]) -> bool:
    """Rule out a document whose sections have times, such as the chapters of a video."""
    speakers, headings = {turn.speaker for turn in turns if turn.speaker}, _list_headings(blocks)
    timed_count = sum(map(_may_be_turn, headings))
    if not speakers:
        return len(headings) <= 1
    return timed_count <= _MAX_BRIEF_TURNS or len(speakers) < timed_count


def _list_lines(blocks: list[Block]) -> list[_SourceLine]:
    """Return the lines of the blocks that may be turns, with a blank one after each block."""
    return [
        _SourceLine(text, index, anchor)
        for index, block in enumerate(blocks)
        if _may_be_turn(block)
        for text, anchor in [*_iter_lines(block), ("", Anchor())]
    ]


def _parse_lines(
    blocks: list[Block], lines: list[_SourceLine], parse: Callable[[str], list[Block] | None]
) -> list[Block] | None:
    """Return the turns in `lines`, merged in order with the other `blocks`."""
    if not (turns := parse("\n".join(line.text for line in lines))):
        return None
    others = [(index, block) for index, block in enumerate(blocks) if not _may_be_turn(block)]
    located_turns = [_locate_turn(turn, lines) for turn in turns]
    return [block for _, block in merge(others, located_turns, key=itemgetter(0))]


def _may_be_turn(block: Block) -> bool:
    """A turn's name and time are often bold, which makes them a heading."""
    is_heading = block.role in (Role.HEADING, Role.TITLE)
    return block.role == Role.BODY or (is_heading and bool(_TIME.search(block.text)))


def _iter_lines(block: Block) -> Iterator[tuple[str, Anchor]]:
    """Yield each line of `block` with its offset and location."""
    anchors, offset = block.anchors or (Anchor(),), 0
    for text in re.split(r"[\n\r\u2028\u2029]", block.text):
        index = bisect_right(anchors, offset, key=attrgetter("offset")) - 1
        yield text, anchors[index]._replace(offset=offset)
        offset += len(text) + 1


def _locate_turn(turn: Block, lines: Sequence[_SourceLine]) -> tuple[int, Block]:
    """Return the index of the turn's source block, and the turn with that source's locations."""
    sources = [lines[(anchor.line or 1) - 1] for anchor in turn.anchors]
    anchors = [
        source.anchor._replace(offset=anchor.offset, time_ms=anchor.time_ms)
        for source, anchor in zip(sources, turn.anchors, strict=True)
    ]
    return sources[0].block_index, turn._replace(anchors=_compact_anchors(anchors))


def _compact_anchors(anchors: list[Anchor]) -> tuple[Anchor, ...]:
    """Keep only the anchors at which the location changes."""
    changes = tuple(next(run) for _, run in groupby(anchors, key=lambda anchor: anchor[1:]))
    return () if changes == (Anchor(),) else changes
