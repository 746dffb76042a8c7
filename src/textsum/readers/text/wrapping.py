"""Evidence of hard wrapping, from the words around a line end and from line widths."""

from collections.abc import Iterator
from typing import NamedTuple

from textsum.language.characters import ends_with_terminator, is_unspaced, normalize_whitespace
from textsum.language.registry import Language
from textsum.readers.text.markers import LIST_MARKER, starts_dash_clause
from textsum.segmentation.abbreviations import is_boundary, starts_with_function_word

_MIN_EDITOR_MARGIN, _MAX_EDITOR_MARGIN = 55, 82
_CONTEXT_CHARACTERS = 40
_MIN_CLAUSE_CHARACTERS = 15


class Orthography(NamedTuple):
    """How a text marks its sentences."""

    language: Language
    is_punctuated: bool
    """Sentences end in terminators, so a line without one is unfinished."""
    is_capitalized: bool
    """Sentences start with capitals, so a lower-case letter starts none."""

    def continues_sentence(self, line: str, next_line: str) -> bool:
        """Return whether the words alone show that the sentence continues in `next_line`."""
        last_word = line[-12:].rpartition(" ")[2]
        if line[-1] == ".":
            return last_word[:-1].lower() in self.language.titles and not last_word.isupper()
        if line[-1] in "-‐\xad" and line[-2:-1].isalpha():
            return True
        if not self.is_punctuated or ends_with_terminator(line):
            return False
        if LIST_MARKER.match(next_line):
            return starts_dash_clause(line, next_line)
        start = next_line[:4].lstrip('"“(')
        if start[:1].islower() and not start[1:2].isupper() and self.is_capitalized:
            return True
        if next_line.isupper() and line.isupper():
            return last_word.lower() in self.language.linkers
        return (
            (line[-1] in ",，、" and len(line) > _MIN_CLAUSE_CHARACTERS)
            or last_word in self.language.linkers
            or self._ends_after_one_word(line, next_line[:_CONTEXT_CHARACTERS])
        ) and not starts_with_function_word(next_line, self.language)

    def _ends_after_one_word(self, line: str, next_line: str) -> bool:
        """Return whether the lines are like `The pump failed near` and `London. We left.`."""
        word, dot, rest = next_line.partition(". ")
        if not (dot and word.isalpha() and line[-1].islower() and line.count(" ") > 2):
            return False
        return bool(normalize_whitespace(rest)) and is_boundary(
            normalize_whitespace(next_line), len(word), len(word) + 1, self.language
        )


def has_wrapped_paragraph(lines: list[str]) -> bool:
    """Return whether any paragraph or list item is clearly wrapped, even one amid long lists."""
    return any(map(_is_wrapped, _iter_multiline_blocks(lines)))


def measure_indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def measure_with_next_word(line: str, next_line: str) -> int:
    """Return the length that `line` would have with the first word of `next_line`."""
    if is_unspaced(line[-1]) and is_unspaced(next_line[0]):
        return len(line) + 2
    return len(line) + 1 + len(next_line[:_CONTEXT_CHARACTERS].partition(" ")[0])


def _iter_multiline_blocks(lines: list[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for line in [*lines, ""]:
        if not line or LIST_MARKER.match(line.lstrip()):
            if len(block) > 1:
                yield block
            block = []
        if line:
            block.append(line)


def _is_wrapped(block: list[str]) -> bool:
    """Return whether all lines but the last are full, and the first stops in mid-sentence."""
    first, second, last = block[0], block[1], block[-1]
    if not second.lstrip()[0].islower() or ends_with_terminator(first):
        return False
    if not all(_MIN_EDITOR_MARGIN <= len(line) <= _MAX_EDITOR_MARGIN for line in block[:-1]):
        return False
    if LIST_MARKER.match(first.lstrip()):
        return measure_indent(second) > measure_indent(first)
    return first.lstrip()[0].isupper() and (ends_with_terminator(last) or last[-1] == ":")
