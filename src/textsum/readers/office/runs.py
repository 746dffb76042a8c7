"""Runs: stretches of text with one character format."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from textsum.readers.superscripts import format_superscript

# Adobe's Symbol encoding, which Word also stores shifted to U+F000.
_SYMBOL_CHARACTERS = {
    offset + code: character
    for first_code, characters in (
        (0x20, " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"),
        (0x61, "αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"),
        (0xA1, "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…"),
        (0xC4, "⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"),
    )
    for code, character in enumerate(characters, first_code)
    for offset in (0, 0xF000)
}
_MIN_RAISE_HALF_POINTS = 5
_PRIVATE_SYMBOL = re.compile("[\uf020-\uf0ff]")


class Run(NamedTuple):
    text: str
    is_superscript: bool = False
    is_bold: bool = False


def decode_symbols(text: str, font_name: str) -> str:
    """Return the characters that `text` shows in the font `font_name`, without pictograms."""
    font_name = font_name.lower()
    if font_name.startswith(("wingdings", "webdings")):
        return " "
    if font_name == "symbol":
        return text.translate(_SYMBOL_CHARACTERS)
    return _PRIVATE_SYMBOL.sub(lambda match: _SYMBOL_CHARACTERS.get(ord(match[0]), " "), text)


def is_raised_number(text: str, half_points: int) -> bool:
    """Converters from PDF raise an exponent by an offset, and shift whole lines by one too."""
    return half_points >= _MIN_RAISE_HALF_POINTS and text.strip(" ,-−").isdecimal()


def join_runs(runs: Iterable[Run]) -> str:
    """Concatenate `runs`, writing exponents as such and dropping citation numbers."""
    groups = groupby((run for run in runs if run.text), key=lambda run: run.is_superscript)
    spans = [(is_raised, "".join(run.text for run in group)) for is_raised, group in groups]
    parts: list[str] = []
    for index, (is_raised, text) in enumerate(spans):
        following_text = spans[index + 1][1] if index + 1 < len(spans) else ""
        if is_raised:
            parts.append(format_superscript("".join(parts[-2:]), text, following_text))
        elif not (text == "," and index and following_text):  # a comma between two citations
            parts.append(text)
    return "".join(parts)
