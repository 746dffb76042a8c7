"""The prose that every writer takes. It has no character that any format must escape."""

import re
from collections.abc import Iterator
from itertools import batched
from typing import NamedTuple

TITLE = "Collected articles"

_PARAGRAPHS_PER_SECTION = 10
_RESERVED_CHARACTERS = re.compile(r"[^A-Za-z0-9À-ÿ .,;:?!'\"‘’“”-]+")
_PARAGRAPH_START = re.compile(r"[A-Z][^:]{100}")  # so neither a fragment nor a speaker's turn
_MAX_PARAGRAPH_CHARACTERS = 2000


class Section(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]

    def format(self, heading: str, paragraph: str, emphasis: str = "{}") -> str:
        """Fill in the three templates. The fifth word of each paragraph is emphasized."""
        parts = [heading.format(self.heading)]
        for text in self.paragraphs:
            words = text.split(" ", 5)
            if len(words) > 5:
                words[4] = emphasis.format(words[4])
            parts.append(paragraph.format(" ".join(words)))
        return "".join(parts)


def clean_prose(prose: str) -> str:
    """Return the paragraphs of ordinary length, one per line, without reserved characters."""
    lines = (" ".join(_RESERVED_CHARACTERS.sub(" ", line).split()) for line in prose.splitlines())
    return "\n".join(
        line
        for line in lines
        if _PARAGRAPH_START.match(line) and len(line) <= _MAX_PARAGRAPH_CHARACTERS
    )


def split_sections(prose: str) -> list[Section]:
    batches = batched(prose.splitlines(), _PARAGRAPHS_PER_SECTION, strict=False)
    return [Section(f"Chapter {number}", batch) for number, batch in enumerate(batches, 1)]


def format_sections(sections: list[Section], *templates: str) -> str:
    return "".join(section.format(*templates) for section in sections)


def iter_paragraphs(sections: list[Section]) -> Iterator[str]:
    return (paragraph for section in sections for paragraph in section.paragraphs)
