"""The first pass over a plain text: its lines, those that are not prose, and its layout."""

from typing import NamedTuple

from textsum.document import Role
from textsum.language.char_classes import find_irregular_texts
from textsum.language.registry import Language
from textsum.readers.text.layout import TextLayout
from textsum.readers.text.line_profile import LineProfile
from textsum.readers.text.lines import NumberedText, SourceLines, read_lines, remove_double_spacing
from textsum.readers.text.preformatted import find_commit_headers, find_preformatted_lines
from textsum.utf8_text import Text
lazy from textsum.readers.text.gutenberg import find_body_ranges
lazy from textsum.readers.text.pages import extract_running_lines


class ScannedText(NamedTuple):
    source: SourceLines
    irregular_indices: list[int]
    """The lines whose white space needs normalizing."""
    line_roles: dict[int, Role]
    """By line index, the lines that are blocks of their own."""
    running_lines: list[NumberedText]
    """The page headers and footers, which are not in `source`."""
    is_commit_log: bool


def scan_text(
    text: str, language: Language, first_line: int = 1, layout: TextLayout | None = None
) -> ScannedText:
    """Without a `layout`, the text itself is tested for each convention."""
    source = read_lines(text, first_line, layout.margin_number_step if layout else None)
    running_lines: list[NumberedText] = []
    has_lines = len(source.numbers) > 2
    if has_lines and ("\f" in text or (layout.is_paginated if layout else _has_page_label(text))):
        source, running_lines = extract_running_lines(source)
    if layout and layout.is_double_spaced:
        source = remove_double_spacing(source)
    irregular_indices = find_irregular_texts(source.texts)
    line_roles = find_preformatted_lines(text, source, irregular_indices, language)
    may_be_log = layout.is_commit_log if layout else has_lines and "Author: " in text
    if header_indices := may_be_log and find_commit_headers(source.texts):
        line_roles |= dict.fromkeys(header_indices, Role.BOILERPLATE)
    return ScannedText(source, irregular_indices, line_roles, running_lines, bool(header_indices))


def _has_page_label(text: str) -> bool:
    return "Page " in text or "Seite " in text or "- 2 -" in text


def estimate_layout(
    text: Text, scanned: ScannedText, language: Language, may_keep_lines: bool, prefers_lines: bool
) -> TextLayout:
    """Return the layout of `text`, of which `scanned` is all or a sample."""
    source = scanned.source
    prose_lines = source.lines.copy()
    for index in scanned.line_roles:
        prose_lines[index] = ""
    profile = LineProfile(prose_lines, language)
    if is_double_spaced := not scanned.line_roles and profile.is_double_spaced():
        profile = LineProfile(remove_double_spacing(source).lines, language)
    is_gutenberg = "*" in text and " PROJECT GUTENBERG" in text
    return TextLayout(
        profile.orthography,
        profile.margin,
        profile.long_line_length,
        has_speakers=profile.has_speakers(),
        has_line_per_sentence=may_keep_lines and profile.has_line_per_sentence(prefers_lines),
        is_double_spaced=is_double_spaced,
        is_paginated=bool(scanned.running_lines),
        is_commit_log=scanned.is_commit_log,
        margin_number_step=source.margin_number_step,
        body_ranges=find_body_ranges(str(text)) if is_gutenberg else (),
    )
