"""Timed pieces of speech, and their assembly into blocks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textsum.document import Anchor, Block, Role
from textsum.language.characters import ends_with_terminator

_MIN_TERMINATED_FRACTION = 0.1


class Cue(NamedTuple):
    """One line of a transcript or of a subtitle track."""

    text: str
    starts_block: bool
    speaker: str | None = None
    label: str = ""
    line: int | None = None
    time_ms: int | None = None
    role: Role = Role.BODY


@lru_cache(maxsize=4)  # a cue often starts when the one before ends
def parse_time_ms(timestamp: str) -> int:
    """Convert `[hours:]minutes:seconds[.fraction]` to milliseconds."""
    clock, _, fraction = timestamp.replace(",", ".").partition(".")
    hours, minutes, seconds = f"0:{clock}".split(":")[-3:]
    # Teams pads no field: its 0:0:2.90 is 2 seconds and 90 milliseconds.
    is_unpadded = len(clock) < 7 and clock.count(":") == 2
    milliseconds = int(fraction[:3] if is_unpadded and fraction else (fraction + "000")[:3])
    return ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)) * 1000 + milliseconds


def is_punctuated(texts: Sequence[str]) -> bool:
    """Return whether enough `texts` end a sentence for the absence of a terminator to matter."""
    return sum(map(ends_with_terminator, texts)) > _MIN_TERMINATED_FRACTION * len(texts)


def merge_cues(cues: Iterable[Cue]) -> list[Block]:
    """Join each run of cues into a block that has the label of the first and an anchor for each."""
    runs: list[list[Cue]] = []
    for cue in cues:
        if cue.starts_block or not runs:
            runs.append([cue])
        else:
            runs[-1].append(cue)
    return list(map(_build_block, runs))


def _build_block(cues: list[Cue]) -> Block:
    anchors = []
    offset, location = 0, None
    for cue in cues:
        if location != (location := (cue.line, cue.time_ms)):
            anchors.append(Anchor(offset, None, *location))
        offset += len(cue.text) + 1
    first = cues[0]
    text = "\n".join([cue.text for cue in cues])
    return Block(text, first.role, 0, tuple(anchors), first.speaker, first.label)
