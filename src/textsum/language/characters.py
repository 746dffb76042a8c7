"""White space, control characters and sentence terminators."""

from textsum.language.normalization import SUPERSCRIPTS
from textsum.language.patterns import compile_lazily

NARROW_TERMINATORS = ".!?…‼⁇⁈⁉．\u037e؟۔।॥։።፧။។"
WIDE_TERMINATORS = "。！？｡"
"""These need no space after them, and are never ambiguous."""
TERMINATORS = NARROW_TERMINATORS + WIDE_TERMINATORS
OPENING_MARKS = "({`„‚¿¡（「『【《〈"
CLOSING_MARKS = ")}”’»›）」』】》〉\u200b\u200e\u200f"
AMBIGUOUS_QUOTES = "\"'“‘«‹*_"
"""Each of these opens in one language or context, and closes in another."""
BULLETS = "•◦▪‣●○■□∙"

_TERMINATOR_SET = frozenset(TERMINATORS)
_TRAILING_MARKS = CLOSING_MARKS + AMBIGUOUS_QUOTES + "] "
_CONTEXT_CHARACTERS = 40
# What may follow a terminator: citations, a footnote's number, emoji and emoticons.
_SUFFIX = compile_lazily(
    r"(?:\[[\w ,–-]+\] ?)+$|(?<=[a-z]{3}\.)\d{1,3}(?:[,–-]\d{1,3})*$"
    rf"|(?:[{SUPERSCRIPTS}\u200d\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff] ?| [:;]-?[()DP])+$"
)
_ESCAPE_SEQUENCE = compile_lazily(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\]8;[^\x1b\a\n]*(?:\a|\x1b\\)|\(B)")
_OVERSTRIKE = compile_lazily(r"(?<=[^_\n\x08])\x08_(?!\x08)|[^\n\x08]\x08(?!_(?!\x08))|_\x08|\x08")
# A lone surrogate is no character at all.
_INVISIBLE = compile_lazily(r"[\xad\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CONTROL = compile_lazily(r"[\x00-\x1f\x7f-\x9f]")
_UNUSUAL_SPACE = compile_lazily(
    r"[\x00-\x1f\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
)


def normalize_line_ends(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[str]:
    """Split at the line ends of any system. Unlike in `str.splitlines`, a form feed is none."""
    return normalize_line_ends(text).replace("\u2028", "\n").replace("\u2029", "\n").split("\n")


def strip_terminal_codes(text: str) -> str:
    """Remove escape sequences, and the overstrikes by which `man` emboldens and underlines."""
    text = _ESCAPE_SEQUENCE.sub("", text) if "\x1b" in text else text
    return _OVERSTRIKE.sub("", text) if "\b" in text else text


def strip_control_characters(text: str) -> str:
    """Return `text` without anything that would control a terminal or reorder its display."""
    return text if text.isprintable() else _CONTROL.sub(" ", _strip_invisible(text))


def normalize_whitespace(text: str) -> str:
    """Return `text` on one line, with single spaces and no control characters."""
    text = text.replace("\xa0", " ").replace("\t", " ")  # too common to compile a pattern for
    if not text.isprintable():
        text = _UNUSUAL_SPACE.sub(" ", _strip_invisible(text))
    while "  " in text:
        text = text.replace("  ", " ")
    return text.strip()


def ends_with_terminator(text: str) -> bool:
    """Return whether `text` ends as a sentence does, apart from quotes, citations and emoji."""
    last = text[-1:]
    if last in _TERMINATOR_SET:
        return True
    if _may_have_suffix(text, last):
        text = _SUFFIX.sub("", text[-_CONTEXT_CHARACTERS:])
    return text.rstrip(_TRAILING_MARKS)[-1:] in _TERMINATOR_SET


def is_unspaced(character: str) -> bool:
    """Return whether its script has no spaces between words: Thai, Lao, Chinese or Japanese."""
    return (
        "\u0e00" <= character <= "\u0eff"
        or "\u3000" <= character <= "\u9fff"
        or "\uff00" <= character <= "\uff9f"
    )


def _may_have_suffix(text: str, last: str) -> bool:
    if last in "()DP":
        return ":" in text[-3:] or ";" in text[-3:]
    if last.isdigit():
        return text.rstrip("0123456789,–-" + SUPERSCRIPTS).endswith(".")
    return last == "]" or (last >= "\u2600" and not last.isalpha())


def _strip_invisible(text: str) -> str:
    return _INVISIBLE.sub("", _ESCAPE_SEQUENCE.sub("", text) if "\x1b" in text else text)
