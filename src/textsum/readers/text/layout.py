"""What the line ends of a plain text mean."""

from typing import NamedTuple

from textsum.readers.text.wrapping import Orthography

_MAX_ENTRY_CHARACTERS = 30


class TextLayout(NamedTuple):
    """Estimated once per text, and shared by its fragments."""

    orthography: Orthography
    margin: int | None
    """The usual length of a full line, if the text is hard-wrapped."""
    long_line_length: int
    """The 90th percentile of line lengths."""
    has_speakers: bool
    has_line_per_sentence: bool
    is_double_spaced: bool
    is_paginated: bool
    is_commit_log: bool
    margin_number_step: int
    """Every so many lines start with their number; 0 if none does."""
    body_ranges: tuple[range, ...]
    """The line numbers between Project Gutenberg's START and END lines, if it has them."""


def is_entry_length(length: int, long_line_length: int) -> bool:
    """Return whether a line of `length` is too short, for its text, to have been wrapped."""
    return length < _MAX_ENTRY_CHARACTERS < long_line_length and 2 * length <= long_line_length
