"""Splits a large document into fragments that can be segmented independently.

The boundaries depend on the document alone, so no result depends on the number of processes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from textsum.corpus.config import PipelineConfig
from textsum.document import Block, Body, Document
from textsum.language.detection import detect_language
from textsum.language.registry import Language
from textsum.language.speakers import find_turns
from textsum.readers.conversation import parse_conversation
from textsum.readers.text.parsing import TextLayout, detect_layout
from textsum.utf8_text import Text, Utf8Text
lazy from textsum.corpus.spool import spool_fragments

FRAGMENT_CHARACTERS = 1_000_000
_DETECTION_BLOCK_COUNT = 50
_SPEAKER_SAMPLE_COUNT, _SPEAKER_SAMPLE_CHARACTERS = 20, 6_000
_BOUNDARY_SEARCH_CHARACTERS = 50_000
_TERMINATED_LINE_END = r"\n(?:(?<=[.!?。]\n)|(?<=[.!?。]\r\n))"  # a literal prefix scans fast
# From the most reliable paragraph boundary to the least.
_BOUNDARY_PATTERNS: tuple[str, ...] = (
    _TERMINATED_LINE_END + r"(?=[\r\n]*\n[ \t]*[^\s(a-z])",
    r"\n(?=\r?\n)",
    _TERMINATED_LINE_END,
    r"\n",
)


class Fragment(NamedTuple):
    source: str
    notices: tuple[str, ...]
    language: Language
    content: str | Sequence[Block] | bytes
    """UTF-8 for a part of a large plain text."""
    is_continuation: bool = False
    layout: TextLayout | None = None
    first_line: int = 1
    may_have_speakers: bool = True

    def get_body(self) -> str | Sequence[Block]:
        content = self.content
        return content.decode(errors="surrogatepass") if isinstance(content, bytes) else content


def split_document(
    document: Document, config: PipelineConfig, is_single_input: bool
) -> Iterator[Fragment]:
    """Return the fragments of `document`: one, unless it is large. They hold no reference to a
    large plain text, so that it can be freed."""
    source, body, notices = document
    language = config.language or detect_language(_sample_text(body))
    if isinstance(body, str | Utf8Text) and config.unit != "line":
        body = parse_conversation(body) or body
    create_fragment = partial(Fragment, source, notices, language)
    if not isinstance(body, str | Utf8Text):
        return (create_fragment(blocks, i > 0) for i, blocks in enumerate(_split_blocks(body)))
    if len(body) < 2 * FRAGMENT_CHARACTERS:
        return iter([create_fragment(str(body))])
    layout = detect_layout(body, language, config.unit, config.prefers_lines and is_single_input)
    create_fragment = partial(
        create_fragment, layout=layout, may_have_speakers=_is_conversation(body)
    )
    return _number_lines(spool_fragments(_split_text(body)), create_fragment)


def _number_lines(
    encoded_texts: Iterator[bytes], create_fragment: Callable[..., Fragment]
) -> Iterator[Fragment]:
    first_line = 1
    for encoded_text in encoded_texts:
        yield create_fragment(encoded_text, first_line > 1, first_line=first_line)
        first_line += int(np.count_nonzero(np.frombuffer(encoded_text, np.uint8) == ord("\n")))


def _sample_text(body: Body) -> Text:
    if isinstance(body, str | Utf8Text):
        return body
    return "\n".join(block.text for block in body[:: len(body) // _DETECTION_BLOCK_COUNT + 1])


def _is_conversation(text: Text) -> bool:
    """Return whether a large text has turns nearly throughout, and does not merely quote some."""
    starts = range(0, len(text), len(text) // _SPEAKER_SAMPLE_COUNT + 1)
    samples = (text[start : start + _SPEAKER_SAMPLE_CHARACTERS].splitlines() for start in starts)
    other_count = sum(not find_turns(list(filter(None, lines))) for lines in samples)
    return other_count <= _SPEAKER_SAMPLE_COUNT // 10


def _split_text(text: Text) -> Iterator[bytes | memoryview]:
    start = 0
    while start < len(text):
        end = _find_split_offset(text, start + FRAGMENT_CHARACTERS)
        if isinstance(text, str):
            yield text[start:end].encode(errors="surrogatepass")
        else:
            yield text.get_bytes(slice(start, end))
        start = end


def _find_split_offset(text: Text, start: int) -> int:
    """Return the offset of a line start soon after `start`, or the length of `text`."""
    if len(text) - start < _BOUNDARY_SEARCH_CHARACTERS:
        return len(text)
    patterns = _BOUNDARY_PATTERNS
    for offset in range(start, len(text), _BOUNDARY_SEARCH_CHARACTERS):
        window = text[offset : offset + _BOUNDARY_SEARCH_CHARACTERS]
        for pattern in patterns:
            if match := re.search(pattern, window):
                return offset + match.end()
        patterns = patterns[-1:]  # after a very long line, any line end will do
    return len(text)


def _split_blocks(blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
    start = character_count = 0
    for index, block in enumerate(blocks):
        if character_count > FRAGMENT_CHARACTERS:
            yield blocks[start:index]
            start, character_count = index, 0
        character_count += len(block.text)
    yield blocks[start:]
