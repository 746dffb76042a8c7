"""One normal form for all the ways to type a word."""

import unicodedata

from textsum.language.patterns import compile_lazily

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
# Soft hyphen, joiners, tatweel, and the vowel points that Hebrew and Arabic may omit.
_OPTIONAL_MARKS = compile_lazily(
    "[\xad\u200c\u200d\u2060\u0640\u064b-\u0652\u05b0-\u05bc\u05c1\u05c2]"
)
# NFKC would make 106 of 10⁶, and 11⁄2 of 1½.
_NUMBER_SUFFIX = compile_lazily(rf"([{SUPERSCRIPTS}ⁿ₀-₉¼-¾⅐-⅞](?<=\d.)[{SUPERSCRIPTS}₀-₉]*)")
_FINAL_SIGMA = compile_lazily(r"σ(?<=\wσ)(?![\w'])")
# NFKC decomposes the Thai and Lao vowel am, and `casefold` leaves a second dot on the i of İ.
_REPLACEMENTS = {
    "\u0e4d\u0e32": "\u0e33",
    "\u0ecd\u0eb2": "\u0eb3",
    "i\u0307": "i",
    "’": "'",
    "ʼ": "'",
}


def normalize_words(text: str, *, has_dotless_i: bool = False) -> str:
    """Return `text` case-folded and in NFKC, but with the exponents of numbers kept."""
    if text.isascii() and not has_dotless_i:
        return text.lower()
    pieces = _NUMBER_SUFFIX.split(_OPTIONAL_MARKS.sub("", text))
    pieces[::2] = [unicodedata.normalize("NFKC", piece) for piece in pieces[::2]]
    text = "".join(pieces)
    text = (text.replace("I", "ı") if has_dotless_i else text).casefold()
    text = unicodedata.normalize("NFC", _FINAL_SIGMA.sub("ς", text) if "σ" in text else text)
    for variant, replacement in _REPLACEMENTS.items():
        text = text.replace(variant, replacement)
    return text
