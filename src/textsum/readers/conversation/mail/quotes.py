"""Makes quoted text count once."""

import re
from collections.abc import Sequence

from textsum.document import Role
from textsum.readers.conversation.mail.paragraphs import Paragraph

SHINGLE_WORDS = 4
_MIN_KNOWN_FRACTION = 0.7
# A reply rewraps a quote and adds link targets, so only the words are compared.
_LINK_TARGET = re.compile(r"<(?:mailto:|https?:|tel:)[^<>]*>")
_WORD = re.compile(r"[^\W_\u0e00-\u0eff\u3000-\u9fff]+|[^\W_]")


class ShingleIndex:
    """The word n-grams of the texts seen so far."""

    def __init__(self) -> None:
        self._hashes: set[int] = set()

    def add(self, text: str) -> bool:
        """Index `text`, and return whether it was contained already."""
        hashes = _hash_shingles(text)
        is_known = self._contains_most(hashes)
        self._hashes |= hashes
        return is_known

    def contains(self, text: str) -> bool:
        return self._contains_most(_hash_shingles(text))

    def _contains_most(self, hashes: set[int]) -> bool:
        return len(hashes & self._hashes) >= _MIN_KNOWN_FRACTION * len(hashes)


def _hash_shingles(text: str) -> set[int]:
    words = _WORD.findall(_LINK_TARGET.sub("", text).lower())
    shingles = zip(*(words[offset:] for offset in range(SHINGLE_WORDS)), strict=False)
    return set(map(hash, shingles)) or {hash(tuple(words))}


def mark_repeated_quotes(paragraphs: Sequence[Paragraph]) -> None:
    """Make boilerplate of each quote whose original, or a less nested copy, is in `paragraphs`."""
    if not any(paragraph.is_quoted for paragraph in paragraphs):
        return
    index = ShingleIndex()
    for paragraph in sorted(paragraphs, key=lambda each: (each.is_quoted, each.lines[0].depth)):
        if paragraph.role == Role.BODY and index.add(paragraph.text) and paragraph.is_quoted:
            paragraph.role = Role.BOILERPLATE
