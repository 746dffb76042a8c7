"""Joins wrapped lines, and decides which line-end hyphens belong to their words."""

from collections import Counter
from functools import cached_property

from textsum.language.char_classes import normalize_whitespace_in_place
from textsum.language.characters import is_unspaced
from textsum.language.patterns import compile_lazily
from textsum.language.word_lists import load_word_list

_WORD = compile_lazily(r"[^\W\d_]+(?:[-‐][^\W\d_]+)*")
_HYPHEN_BREAK = compile_lazily(r"\n(?<=[^\W_][-‐]\n)")
_UNSPACED_BREAK = compile_lazily(r"\n(?:(?<=[^\0-\u2000]\n)|(?=[^\0-\u2000]))")
# The rest of a wrapped URL has a slash or a suffix of its own.
_URL_BREAK = compile_lazily(r"(://(?:\S{0,200}[./])?)\n(?!\S*://)(?=[a-z\d~][\w%~-]*(?:/|\.\w))")
_MAX_WORD_CHARACTERS = 60
_SAMPLE_CHARACTERS = 200_000
_SUFFIXES = frozenset("ble ed ful ing ings ity ly ment ments ness ous sion tion tions".split())  # noqa: SIM905
_CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "och"})
_MAX_LINES_PER_TYPESET_BREAK = 25  # the hyphens of compounds end a line far less often
_MIN_TYPESET_BREAKS = 10
_WORD_SEPARATORS = ("-\n", "‐\n", "--", *"“”‘’„«»—–…")
_ASCII_NON_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha() and code != 45)
_NON_LETTERS_TO_SPACES = bytes.maketrans(_ASCII_NON_LETTERS, b" " * len(_ASCII_NON_LETTERS))


def unwrap_paragraphs(paragraphs: list[str]) -> list[str]:
    """Return each paragraph on one line, white space normalized. Its lines must be stripped."""
    texts = join_lines(paragraphs)
    normalize_whitespace_in_place(texts)
    return texts


def join_lines(paragraphs: list[str]) -> list[str]:
    dehyphenator = Dehyphenator(paragraphs)
    return [_unwrap_lines(text, dehyphenator) if "\n" in text else text for text in paragraphs]


def _unwrap_lines(text: str, dehyphenator: Dehyphenator) -> str:
    if ("-" in text and "-\n" in text) or "‐" in text:
        text = dehyphenator.dehyphenate_text(text)
    if "/" in text and "://" in text:
        text = _URL_BREAK.sub(r"\1", text)
    if not text.isascii():
        if "。" in text or is_unspaced(text[0]):
            text = _UNSPACED_BREAK.sub("", text)
        text = text.replace("\xad\n", "")
    return text.replace("\n", " ")


class Dehyphenator:
    """Decides each hyphen by how the same document spells the word elsewhere."""

    def __init__(self, paragraphs: list[str]) -> None:
        self._paragraphs = paragraphs

    def dehyphenate_text(self, text: str) -> str:
        pieces = _HYPHEN_BREAK.split(text)
        return "".join([*map(self._resolve_hyphen, pieces, pieces[1:], strict=False), pieces[-1]])

    def _resolve_hyphen(self, line: str, next_line: str) -> str:
        """Return `line`, which ends in a hyphen, as it is to be joined to `next_line`."""
        left, right = _get_word_halves(line, next_line)
        if right in _CONJUNCTIONS and not self._word_counts[left + right]:
            return line + " "  # "pre- and post-war"
        # Not in "10-year", "24-year-old", "US-based" or "Anglo-Saxon".
        if not (left and right) or line[-len(left) - 2 : -len(left) - 1] == "-":
            return line
        keeps_case = next_line[0].islower() if line[-2].islower() else next_line[:2].isupper()
        return line[:-1] if keeps_case and self._is_one_word(left, right) else line

    def _is_one_word(self, left: str, right: str) -> bool:
        if (is_attested := self._is_attested(left, right)) is not None:
            return is_attested
        if right in _SUFFIXES:
            return True
        if not (left + right).isalpha() or len(left) == 1 or self._is_compound(left, right):
            return False
        # Each half is counted once for this break itself.
        are_words = all(len(half) > 3 and self._word_counts[half] > 1 for half in (left, right))
        return self._is_typeset and not are_words

    def _is_compound(self, left: str, right: str) -> bool:
        """Return whether a half is typical of English compounds, as both are in `fuel-saving`."""
        if left in load_word_list("en", "compound_modifiers"):
            return True
        if len(left) > 3 and right in load_word_list("en", "compound_heads"):
            return True
        is_weak_modifier = len(right) > 3 and left in load_word_list("en", "weak_modifiers")
        return is_weak_modifier and len(self._breaks) < _MIN_TYPESET_BREAKS

    def _is_attested(self, left: str, right: str) -> bool | None:
        """Return whether the closed spelling is the more frequent, or None if neither is."""
        closed, hyphenated = self._word_counts[left + right], self._word_counts[f"{left}-{right}"]
        return closed > hyphenated if left and right and closed != hyphenated else None

    @cached_property
    def _sample(self) -> str:
        pieces, length = [], 0
        for paragraph in self._paragraphs:
            pieces.append(paragraph[: _SAMPLE_CHARACTERS - length])
            if (length := length + len(paragraph)) >= _SAMPLE_CHARACTERS:
                break
        return " ".join(pieces).lower()

    @cached_property
    def _word_counts(self) -> Counter[str]:
        text = self._sample
        for separator in _WORD_SEPARATORS:
            text = text.replace(separator, " ")
        data = text.encode(errors="replace").translate(_NON_LETTERS_TO_SPACES)
        return Counter(data.decode().split())

    @cached_property
    def _breaks(self) -> list[tuple[str, str]]:
        pieces = _HYPHEN_BREAK.split(self._sample)
        return list(map(_get_word_halves, pieces, pieces[1:], strict=False))

    @cached_property
    def _is_typeset(self) -> bool:
        """Whether the document was typeset with hyphenation, or only wrapped at real hyphens."""
        if len(self._breaks) * _MAX_LINES_PER_TYPESET_BREAK < self._sample.count("\n"):
            return False
        votes = Counter(b in _SUFFIXES or self._is_attested(a, b) for a, b in self._breaks)
        if votes[True] or votes[False]:
            return 2 * votes[True] >= votes[False]
        compound_count = sum(n for word, n in self._word_counts.items() if "-" in word[1:-1])
        return compound_count < 2 * len(self._breaks)


def _get_word_halves(line: str, next_line: str) -> tuple[str, str]:
    """Return the letters on either side of the hyphen that ends `line`, in lower case."""
    left = _WORD.match(line[-2:-_MAX_WORD_CHARACTERS:-1])
    right = _WORD.match(next_line[:_MAX_WORD_CHARACTERS])
    return left[0][::-1].lower() if left else "", right[0].lower() if right else ""
