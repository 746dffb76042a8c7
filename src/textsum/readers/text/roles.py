"""Tells the title, headings and boilerplate of a plain text from its body."""

from itertools import compress, count, takewhile
from string import punctuation

from textsum.document import Block, Role
from textsum.language.characters import ends_with_terminator
from textsum.language.divisions import RANK_BY_NAME, Division
from textsum.language.patterns import compile_lazily
from textsum.readers.minutes import find_front_matter
from textsum.readers.text import headings
from textsum.readers.text.columns import TextBlocks
from textsum.readers.text.layout import TextLayout
from textsum.readers.text.markers import LIST_MARKER
from textsum.readers.text.titles import mark_title
lazy from textsum.readers.boilerplate import (
    is_contents_heading,
    is_list_section_heading,
    mark_boilerplate,
)
lazy from textsum.readers.legal_notices import is_legal_notice
lazy from textsum.readers.text.gutenberg import mark_licence
lazy from textsum.readers.text.heading_levels import assign_levels

_SAMPLE_BLOCKS = 100
_MIN_PROSE_CHARACTERS = 60
_MAX_NAME_CHARACTERS = 30
_MAX_LIST_BLOCKS = 2000
_NOTICE_STARTS = (
    *("Copyright", "COPYRIGHT", "©", "(c) ", "(C) ", "All rights", "All Rights", "Permission"),
    *("ISBN", "No part of", "Licensed", "Redistribution", "THE SOFTWARE", "THIS SOFTWARE"),
    *("The above", "This program is", "This library is", "This work is", "This file is"),
    *("This document", "This memo", "This is an", "You should have", "All trademarks"),
    *("End of the Project", "End of Project", "The key words"),
)
_PREFIXES = frozenset(
    start[:4]
    for name in RANK_BY_NAME
    for digit in (" IVX123456789" if len(name) < 3 else " ")
    for start in (f"{name.title()}{digit}", f"{name.upper()} ", f"{name.upper()}.")
).union(
    (start[:4] for start in (*_NOTICE_STARTS, "© 19", "© 20", "©201", "©202", "© Co")),
    (
        start
        for mark in f"{punctuation}─═•·—"
        for start in (mark * 4, mark * 3, f"{mark} " * 2, mark)
    ),
)
_IS_HEADING = bytes(role == Role.HEADING for role in range(256))
_CITATION = compile_lazily(r"^\[|\b\d{4}\b|://")


def assign_roles(blocks: TextBlocks, layout: TextLayout, *, is_continuation: bool) -> None:
    """Set the roles and heading levels of `blocks`."""
    texts, roles = blocks.texts, blocks.roles
    candidates = _find_candidates(texts)
    wordless_indices = [index for index in candidates if not any(map(str.isalnum, texts[index]))]
    for index in wordless_indices:
        roles[index] = roles[index] or Role.ASIDE
    if layout.body_ranges:
        mark_licence(blocks, layout.body_ranges)
    if candidates:
        _mark_notices(blocks, candidates)
    if layout.is_commit_log:
        return
    divisions = headings.mark_divisions(blocks, candidates) if candidates else {}
    underlines = headings.mark_underlined_headings(blocks, wordless_indices)
    is_punctuated = _mark_plain_headings(blocks, layout)
    list_indices = [
        index
        for index in candidates
        if roles[index] in (Role.BODY, Role.HEADING) and is_list_section_heading(texts[index])
    ]
    for index in list_indices:
        if roles[index] != Role.BOILERPLATE:
            _mark_list(blocks, index, divisions)
    title_index = None if is_continuation else mark_title(blocks, layout, divisions, is_punctuated)
    if not is_continuation:
        for index in find_front_matter(texts, roles):
            roles[index] = Role.ASIDE
    if Role.HEADING in roles:
        headings.unmark_lists(blocks, [i for i in _find_headings(roles) if i not in divisions])
        indices = set(_find_headings(roles))
        if title_index in underlines and [*underlines.values()].count(underlines[title_index]) > 1:
            indices.add(title_index)
        indices.difference_update(blocks.merged_indices)
        indices.difference_update(i for i in list_indices if _is_inserted_list(texts[i]))
        assign_levels(blocks, sorted(indices), divisions, underlines, is_continuation)


def _is_inserted_list(heading: str) -> bool:
    """Return whether the enclosing section resumes after the list under `heading`."""
    return is_contents_heading(heading) or heading.lower() == "footnotes:"


def _find_headings(roles: bytearray) -> list[int]:
    return list(compress(count(), roles.translate(_IS_HEADING)))


def _find_candidates(texts: list[str]) -> list[int]:
    """Return the few blocks that could be a division, a list's heading, a notice or a rule."""
    return [
        index
        for index, text in enumerate(texts)
        if text[:4] in _PREFIXES
        or (
            len(text) < _MAX_NAME_CHARACTERS
            and text[-1] not in "。？！"
            and (text[-1] not in ".?!" or text.count(" ") < 2)
        )
    ]


def _mark_notices(blocks: TextBlocks, candidates: list[int]) -> None:
    texts = blocks.texts
    indices = [i for i in candidates if texts[i].startswith(_NOTICE_STARTS)]
    indices = [index for index in indices if is_legal_notice(texts[index])]
    # A licence file consists of its notices.
    if indices and 10 * sum(len(texts[index]) for index in indices) < 9 * sum(map(len, texts)):
        for index in indices:
            blocks.roles[index] = Role.BOILERPLATE


def _mark_plain_headings(blocks: TextBlocks, layout: TextLayout) -> bool:
    """Mark short paragraphs without a terminator, if most others have one; return whether so."""
    texts, roles, language = blocks.texts, blocks.roles, layout.orthography.language
    indices = [
        index
        for index in compress(range(len(texts)), blocks.starts_paragraph)
        if len(text := texts[index]) <= headings.MAX_LABEL_CHARACTERS
        and text[-1] not in "?!"
        and ("." not in text[-2:] or text[0].isdigit() or text[:2].isupper())
        and not roles[index]
    ]
    if not (indices or any(roles[:1])) or not _is_mostly_terminated(blocks):
        return False
    for index in indices:
        if layout.has_line_per_sentence and _may_be_sentence(texts[index]):
            continue
        if headings.is_heading(texts, index, language):
            roles[index] = Role.HEADING
    return True


def _may_be_sentence(line: str) -> bool:
    """Among sentences on lines of their own, many that lack a terminator are still sentences."""
    lowercase_count = sum(word.islower() for word in line.split() if len(word) > 3)
    return line[-1] == ":" or (lowercase_count > 1 and not line[0].isdigit())


def _is_mostly_terminated(blocks: TextBlocks) -> bool:
    """The first block and list items do not count, since they often lack a terminator."""
    start = max(1, blocks.roles.find(Role.BODY))
    stop = start + _SAMPLE_BLOCKS
    texts = list(
        compress(blocks.texts[start:stop], map(Role.BODY.__eq__, blocks.roles[start:stop]))
    )
    texts = [text for text in texts if len(text) > _MIN_PROSE_CHARACTERS] or texts
    texts = [text for text in texts if not LIST_MARKER.match(text)] or texts
    return sum(map(ends_with_terminator, texts)) > len(texts) / 2


def _is_prose(text: str) -> bool:
    return len(text) > _MIN_PROSE_CHARACTERS and (ends_with_terminator(text) or text[-1] == ":")


def _mark_list(blocks: TextBlocks, heading_index: int, divisions: dict[int, Division]) -> None:
    """Mark the entries under a contents or references heading."""
    texts, roles, start = blocks.texts, blocks.roles, heading_index + 1
    first_entry = "".join(texts[start : start + 1]).lower()
    window = [Block(texts[heading_index], Role.HEADING)]
    for index in range(start, min(len(texts), start + _MAX_LIST_BLOCKS)):
        text = texts[index]
        precedes_prose = any(map(_is_prose, texts[index + 1 : index + 2]))
        opens_section = roles[index] == Role.HEADING and (
            (precedes_prose and not _CITATION.search(text))
            or (index > start and (index in divisions or first_entry.startswith(text.lower())))
        )
        if opens_section or (index > start and is_list_section_heading(text)):
            break
        window.append(Block(text))
    mark_boilerplate(window)
    if _is_inserted_list(texts[heading_index]):
        footnotes = takewhile(lambda block: block.text.startswith("["), window[1:])
        blocks.set_roles(range(start, start + len(list(footnotes))), Role.BOILERPLATE)
    for index, block in enumerate(window[1:], start):
        roles[index] = block.role or roles[index]
    if Role.BOILERPLATE in roles[start : start + 2]:
        roles[heading_index] = Role.HEADING
