"""Line wrapping that breaks paths at their separators."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

_DIRECTORY_PATTERN = re.compile(r"[^/\\]+[/\\]*|[/\\]+")
_NAME_PART_PATTERN = re.compile(r"\.*[^-_.]+[-_]*|[-_.]+")


def measure_width(text: str) -> int:
    """Return the number of terminal columns that the widest line of `text` takes."""
    if "\n" in text:
        return max(map(measure_width, text.split("\n")))
    return len(text) if text.isascii() else cell_len(text)


def measure_longest_part(text: str) -> int:
    """Return the width below which wrapping would break a word or a path's name part."""
    parts = (part for word in text.split() for part in _split_path(word, 0))
    return max(map(cell_len, parts), default=0)


def wrap_text(text: str, width: int, console: Console) -> list[str]:
    """Return the lines of `text` at `width`. Each is a substring, without trailing space."""
    text = re.sub(r"\S+", lambda word: _break_path(word[0], width), text)
    return [line.plain.rstrip() for line in Text(text).wrap(console, width, overflow="fold")]


def _break_path(word: str, width: int) -> str:
    # Rich may break a run of wide characters anywhere, which is right for their scripts.
    if not width < len(word) == cell_len(word):
        return word
    lines = [""]
    for part in _split_path(word, width):
        if lines[-1] and len(lines[-1]) + len(part) > width:
            lines.append("")
        lines[-1] += part
    return "\n".join(lines)


def _split_path(path: str, width: int) -> Iterator[str]:
    """Split after each slash, and split a component longer than `width` at its punctuation."""
    for component in _DIRECTORY_PATTERN.findall(path):
        yield from _NAME_PART_PATTERN.findall(component) if len(component) > width else [component]
