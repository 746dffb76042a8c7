"""Cuts a transcript into entries at the headers of its layout."""

import re
from itertools import pairwise
from typing import NamedTuple

from textsum.language.characters import ends_with_terminator, normalize_whitespace
from textsum.language.speakers import is_field_name
from textsum.readers.conversation.cues import is_punctuated, parse_time_ms
from textsum.readers.conversation.layouts import Layout, iter_layouts

_SAMPLE_CHARACTERS = 1 << 14
_MAX_OUTSIDE_CHARACTERS, _MAX_OUTSIDE_FRACTION = 2000, 0.7
_MAX_DISTINCT_NAME_FRACTION = 0.8
_MAX_DIGIT_FRACTION = 0.08
_MAX_BRIEF_ENTRIES = 4
_MINUTE_MS, _HOUR_MS, _DAY_MS = 60_000, 3_600_000, 86_400_000
_MAX_FIRST_OFFSET_MS = 5 * _HOUR_MS
_LOG_LEVEL = re.compile(r"\b(?:DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|FATAL|TRACE)\b")


class Entry(NamedTuple):
    """A header, and the text up to the next one."""

    header: str
    name: str | None
    date: str | None
    time: str | None
    text: str


class Transcript(NamedTuple):
    layout: Layout
    preamble: str
    entries: list[Entry]


def split_transcript(text: str) -> Transcript | None:
    """Return the entries of `text` in the first layout that accounts for most headers."""
    sample = text[:_SAMPLE_CHARACTERS]
    counts = [len(header.findall(sample)) for _, header in iter_layouts()]
    for count, (layout, header) in zip(counts, iter_layouts(), strict=True):
        if count > max(counts) / 2:
            transcript = _split_at_headers(text, layout, header)
            if _is_mostly_turns(transcript, len(text)) and _is_speech(transcript):
                return transcript
    return None


def _split_at_headers(text: str, layout: Layout, header: re.Pattern[str]) -> Transcript:
    matches = list(header.finditer(text))
    end_offsets = [*(match.start() for match in matches[1:]), len(text)]
    entries = []
    for match, end_offset in zip(matches, end_offsets, strict=True):
        groups = match.groupdict()
        name = normalize_whitespace(groups["name"] or "").strip("\u200e") or None
        words = text[match.end() : end_offset]
        entries.append(Entry(match[0], name, groups.get("date"), groups["time"], words))
    return Transcript(layout, text[: matches[0].start()], entries)


def _is_mostly_turns(transcript: Transcript, length: int) -> bool:
    """Rule out prose that quotes a few turns, and lists of titles with their durations."""
    _, preamble, entries = transcript
    if len(entries) == 1 and (preamble or not entries[0].name):
        return False
    outside_length = len(preamble) + len(entries[-1].text)
    if outside_length > max(_MAX_OUTSIDE_CHARACTERS, _MAX_OUTSIDE_FRACTION * length):
        return False
    # Without times, only their density tells IRC names from a manual's `<placeholder>`s.
    if not entries[0].time and sum(entry.text.count("\n") for entry in entries) > 2 * len(entries):
        return False
    return sum(bool(entry.text.strip()) for entry in entries) > len(entries) / 2


def _is_speech(transcript: Transcript) -> bool:
    """Rule out logs, agendas and numbered verses."""
    layout, _, entries = transcript
    names = [entry.name for entry in entries if entry.name]
    log_count = sum(bool(_LOG_LEVEL.search(entry.header + entry.text[:30])) for entry in entries)
    if log_count + sum(map(is_field_name, names)) > len(entries) / 3:
        return False
    if len(names) >= len(entries) / 3:
        return _are_speakers(names, transcript)
    if layout.is_wall_clock:
        return len(set(names)) < len(names)
    sample = "".join(entry.text[:100] for entry in entries[:100])
    is_numeric = sum(map(str.isdigit, sample)) > _MAX_DIGIT_FRACTION * len(sample)
    return not (is_numeric or all(map(_is_chapter_title, entries))) and _starts_at_offset(entries)


def _are_speakers(names: list[str], transcript: Transcript) -> bool:
    layout, _, entries = transcript
    name_count = len(set(names))
    if name_count <= _MAX_DISTINCT_NAME_FRACTION * len(names):
        is_verse = name_count == 1 and layout.is_ambiguous and not layout.is_chat  # John 3:16
        return not is_verse or _starts_at_offset(entries)
    if layout.is_chat:
        return not layout.is_ambiguous
    has_sentences = is_punctuated([entry.text.strip() for entry in entries])
    if not layout.is_ambiguous:
        return has_sentences
    # A short exchange has no time for a name to recur.
    are_names = all(" " in name for name in names) or entries[0].header.rstrip().endswith(":")
    is_brief = len(entries) <= _MAX_BRIEF_ENTRIES
    return has_sentences and are_names and is_brief and _starts_at_offset(entries)


def _is_chapter_title(entry: Entry) -> bool:
    line = entry.text.partition("\n")[0].strip()
    return line[:1].isupper() and not (line.isupper() or ends_with_terminator(line))


def _starts_at_offset(entries: list[Entry]) -> bool:
    """Only the first time tells an offset in a recording from a time of day."""
    first_time = entries[0].time or " "
    max_first_ms = _MINUTE_MS if re.fullmatch(r"\d+:\d+", first_time) else _HOUR_MS
    return first_time[-1].isdigit() and parse_time_ms(first_time) < max_first_ms


def compute_times_ms(entries: list[Entry], layout: Layout) -> list[int | None]:
    """Return each entry's time from the start of the recording, or else from the first entry."""
    times = [entry.time for entry in entries if entry.time]
    if len(times) < len(entries) or len({entry.date for entry in entries}) > 1:
        return [None] * len(entries)
    is_offset = not layout.is_wall_clock and all(time[-1].isdigit() for time in times)
    if is_offset and parse_time_ms(times[0]) < _MAX_FIRST_OFFSET_MS:
        return list(map(parse_time_ms, times))
    clock_times = list(map(_parse_clock_ms, times))
    elapsed = [(time - clock_times[0]) % _DAY_MS for time in clock_times]
    spans_days = any(before > after + _HOUR_MS for before, after in pairwise(elapsed))
    return [None if spans_days else time for time in elapsed]


def _parse_clock_ms(time: str) -> int:
    hours, minutes, seconds = map(int, [*re.findall(r"\d+", time), 0][:3])
    if meridiem := re.search(r"([aA上전])|[pP下후]", time):
        hours = hours % 12 + (0 if meridiem[1] else 12)
    return hours * _HOUR_MS + minutes * _MINUTE_MS + seconds * 1000
