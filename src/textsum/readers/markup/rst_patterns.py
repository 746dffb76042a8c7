"""Wrappers that spare the inline patterns of docutils searches that cannot succeed."""

import re

# Every inline construct has one of these in its first word.
_MARKUP_CHARACTER = re.compile(r"[*`|_]")


class StartPattern:
    """Skips to the first word with a markup character: `pattern` is slow on ordinary text."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._pattern = pattern

    def search(self, text: str) -> re.Match[str] | None:
        match = _MARKUP_CHARACTER.search(text)
        return match and self._pattern.search(text, text.rfind(" ", 0, match.start()) + 1)


class EndPattern:
    """Searches ever shorter suffixes of one text, so after one failure all searches fail."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._pattern = pattern
        self.is_exhausted = False

    def search(self, text: str) -> re.Match[str] | None:
        match = None if self.is_exhausted else self._pattern.search(text)
        self.is_exhausted = match is None
        return match
