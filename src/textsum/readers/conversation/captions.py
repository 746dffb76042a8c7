"""The syntax of SRT, WebVTT and SBV, read as tolerantly as players read it."""

import re
from collections.abc import Iterator
from typing import NamedTuple
lazy import html

from textsum.language.characters import split_lines
from textsum.readers.conversation.cues import parse_time_ms

_TIME = r"\d{1,4}:\d\d?(?::\d\d?)?(?:[.,]\d{1,6})?"
_TIMING = re.compile(rf"\n[ \t]*({_TIME})(?:[ \t]*--?>[ \t]*|,(?={_TIME}[ \t]*\n))({_TIME}).*")
_METADATA = re.compile(r"\n\n(?:NOTE\b|(?:STYLE|REGION|WEBVTT)[ \t]*$).*(?:\n.+)*", re.MULTILINE)
_HAS_MARKUP = re.compile(r"[<&{\[(♪♫\\]")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?[ \t]+([^<>\n]+)>")
_LINE_BREAK = re.compile(r"(?i:<br ?/?>)|\\N(?![a-z]+\\)")
_RUBY_TEXT = r"<r[tp]\b[^<>]*>[^<]*"
_TAG = r"</?(?i:[biuscv]|font|span|lang|ruby|rt|rp|em|strong)\b[^<>]*>|<\d[\d:.]+>|\{\\[^{}]*\}"
_MARKUP = re.compile(f"{_RUBY_TEXT}|{_TAG}")
_SOUND = re.compile(
    r"(?<![A-Za-z\d_$\]])\[[^][]*\]|^[- ]{0,2}\([^()]*\) *$|\([A-Z ]{4,}\)|[♪♫]", re.MULTILINE
)


class Caption(NamedTuple):
    """What one voice says in one cue."""

    lines: list[str]
    voice: str | None
    start_ms: int
    end_ms: int


def parse_captions(text: str) -> list[Caption] | None:
    """Return the captions that hold speech, or None if `text` has no cue."""
    text = "\n".join(["", *split_lines(text.replace("\0", "").replace("\xa0", " ")), ""])
    if is_webvtt := text.lstrip().startswith("WEBVTT"):
        text = _METADATA.sub("", text)
    header, *fields = _TIMING.split(text)
    if not fields:
        return [] if is_webvtt or header.isspace() else None
    is_numbered = header.rstrip().rpartition("\n")[2].strip().isdigit()
    payloads = [_strip_identifier(payload, is_numbered) for payload in fields[2:-1:3]]
    return [
        Caption(lines, voice, parse_time_ms(start), parse_time_ms(end))
        for start, end, payload in zip(
            fields[::3], fields[1::3], [*payloads, fields[-1]], strict=True
        )
        for voice, speech in _split_voices(payload)
        if (lines := [line for line in map(str.strip, speech.split("\n")) if line])
    ]


def _strip_identifier(payload: str, is_numbered: bool) -> str:
    """Remove the next cue's number or name from the end of `payload`."""
    speech, _, last_line = payload.rstrip().rpartition("\n")
    if is_numbered and last_line.strip().isdigit():
        return speech
    is_identifier = speech.endswith("\n") and not payload.rstrip(" \t").endswith("\n")
    return speech if is_identifier and (speech.strip() or " " not in last_line) else payload


def _split_voices(payload: str) -> Iterator[tuple[str | None, str]]:
    """Yield each voice with its speech, without tags and descriptions of sounds."""
    if not _HAS_MARKUP.search(payload):
        yield None, payload
        return
    parts = [None, *_VOICE.split(payload)]
    for voice, speech in zip(parts[::2], parts[1::2], strict=True):
        speech = html.unescape(_MARKUP.sub("", _LINE_BREAK.sub("\n", speech or "")))
        yield voice and html.unescape(voice).strip(), _SOUND.sub("", speech)
