"""Finds the boundaries that informal text, such as a review, marks without a regular full stop."""

import re
from itertools import pairwise

from textsum.language.characters import ends_with_terminator, split_lines
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language
from textsum.segmentation.dehyphenation import unwrap_paragraphs

_MIN_WRAPPED_CHARACTERS, _MAX_WRAPPED_CHARACTERS = 50, 100
_MIN_STATEMENT_WORDS = 3
_CONTEXT_CHARACTERS = 60
_DEPENDENT_WORDS = frozenset("and because but or so that which who with".split())  # noqa: SIM905
# One dot needs three letters after it, since `.in` and `.me` end domain names.
_DOTS = compile_lazily(r"\.(?<=[^\W\d]{2}\.)(?:\.+ ?(?=([^\W\d]+) )|(?=([^\W\dA-Z]{3,}|we|[iI]) ))")


def mark_breaks(text: str, source_text: str, language: Language) -> str:
    """Return `text`, the one-line form of `source_text`, with a newline at each such boundary."""
    if "\n" in source_text:
        text = "\n".join(filter(None, unwrap_paragraphs(_group_lines(source_text, language))))
    if not _DOTS.search(text):
        return text
    return _DOTS.sub(lambda m: m[0].rstrip() + "\n" if _is_break(m, language) else m[0], text)


def _group_lines(text: str, language: Language) -> list[str]:
    """Return the paragraphs of `text`. A line end starts one unless it is a wrap."""
    lines = list(map(str.strip, split_lines(text)))
    is_wrapped = max(map(len, lines)) <= _MAX_WRAPPED_CHARACTERS and any(
        len(line) >= _MIN_WRAPPED_CHARACTERS and line[-1].isalpha() and next_line[:1].islower()
        for line, next_line in pairwise(lines)
    )
    groups = [lines[:1]]
    for line, next_line in pairwise(lines):
        if not (line and next_line and _is_continued(line, next_line, is_wrapped, language)):
            groups.append([])
        groups[-1].append(next_line)
    return list(map("\n".join, groups))


def _is_continued(line: str, next_line: str, is_wrapped: bool, language: Language) -> bool:
    is_long = len(line) >= _MIN_WRAPPED_CHARACTERS
    if (is_long and is_wrapped) or line[-1] in ",，、" or line.split()[-1] in language.linkers:
        return True
    is_open = next_line[0].islower() and not ends_with_terminator(line)
    return is_open and (is_long or ends_with_terminator(next_line))


def _is_break(dots: re.Match[str], language: Language) -> bool:
    """Return whether `dots` are between two statements, like `a nice place..the staff is kind`."""
    text, (start, end) = dots.string, dots.span()
    left = re.split(r"[.!?\n]", text[max(0, start - _CONTEXT_CHARACTERS) : start])[-1].split()
    right = re.split(r"[.!?\n]", text[end : end + _CONTEXT_CHARACTERS])[0].split()
    if min(len(left), len(right)) < _MIN_STATEMENT_WORDS or not left[-1].isalpha():
        return False
    if left[-1] in language.linkers or left[-1].lower() in language.titles:
        return False
    return dots[1] not in _DEPENDENT_WORDS if dots[1] else dots[2].lower() in language.stopwords
