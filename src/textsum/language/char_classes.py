"""Maps each character to one byte for its class, in any script.

    Dr. Öz paid $3.50!  ->  Aa. Aa aaaa -0.00.

Patterns over classes are short, fast to compile and to run, and know the case of every letter.
"""

import unicodedata
from collections.abc import Iterable

import numpy as np

from textsum.arrays import BLOCK_SIZE
from textsum.language import characters
from textsum.language.characters import normalize_whitespace
from textsum.language.normalization import SUPERSCRIPTS

_CHARACTERS_BY_CLASS = {
    " ": " ",
    "\n": "\n",
    "[": "[",
    "]": "]",
    ".": characters.NARROW_TERMINATORS,
    "!": characters.WIDE_TERMINATORS,
    ",": ",，、；：،؛",
    ":": ":;",
    "(": characters.OPENING_MARKS,
    ")": characters.CLOSING_MARKS,
    '"': characters.AMBIGUOUS_QUOTES,
    "*": SUPERSCRIPTS + "\u200d\ufe0f",  # and emoji: these attach to the text before them
}
_CLASS_BY_CATEGORY = {"Ll": "a", "Lu": "A", "Lt": "A", "Nd": "0"} | dict.fromkeys(
    ("Lo", "Lm", "Mn", "Mc"), "x"
)
_OTHER, _UNPRINTABLE = "-", "^"
_BATCH_TEXTS = 1000
_MIN_VECTORIZED_CHARACTERS = 4000

# Indexed by code point, and filled in on demand. Han characters are too many for that.
_CLASS_TABLE = np.zeros(0x110000, np.uint8)
_CLASS_TABLE[0x4E00:0xA000] = ord("x")
for _class, _members in _CHARACTERS_BY_CLASS.items():
    _CLASS_TABLE[list(map(ord, _members))] = ord(_class)


def classify_characters(text: str) -> bytes:
    if len(text) > BLOCK_SIZE:
        starts = range(0, len(text), BLOCK_SIZE)
        return b"".join([classify_characters(text[start : start + BLOCK_SIZE]) for start in starts])
    code_points = np.array([text]).view(np.uint32)[: len(text)]
    while 0 in (classes := _CLASS_TABLE.take(code_points).tobytes()):
        for code_point in set(code_points[np.frombuffer(classes, np.uint8) == 0][:1000].tolist()):
            _CLASS_TABLE[code_point] = ord(_classify_character(chr(code_point)))
    return classes


def normalize_whitespace_in_place(texts: list[str]) -> None:
    """Apply `normalize_whitespace` to each of `texts`, none of which may hold a line end."""
    for index in find_irregular_texts(texts):
        texts[index] = normalize_whitespace(texts[index])


def find_irregular_texts(texts: list[str]) -> list[int]:
    """Return the indices of the one-line `texts` that `normalize_whitespace` might change."""
    return [
        start + index
        for start in range(0, len(texts), _BATCH_TEXTS)
        for index in _search_batch(texts[start : start + _BATCH_TEXTS])
    ]


def _search_batch(texts: list[str]) -> Iterable[int]:
    text = "\n".join(["", *texts, ""])
    if len(text) < _MIN_VECTORIZED_CHARACTERS:
        return [i for i, line in enumerate(texts) if normalize_whitespace(line) != line]
    classes = np.frombuffer(classify_characters(text), np.uint8)
    # Two adjacent separators are irregular unless both are line ends, which have the lowest code.
    is_irregular = np.maximum(classes[:-1], classes[1:]) == ord(" ")
    is_irregular |= classes[:-1] == ord(_UNPRINTABLE)
    if not len(offsets := is_irregular.nonzero()[0]):
        return []
    line_starts = (classes == ord("\n")).nonzero()[0]
    indices: list[int] = np.diff(offsets.searchsorted(line_starts)).nonzero()[0].tolist()
    return indices


def _classify_character(character: str) -> str:
    if not character.isprintable():
        return _UNPRINTABLE
    if "ა" <= character <= "ჿ":  # Georgian has capitals, but no sentence starts with one
        return "x"
    category = unicodedata.category(character)
    is_emoji = category in ("So", "Sk") and (
        "\u2600" <= character <= "\u2bff" or character >= "\U0001f000"
    )
    return "*" if is_emoji else _CLASS_BY_CATEGORY.get(category, _OTHER)
