"""Subtitles as running text, with a block for each turn and after each pause."""

import re
from collections import Counter
from collections.abc import Iterator

from textsum.document import Block
from textsum.errors import InputError
from textsum.language.characters import ends_with_terminator
from textsum.language.speakers import Turn, match_label
from textsum.readers.conversation.captions import Caption, parse_captions
from textsum.readers.conversation.cues import Cue, is_punctuated, merge_cues
from textsum.readers.conversation.rolling import remove_rolling_repeats

_PAUSE_MS = 2000
_SAMPLE_CAPTIONS = 500
_ELLIPSES = ("...", "…")
_TURN_MARKER = re.compile(r"(?:>>+|[-–—](?![\d-]))\s*")
_DISPLAY_NAME = re.compile(r"([^:]{1,60}?)(?: \([^:]{1,60}\))?: +")


def read_subtitles(text: str) -> list[Block]:
    captions = parse_captions(text)
    if captions is None:
        raise InputError("is not valid SRT, WebVTT or SBV; try `input_format='text'`")
    return merge_cues(_join_ellipses(list(_iter_cues(remove_rolling_repeats(captions)))))


def _find_labels(captions: list[Caption]) -> dict[str, Turn]:
    """Return the label of each line that starts with a speaker's name."""
    lines = [line for caption in captions for line in caption.lines if ":" in line or "：" in line]
    lines = [_strip_turn_marker(line) for line in lines]
    # Meeting software starts every cue with a display name, which can be anything.
    matches = list(filter(None, map(_DISPLAY_NAME.match, lines)))
    if len(matches) > max(2, 0.8 * len(captions)):
        return {match.string: Turn(match[1], match.end()) for match in matches}
    turns = [(line, turn) for line in lines if (turn := match_label(line))]
    turn_counts = Counter(turn.speaker for _, turn in turns)
    opens_with_label = bool(turns) and turns[0][0] in captions[0].lines
    has_speakers = opens_with_label or len(turns) > max(1, len(captions) / 10)
    return {
        line: turn
        for line, turn in turns
        if has_speakers or turn.speaker.isupper() or turn_counts[turn.speaker] > 2
    }


def _strip_turn_marker(line: str) -> str:
    marker = _TURN_MARKER.match(line)
    return line[marker.end() :] if marker else line


def _iter_cues(captions: list[Caption]) -> Iterator[Cue]:
    labels = _find_labels(captions)
    sample = [line for caption in captions[:_SAMPLE_CAPTIONS] for line in caption.lines]
    has_terminators = is_punctuated(sample)
    speaker, previous_text, previous_end_ms = None, "", 0
    label, starts_block = "", True
    for lines, voice, start_ms, end_ms in captions:
        follows_pause = start_ms - previous_end_ms >= _PAUSE_MS
        if follows_pause and lines and not lines[0].startswith(_ELLIPSES):
            is_sentence_start = ends_with_terminator(previous_text) and not lines[0][0].islower()
            starts_block |= is_sentence_start or not has_terminators
        for line in lines:
            text = _strip_turn_marker(line)
            if len(text) < len(line):
                speaker, label, starts_block = None, "", True
            if voice and voice != speaker:
                speaker, starts_block = voice, True
            elif not voice and (turn := labels.get(text)):
                if turn.speaker != speaker:
                    speaker, starts_block = turn.speaker, True
                    label = text[: turn.label_length].rstrip() + " " * (":" in text)
                text = text[turn.label_length :]
            if text:
                yield Cue(text, starts_block, speaker, label, None, start_ms)
                previous_text, label, starts_block = text, "", False
        previous_end_ms = end_ms


def _join_ellipses(cues: list[Cue]) -> list[Cue]:
    """Remove the ellipses that carry a sentence from one cue to the next."""
    for index, cue in enumerate(cues):
        if cue.text.startswith(_ELLIPSES) and not cue.starts_block:
            previous = cues[index - 1]
            head, tail = previous.text.rstrip(".… "), cue.text.lstrip(".… ")
            if head and tail and previous.text.endswith(_ELLIPSES):
                cues[index - 1], cues[index] = previous._replace(text=head), cue._replace(text=tail)
    return cues
