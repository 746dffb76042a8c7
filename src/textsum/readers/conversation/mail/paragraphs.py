"""Splits a message body into paragraphs, each with its author and role."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from textsum.document import Role
from textsum.language.characters import ends_with_terminator, split_lines
from textsum.readers.conversation.mail.boilerplate import (
    is_footer,
    is_greeting,
    iter_signature_indices,
)
from textsum.readers.conversation.mail.headers import Line, is_separator, match_introduction
from textsum.readers.conversation.mail.listings import is_listing
from textsum.readers.text.markers import LIST_MARKER, is_rule, strip_quote_prefix

_MIN_MARGIN, _MAX_MARGIN, _FULL_LINE_FRACTION = 55, 100, 0.85
_RAGGED_LINE_FRACTION = 0.65
_MAX_REMAINDER_CHARACTERS, _MAX_FOOTER_CHARACTERS = 25, 400
_MIN_FOOTER_RULE_LENGTH = 40  # a heading's underline is shorter
_TRAILER_START = ("-----BEGIN PGP SIGNATURE", "-------------- next part")
_PATCH_START = ("diff --git ", "Index: ")
_ARMOR = re.compile(r"-----(?:BEGIN|END) PGP |Hash: SHA\d+$")


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]
    role: Role
    author: str | None
    is_quoted: bool = False
    """Whether it is from another message, which may be present too."""
    is_header: bool = False

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])


def parse_lines(text: str, is_numbered: bool) -> list[Line]:
    lines = []
    for number, line in enumerate(split_lines(text), 1):
        depth, line = strip_quote_prefix(line)
        lines.append(Line(line.strip(), depth, number if is_numbered else None))
        if len(lines) > 2 and _is_quote_remainder(*lines[-3:]):
            lines[-2] = Line(lines[-2].text.removeprefix(">"), depth, lines[-2].number)
    return lines


def _is_quote_remainder(previous: Line, line: Line, following: Line) -> bool:
    """Return whether `line` continues a quote: rewrapped without its marker, or like `>2 pumps`."""
    if not (line.text and line.depth < previous.depth == following.depth):
        return False
    is_wrapped = len(previous.text) > _MIN_MARGIN and not ends_with_terminator(previous.text)
    is_remainder = len(line.text) < _MAX_REMAINDER_CHARACTERS and line.text[0].islower()
    return line.text[0] == ">" or (is_wrapped and is_remainder)


def iter_paragraphs(lines: Sequence[Line], sender: str | None) -> Iterator[Paragraph]:
    """Yield the paragraphs of a body in order. An introduction names the author of what follows."""
    authors = {0: sender}
    is_forwarded = False
    index = 0
    while index < len(lines):
        depth = lines[index].depth
        end_index, introduction = index, None
        while end_index < len(lines) and (
            lines[end_index].depth == depth or not lines[end_index].text
        ):
            if introduction := match_introduction(lines, end_index):
                break
            end_index += 1
        yield from _split_passage(
            lines[index:end_index], authors.get(depth), is_forwarded or depth > 0
        )
        index = end_index
        if introduction:
            index = introduction.end_index
            introduction_lines = [line for line in lines[end_index:index] if line.text]
            if introduction.is_header_block:
                for line in introduction_lines:
                    yield Paragraph([line], Role.BOILERPLATE, introduction.author, is_header=True)
            else:
                yield Paragraph(introduction_lines, Role.BOILERPLATE, authors.get(depth))
                depth += any(line.depth > depth for line in lines[index : index + 3])
            authors = {level: author for level, author in authors.items() if level < depth}
            authors[depth] = introduction.author
            is_forwarded |= depth == 0


def _split_passage(lines: Sequence[Line], author: str | None, is_quoted: bool) -> list[Paragraph]:
    """Split consecutive lines of one author."""
    patch_index = next(
        (index for index, line in enumerate(lines) if line.text.startswith(_PATCH_START)),
        len(lines),
    )
    paragraphs = [
        Paragraph(run, Role.BODY, author, is_quoted) for run in _unwrap(lines[:patch_index])
    ]
    _mark_boilerplate(paragraphs, author)
    for paragraph in paragraphs:
        if paragraph.role == Role.BODY and is_listing(paragraph.text):
            paragraph.role = Role.ASIDE
    if patch_lines := [line for line in lines[patch_index:] if line.text]:
        paragraphs.append(Paragraph(patch_lines, Role.CODE, author, is_quoted))
    return paragraphs


def _unwrap(lines: Sequence[Line]) -> list[list[Line]]:
    """Group the lines that were wrapped at a margin; any other line end ends a paragraph."""
    lengths = [len(line.text) for line in lines if " " in line.text]
    margin = max(_MIN_MARGIN, max((n for n in lengths if n <= _MAX_MARGIN), default=0))
    runs: list[list[Line]] = []
    for previous, line in pairwise([Line("", 0, None), *lines]):
        if line.text and previous.text and _continues_paragraph(runs[-1], line.text, margin):
            runs[-1].append(line)
        elif line.text:
            runs.append([line])
    return runs


def _continues_paragraph(run: list[Line], text: str, margin: int) -> bool:
    previous_text, is_wrapped = run[-1].text, len(run) > 1
    if LIST_MARKER.match(text) or not (text.strip("-=_*") and previous_text.strip("-=_*")):
        return False
    is_open = not ends_with_terminator(previous_text)
    if is_open and text[0].islower() and (is_wrapped or previous_text.count(" ") > 2):
        return not is_greeting(previous_text)
    if is_open and is_wrapped and _is_remainder(run[-2].text, previous_text, text, margin):
        return True
    wrapped_length = len(previous_text) + 1 + len(text.partition(" ")[0])
    is_long = margin / 2 < len(previous_text) <= _MAX_MARGIN
    is_full = is_long and wrapped_length > _FULL_LINE_FRACTION * margin
    is_sentence = text[0].islower() or text.count(" ") > 2 or ends_with_terminator(text)
    if is_open and is_sentence and is_wrapped and previous_text[-1].islower():
        return is_long and wrapped_length > _RAGGED_LINE_FRACTION * margin
    return is_full and (is_open or is_sentence)


def _is_remainder(previous_text: str, text: str, next_text: str, margin: int) -> bool:
    """Return whether `text` is a word that a second wrapping left between two long lines."""
    return (
        " " not in text and min(len(previous_text), len(next_text)) > _RAGGED_LINE_FRACTION * margin
    )


def _mark_boilerplate(paragraphs: list[Paragraph], author: str | None) -> None:
    is_footer_section = False
    for paragraph in paragraphs:
        text = paragraph.text
        is_footer_section |= text.startswith(_TRAILER_START)
        if (
            is_footer_section
            or is_rule(text)
            or is_separator(text)
            or _ARMOR.match(text)
            or is_footer(text)
        ):
            paragraph.role = Role.BOILERPLATE
    for paragraph in paragraphs[_find_ruled_footer(paragraphs) :]:
        paragraph.role = Role.BOILERPLATE
    body = [paragraph for paragraph in paragraphs if paragraph.role == Role.BODY]
    if body and is_greeting(body[0].text):
        body.pop(0).role = Role.BOILERPLATE
    for index in iter_signature_indices([paragraph.text for paragraph in body], author):
        body[index].role = Role.BOILERPLATE


def _find_ruled_footer(paragraphs: list[Paragraph]) -> int:
    """Return the index of the short closing sections that each have a rule above a final link."""
    start, text = len(paragraphs), ""
    for index in reversed(range(1, len(paragraphs))):
        line = paragraphs[index].text
        if len(line) < _MIN_FOOTER_RULE_LENGTH or not is_rule(line):
            text = f"{line} {text}"
            if len(text) > _MAX_FOOTER_CHARACTERS:
                break
        elif not text or "://" in text.split()[-1]:
            start, text = index, ""
        else:
            break
    return start
