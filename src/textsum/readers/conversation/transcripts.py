"""Timestamped transcripts and chats in plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from textsum.document import Block, Role
from textsum.language.characters import ends_with_terminator, normalize_whitespace, split_lines
from textsum.language.speakers import match_label
from textsum.readers.conversation.cues import Cue, is_punctuated, merge_cues
from textsum.readers.conversation.entries import (
    Entry,
    Transcript,
    compute_times_ms,
    split_transcript,
)

_MAX_CUE_MS = 20_000
_MAX_METADATA_CHARACTERS = 300
_MAX_SYSTEM_MESSAGE_CHARACTERS = 200
# WhatsApp on iOS starts its own messages with a left-to-right mark.
_SYSTEM_MESSAGE = re.compile(
    r"\u200e.*|<[^<>]{3,80}>|\[[^\[\]]{3,40}\]|null|\S+\.\w{2,4} \([\w ]{5,30}\)"
    r"|(?:image|video|audio|sticker|GIF|document) omitted|Missed (?:voice|video) call"
    r"|(?:This message was|You) deleted(?: this message)?\.?|Reacted to \".*"
    r"|.{1,60} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)"
    r"|Transcribed by \S+|Messages and calls are end-to-end encrypted.*"
)
_EDIT_NOTE = re.compile(r" \u200e?(<[^<>]{10,40}(?:edited|bearbeitet|modifié|mensaje)[^<>]{0,8}>)$")


def parse_transcript(text: str) -> list[Block] | None:
    """Return the turns of `text`, or None if it is in no known layout."""
    transcript = split_transcript("\n".join(split_lines(text.replace("\xa0", " "))))
    if transcript is None:
        return None
    cues = [*_iter_preamble_cues(transcript.preamble), *_iter_turn_cues(transcript)]
    return merge_cues(cues if transcript.layout.is_chat else _join_sentences(cues))


def _iter_preamble_cues(preamble: str) -> Iterator[Cue]:
    """Sentences and notes before the first turn are body; a meeting's name and date are not."""
    line_number, has_notes = 1, len(preamble) > _MAX_METADATA_CHARACTERS
    for paragraph in preamble.split("\n\n"):
        is_prose = ends_with_terminator(paragraph.strip())
        role = Role.BODY if is_prose or has_notes else Role.BOILERPLATE
        starts_block = True
        for line in paragraph.split("\n"):
            if line.strip():
                yield Cue(line.strip(), starts_block, line=line_number, role=role)
                starts_block = not is_prose
            line_number += 1
        line_number += 1


def _iter_turn_cues(transcript: Transcript) -> Iterator[Cue]:
    layout, preamble, entries = transcript
    line_number, speaker = 1 + preamble.count("\n"), None
    for entry, time_ms in zip(entries, compute_times_ms(entries, layout), strict=True):
        line_number += entry.header.count("\n")
        speaker = entry.name or (None if layout.is_chat else speaker)
        header = Cue("", True, speaker, _format_label(entry.header), line_number, time_ms)
        for cue in _iter_entry_cues(entry, header, layout.is_chat):
            speaker = cue.speaker
            yield cue
        line_number += entry.text.count("\n")


def _iter_entry_cues(entry: Entry, header: Cue, is_chat: bool) -> Iterator[Cue]:
    """Yield a cue for each line of `entry`. The first has the label of `header`."""
    _, starts_block, speaker, label, first_line, time_ms, _ = header
    for line_number, line in enumerate(entry.text.split("\n"), first_line or 0):
        if not (text := line.strip()):
            starts_block = True
            continue
        if not (entry.name or is_chat) and (turn := match_label(text)):
            label += _format_label(text[: turn.label_length])
            speaker, text, starts_block = turn.speaker, text[turn.label_length :], True
        text, *notes = _EDIT_NOTE.split(text) if text.endswith(">") else [text]
        if not text or (is_chat and not speaker) or _is_system_message(text):
            notes = [label + text, *notes]
        else:
            yield Cue(text, starts_block, speaker, label, line_number, time_ms)
        for note in filter(None, notes):
            yield Cue(note.strip(), True, speaker, "", line_number, time_ms, Role.BOILERPLATE)
        label, starts_block = "", is_chat or bool(notes)
    if label:
        yield header._replace(text=label.strip(), label="", role=Role.BOILERPLATE)


def _format_label(source_text: str) -> str:
    label = normalize_whitespace(source_text)
    return label if source_text.endswith("：") or not label else label + " "


def _is_system_message(text: str) -> bool:
    return len(text) < _MAX_SYSTEM_MESSAGE_CHARACTERS and bool(_SYSTEM_MESSAGE.fullmatch(text))


def _join_sentences(cues: list[Cue]) -> Iterator[Cue]:
    """Continue a sentence across a header that interrupts it, whose label is then dropped."""
    has_terminators = is_punctuated([cue.text for cue in cues])
    yield cues[0]
    for previous, cue in pairwise(cues):
        continues = (
            previous.role == cue.role == Role.BODY
            and previous.speaker == cue.speaker
            and previous.time_ms is not None
            and not ends_with_terminator(previous.text)
            and (has_terminators or (cue.time_ms or 0) - previous.time_ms < _MAX_CUE_MS)
        )
        yield cue._replace(starts_block=False) if continues else cue
