"""Gives the headings of a plain text their levels.

Levels are on a fixed scale with gaps, so that the fragments of a large text agree on them.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.language.divisions import Division, Rank, is_top_level_name
from textsum.language.patterns import compile_lazily
from textsum.readers.text.columns import TextBlocks
from textsum.readers.text.markers import LIST_MARKER
lazy from textsum.readers.boilerplate import is_list_section_heading
lazy from textsum.readers.structure import CAPTION, infer_heading_level

_UNDERLINE_ORDER = ("##", "**", "==", "--", "#", "*", "=", "═", "-", "─", "~", "^")
_UNMARKED_LEVEL = 40
_MIN_CENTERED_INDENT = 12
_MAX_STACKED_HEADINGS = 2
_SECTION_NUMBER = compile_lazily(
    r"(?:\d{1,2}|[A-Z])(?:(?:\.\d{1,2})+\. |(?:(?<=\d)|(?=\.\d))(?:\.\d{1,2})*\.? (?![a-z]+\b|-))"
)
_ROMAN_NUMBER = compile_lazily(r"[IVX]+(?:\. |\.?$)|\d{1,3}$")
_HASHES = compile_lazily(r"(#{1,6}|={1,6}) ")
_ADMONITIONS = frozenset({"caution", "hint", "important", "note", "tip", "warning"})


def infer_numbered_level(text: str) -> int:
    """Return the level that the number or hashes at the start of `text` give it, or 0."""
    if text[0] in "#=" and (match := _HASHES.match(text)):
        return Rank.CHAPTER + len(match[1])
    if text[0] in "IVX123456789" and _ROMAN_NUMBER.match(text):
        return Rank.SECTION
    is_numbered = (text[0].isdigit() or text[1:2] == ".") and _SECTION_NUMBER.match(text)
    return Rank.SECTION + infer_heading_level(text) if is_numbered else 0


def assign_levels(
    blocks: TextBlocks,
    indices: list[int],
    divisions: dict[int, Division],
    underlines: dict[int, str],
    is_continuation: bool,
) -> None:
    """Set the level of each heading in the ascending `indices` that opens a section."""
    texts = blocks.texts
    examples = _find_indented_labels(blocks, indices) - divisions.keys() - underlines.keys()
    indices = [index for index in indices if index not in examples]
    levels = {
        index: level
        for index in indices
        if (
            level := divisions[index].rank
            if index in divisions
            else infer_numbered_level(texts[index])
        )
    }
    unmarked = [index for index in indices if index not in levels and index not in underlines]
    for index in _find_list_items(blocks, levels) - divisions.keys() - underlines.keys():
        del levels[index]
    # An unnumbered heading is level with the numbered ones that have its underline.
    level_by_style: dict[str, int] = {}
    for index in sorted(underlines.keys() & levels.keys(), key=levels.__getitem__, reverse=True):
        level_by_style[underlines[index]] = levels[index]
    for index in underlines.keys() & set(indices) - levels.keys():
        levels[index] = _get_underline_level(underlines[index], level_by_style)
    unmarked = [
        index
        for run in _group_consecutive(unmarked)
        for index in (run if len(run) <= _MAX_STACKED_HEADINGS else run[:1])
        if _opens_section(blocks, index) and index + 1 not in divisions
    ]
    first_marked_index = 0 if is_continuation else min(levels, default=0)
    blocks.heading_levels = levels | _infer_unmarked_levels(
        {index: texts[index] for index in unmarked},
        min(levels.values(), default=0),
        first_marked_index,
    )


def _infer_unmarked_levels(
    headings: dict[int, str], top_level: int, first_marked_index: int
) -> dict[int, int]:
    """They are innermost, unless they precede all marked headings or are named like `Epilogue`."""
    name_counts = Counter(headings.values())
    # Capitals are a style if the first heading has them, and otherwise only an acronym.
    has_capital_style = next(iter(name_counts), "").isupper()
    levels = {}
    for index, text in headings.items():
        is_top = index < first_marked_index or (is_top_level_name(text) and name_counts[text] == 1)
        inner_level = _UNMARKED_LEVEL - (has_capital_style and text.isupper())
        levels[index] = top_level if top_level and is_top else inner_level
    return levels


def _get_underline_level(style: str, level_by_style: dict[str, int]) -> int:
    if style in level_by_style:
        return level_by_style[style]
    order = _get_underline_order(style)
    inner = [level for s, level in level_by_style.items() if _get_underline_order(s) > order]
    return max(1, min(inner) - 1) if inner else 2 * Rank.SECTION + order


def _get_underline_order(style: str) -> int:
    return (*_UNDERLINE_ORDER, style).index(style)


def _group_consecutive(indices: Iterable[int]) -> list[list[int]]:
    groups = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in groups]


def _find_indented_labels(blocks: TextBlocks, indices: list[int]) -> set[int]:
    """Return the labels that are indented like the text below, where other headings are not."""
    next_indices = [min(index + 1, len(blocks.texts) - 1) for index in indices]
    indents = blocks.measure_indents(indices + next_indices)
    min_indent = min(indents[: len(indices)], default=0)
    return {
        index
        for index, indent, next_indent in zip(
            indices, indents, indents[len(indices) :], strict=False
        )
        if min_indent + 1 < indent >= next_indent
        if indent < _MIN_CENTERED_INDENT or blocks.follows_line(index)
    }


def _find_list_items(blocks: TextBlocks, levels: dict[int, int]) -> set[int]:
    """Return the numbered labels that follow one another at one level, with no text between."""
    items = set()
    for run in _group_consecutive(levels):
        for _, group in groupby(run, levels.__getitem__):
            siblings = list(group)
            if len(siblings) > _MAX_STACKED_HEADINGS or any(map(blocks.follows_line, siblings[1:])):
                items.update(siblings)
    return items


def _opens_section(blocks: TextBlocks, index: int) -> bool:
    """Return whether a label is a heading, and not a lead-in, a remark or a line of verse."""
    text = blocks.texts[index]
    if text[0] in "([<—{}.#-`|~/" or "@" in text or "=" in text or text.rstrip('”"')[-1:] in "—-":
        return False
    if text[-1] in ":：" and sum(map(str.islower, text.split())) > 1:
        return False
    if text[0] in "\"“'‘" and text[-1] not in "\"”'’":
        return False
    if text.rstrip(":!").lower() in _ADMONITIONS or CAPTION.match(text):
        return False
    if index and blocks.roles[index - 1] == Role.TITLE:  # a subtitle or a byline
        precedes_notice = Role.BOILERPLATE in blocks.roles[index : index + 2]
        return not blocks.follows_line(index) and (
            not precedes_notice or is_list_section_heading(text)
        )
    if index == 0 or blocks.roles[index - 1]:
        return True
    previous_text = blocks.texts[index - 1]
    return previous_text[-1] not in ",;" and (
        ends_with_terminator(previous_text)
        or not blocks.follows_line(index)
        or bool(LIST_MARKER.match(previous_text))
    )
