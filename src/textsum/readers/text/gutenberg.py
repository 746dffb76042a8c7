"""The header and licence that Project Gutenberg puts around a book."""

import sys
from itertools import pairwise

from textsum.document import Role
from textsum.language.characters import normalize_line_ends
from textsum.readers.legal_notices import GUTENBERG_MARKER
from textsum.readers.text.columns import TextBlocks

_CREDITS = ("Produced by", "E-text prepared by", "This eBook was produced", "Transcribed from")
_CLOSING_LINES = ("End of Project Gutenberg", "End of the Project Gutenberg")
_TITLE_FIELD = "Title: "
_MAX_FRONT_BLOCKS = 40


def find_body_ranges(text: str) -> tuple[range, ...]:
    """Return the line numbers between each START line and the END line after it."""
    text = normalize_line_ends(text)
    ranges: list[range] = []
    line_number, offset, start = 1, 0, None
    for match in GUTENBERG_MARKER.finditer(text):
        line_number += text.count("\n", offset, match.start())
        offset = match.start()
        if match[1] == "START":
            start = line_number + match[0].count("\n") * match[0].endswith("*") + 1
        elif start or not ranges:
            ranges.append(range(start or 1, line_number))
            start = None
    return (*ranges, range(start, sys.maxsize)) if start else tuple(ranges)


def mark_licence(blocks: TextBlocks, body_ranges: tuple[range, ...]) -> None:
    """Mark everything outside `body_ranges`, and the credits just inside, as boilerplate."""
    bounds = [blocks.find_block(n) for lines in body_ranges for n in (lines.start, lines.stop)]
    texts = blocks.texts
    for start, stop in list(pairwise([0, *bounds, len(texts)]))[::2]:
        start -= 0 < start <= len(texts) and texts[start - 1].startswith(_CLOSING_LINES)
        if stop < len(texts) and texts[stop].startswith(_CREDITS):
            stop += 1
            while stop < len(texts) and _continues_credits(blocks, stop):
                stop += 1
        blocks.set_roles(range(start, stop), Role.BOILERPLATE)


def _continues_credits(blocks: TextBlocks, index: int) -> bool:
    return blocks.follows_line(index) and " by " in blocks.texts[index]


def find_declared_title(blocks: TextBlocks) -> int | None:
    """Return the index of the block that repeats the header's title, or else of that field."""
    texts = blocks.texts
    for index, text in enumerate(texts[:_MAX_FRONT_BLOCKS]):
        if text.startswith(_TITLE_FIELD):
            prefix = text.removeprefix(_TITLE_FIELD)[:10].casefold()
            repeats = (
                other
                for other in range(index, min(len(texts), index + _MAX_FRONT_BLOCKS))
                if blocks.roles[other] != Role.BOILERPLATE
                and len(texts[other]) < 2 * len(text) + 40
                if texts[other].casefold().startswith(prefix)
            )
            return next(repeats, index)
    return None
