"""Inserts spaces between the words of scripts that are written without them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
lazy import json

lazy import budoux
lazy import rjieba

from textsum.language.registry import Language, Trait
from textsum.language.word_lists import load_word_list

_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af々"
_KANA = "\u3041-\u309a\u309d\u309e\u30a1-\u30fa\u30fc-\u30fe\uff66-\uff9f"
_THAI = "\u0e01-\u0e3a\u0e40-\u0e4e"
_HANGUL = "가-힣"
# In UTF-8 each of their letters starts with one of these, and no accent, dash or curly quote does.
_LEAD_BYTES = b"\xe0\xe1\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xef\xf0"
_BLOCK_CHARACTERS = 1 << 18

# Lao, Burmese and Khmer have no small dictionary, so their terms are syllables.
_SYLLABLE_START = r"""(?x) (?<=[\u0e81-\u109f\u1780-\u17d3])
    (?: (?=[ເ-ໄ]) | (?<![ເ-ໄຫ]) (?=[ກ-ຮໜໝ][ະ-ຽ່-໋ໍ])
      | (?<!္) (?=[က-ဪ](?!့?[်္]))
      | (?<!្) (?=[ក-ឳ][ា-៊្]) )"""

_SPACE_BEFORE_KANJI_SUFFIX = f"(?<=[{_HAN}]) (?=[{_HAN}](?: |$))"

# Some particles have one form after a consonant and another after a vowel.
_POSTCONSONANTAL_PARTICLES = frozenset({"이", "은", "을", "과"})
_POSTVOCALIC_PARTICLES = frozenset({"가", "는", "를", "와"})
_UNAMBIGUOUS_PARTICLES = frozenset({"은", "는", "을", "를", "에"})
_MAX_ENDING_SYLLABLES = 5


def separate_words(text: str, language: Language) -> str:
    """Return `text` with spaces inserted and nothing else changed. Lines are independent."""
    if text.isascii() or not any(map(text.encode(errors="replace").__contains__, _LEAD_BYTES)):
        return text
    return "".join(_segment_block(block, language) for block in _iter_blocks(text))


def _iter_blocks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK_CHARACTERS) + 1 or len(text)
        yield text[start:end]
        start = end


def _segment_block(text: str, language: Language) -> str:
    if Trait.KANA in language.traits:
        text = _segment_runs(text, _HAN + _KANA, _segment_japanese)
    else:
        text = _segment_runs(text, _HAN, _segment_chinese)
    if Trait.ATTACHED_PARTICLES in language.traits:
        text = _segment_runs(text, _HANGUL, _segment_korean)
    if re.search("[\u0e01-\u17d3]", text):
        text = re.sub(_SYLLABLE_START, " ", _segment_runs(text, _THAI, _segment_thai))
    return text


def _segment_runs(text: str, letters: str, segment: Callable[[list[str]], list[str]]) -> str:
    """Apply `segment` to the runs of `letters`, and put spaces around each run."""
    pieces = re.split(
        f"([{letters}][{letters}]*)", text
    )  # unlike `+`, this has a prefix to scan for
    if len(pieces) > 1:
        pieces[1::2] = segment(pieces[1::2])
    return " ".join(pieces)


def _segment_chinese(runs: list[str]) -> list[str]:
    return " ".join(rjieba.cut("\n".join(runs))).split(" \n ")


def _segment_japanese(runs: list[str]) -> list[str]:
    # The model splits suffixes from their compounds, as in 作業 員.
    parse = _load_budoux_parser("ja_word")
    return [re.sub(_SPACE_BEFORE_KANJI_SUFFIX, "", " ".join(parse(run))) for run in runs]


def _segment_thai(runs: list[str]) -> list[str]:
    return [" ".join(_load_budoux_parser("th")(run)) for run in runs]


@cache
def _load_budoux_parser(model: str) -> Callable[[str], list[str]]:
    weights = json.loads(Path(budoux.parser.MODEL_DIR, f"{model}.json").read_bytes())
    parse: Callable[[str], list[str]] = budoux.Parser(weights).parse
    return parse


def _segment_korean(runs: list[str]) -> list[str]:
    stopwords, endings = load_word_list("ko", "stopwords"), load_word_list("ko", "endings")
    return [run if run in stopwords else _split_ending(run, endings) for run in runs]


def _split_ending(word: str, endings: frozenset[str]) -> str:
    """Separate a Korean noun from its particle or light verb: 펌프가, 수리했다."""
    for offset in range(max(1, len(word) - _MAX_ENDING_SYLLABLES), len(word)):
        stem, ending = word[:offset], word[offset:]
        ends_in_vowel = (ord(stem[-1]) - ord("가")) % 28 == 0
        excluded = _POSTCONSONANTAL_PARTICLES if ends_in_vowel else _POSTVOCALIC_PARTICLES
        is_unambiguous = len(word) > 2 or ending in _UNAMBIGUOUS_PARTICLES
        if ending in endings and ending not in excluded and is_unambiguous:
            return f"{stem} {ending}"
    return word
