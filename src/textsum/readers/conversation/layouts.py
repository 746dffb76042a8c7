"""The ways in which programs write a time and a name before each turn."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from textsum.language.speakers import NAME


class Layout(NamedTuple):
    header: str
    """A pattern for the start of a turn, with the groups `time`, `name` and `date` if written."""
    is_chat: bool = False
    """Whether each line is complete in itself, and never wrapped or continued by the next."""
    is_wall_clock: bool = False
    is_ambiguous: bool = False
    """Whether an agenda or a track list could match too, so that names must recur."""


_OFFSET = r"\d{1,3}:\d\d?(?::\d\d?)?(?:[.,]\d{1,6})?"
_MERIDIEM = r"[^\S\n]?[AaPp]\.?[^\S\n]?[Mm]\b\.?"
_TIME = rf"(?P<time>{_OFFSET}(?:{_MERIDIEM})?)"
_RANGE = rf"(?P<time>{_OFFSET}) ?(?:-->|->|[-–]) ?{_OFFSET}"
_CLOCK = rf"(?P<time>(?:[上下]午|오[전후] )?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:{_MERIDIEM})?)"
_DATE = r"(?P<date>\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}\.?)"
_DATE_TIME = rf"{_DATE}(?:,? {{1,2}}|T)(?:(?:à|um|klo|kl\.|às) )?{_CLOCK}"
_ROLE = r"(?: ?[(\[][^\n:()\[\]]{1,60}[)\]])?"
_PERSON = rf"(?P<name>{NAME}){_ROLE}"
_PERSON_OR_HANDLE = rf"(?P<name>{NAME}|[a-z][\w.@-]{{1,30}}){_ROLE}"
_CONTACT = r"(?:~\s)?(?P<name>[^:：\n\"“]{1,50})"
_COLON = r"(?: ?:(?=\s|$)|：)"
_HTML_TAGS = r"(?i:[bip]|br|li|t[dhr]|d[dt]|div|h\d|item|para)"
_LINE_END = r"[^\S\n]*$"

_LAYOUTS = (
    # WhatsApp on Android and on iOS. A line without a name is a system message.
    Layout(rf"{_DATE_TIME} [-–] (?:{_CONTACT}{_COLON})?", True, True),
    Layout(rf"\[{_DATE_TIME}\] (?!<){_CONTACT}{_COLON}", True, True),
    Layout(rf"\[{_CLOCK}, {_DATE}\] {_CONTACT}{_COLON}", True, True),
    Layout(rf"{_DATE_TIME}[ \t]+(?!From ){_PERSON}{_COLON}", True, True, True),
    # Zoom's chat and saved captions.
    Layout(
        rf"(?:{_DATE} )?{_TIME}\s{{1,3}}From +(?P<name>[^:\n]{{1,60}}?)"
        rf"(?: +[Tt]o +[^:\n]{{1,80}})?{_COLON}",
        True,
        True,
    ),
    Layout(rf"\[(?P<name>[^\]\n]{{1,60}}?){_ROLE}\] {_TIME}{_LINE_END}", is_wall_clock=True),
    # IRC. A line without a name is a join, a part or an action.
    Layout(
        rf"(?:\[?(?:{_DATE}[ T])?{_TIME}\]?[ \t]+|(?=<(?!{_HTML_TAGS}>)|\*\*\* \w+ has |-!-))"
        r"(?:<[ @+%~&]?(?P<name>[\w\[\]\\`^{|}-]{1,30})>(?= )|(?=\*|-!-|-->|<--|===))",
        True,
        True,
        True,
    ),
    # Teams before 2023: the times, the name and the words on a line each.
    Layout(rf"{_RANGE}{_LINE_END}\n{_PERSON}{_LINE_END}(?=\n[^\n])"),
    # Whisper, and `[00:01:10] Ann Oru:`.
    Layout(rf"[\[(]?{_RANGE}[\])]?(?:[ \t]+{_PERSON}{_COLON}|(?=\s))"),
    Layout(rf"[\[(]{_TIME}[\])](?:[ \t]*(?:[-–] )?{_PERSON_OR_HANDLE}{_COLON}|:?(?=\s))"),
    # Rev's `Ann Oru (00:01):`.
    Layout(rf"(?:{_PERSON} ?)?[\[(]{_TIME}[\])](?:{_COLON}|{_LINE_END})"),
    Layout(rf"{_PERSON}{_COLON} ?[\[(]{_TIME}[\])]"),
    # Slack and Discord as copied from the screen.
    Layout(
        rf"{_PERSON_OR_HANDLE}(?: [-–—] |\s{{1,4}})(?:(?P<date>Today|Yesterday|[\d/.-]{{6,10}})"
        rf"(?: at|,)? )?(?P<time>\d\d?:\d\d{_MERIDIEM}){_LINE_END}",
        True,
        True,
        True,
    ),
    # Otter, and Teams since 2023.
    Layout(rf"{_PERSON}(?:[^\S\n]{{2,}}|\t){_TIME}{_LINE_END}"),
    Layout(rf"{_PERSON}(?: [-–|])? {_TIME}{_LINE_END}", is_ambiguous=True),
    # A time and a name above the words, in either order.
    Layout(rf"{_PERSON}{_LINE_END}\n{_TIME}{_LINE_END}", is_ambiguous=True),
    Layout(rf"\[?{_TIME}\]?(?: [-–])?\s{{1,4}}{_PERSON}{_LINE_END}", is_ambiguous=True),
    # YouTube, Google Meet, and `00:01:10 Ann Oru:`.
    Layout(
        rf"{_TIME}(?:[ \t]+(?:[-–] )?{_PERSON_OR_HANDLE}{_COLON}|(?=\s))",
        is_ambiguous=True,
    ),
)


def iter_layouts() -> Iterator[tuple[Layout, re.Pattern[str]]]:
    """Yield each layout with its compiled header, the most specific first."""
    return ((layout, _compile_header(layout)) for layout in _LAYOUTS)


@cache
def _compile_header(layout: Layout) -> re.Pattern[str]:
    return re.compile(rf"^[ \t\u200e\u200f]{{0,8}}(?:{layout.header})[^\S\n]*", re.MULTILINE)
