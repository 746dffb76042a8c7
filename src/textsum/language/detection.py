"""Detects the language of a text by its script, and then by its function words and letters."""

import unicodedata
from collections import Counter, defaultdict
from functools import cache
from string import ascii_lowercase

from textsum.language.normalization import normalize_words
from textsum.language.patterns import compile_lazily
from textsum.language.registry import ENGLISH, LANGUAGES, Language
from textsum.language.word_lists import load_word_list
from textsum.utf8_text import Text

_SAMPLE_COUNT = 4
_QUICK_SAMPLE_CHARACTERS, _FULL_SAMPLE_CHARACTERS = 150, 600

# Frequent in English of every kind, and rare in every other language.
_ENGLISH_MARKERS = frozenset(
    b"the and that with this you which from were they it not has have his she or shall".split()
)
_MAX_BYTES_PER_MARKER = 80

# One Han character carries about as much as three letters.
_SCRIPT_WEIGHTS = {"CJK": 3, "HIRAGANA": 2, "KATAKANA": 2, "HANGUL": 2}
# Names such as Los Angeles are no evidence of their context's language, and don't is not Irish don.
_MISLEADING_WORD = compile_lazily(r" (?<=\w )[A-Z][a-z]+|n['’]t\b")
_WORD = compile_lazily(r"[^\s!-@\[-`{-~«»“”„…—–¿¡،؟।]+")
_LETTER_WEIGHT = 0.5
_MIN_MARGIN, _MIN_MARGIN_PER_WORD = 2, 0.06


def detect_language(text: Text) -> Language:
    """Return the language of most of `text`; English if the evidence is weak."""
    quick_sample = _sample_text(text, _QUICK_SAMPLE_CHARACTERS)
    if _is_clearly_english(quick_sample):
        return ENGLISH
    sample = _sample_text(text, _FULL_SAMPLE_CHARACTERS)
    if sample is not quick_sample and _is_clearly_english(sample):
        return ENGLISH
    candidates = _get_languages(_detect_script(quick_sample)) or [ENGLISH]
    return _select_by_votes(sample, candidates) if candidates[1:] else candidates[0]


def _sample_text(text: Text, length: int) -> str:
    """Return the middle of each quarter, as headers and footers are often in another language."""
    if len(text) <= length * _SAMPLE_COUNT:
        return str(text)
    step = len(text) // _SAMPLE_COUNT
    starts = range((step - length) // 2, len(text) - length + 1, step)
    return " ".join([text[start : start + length] for start in starts])


def _is_clearly_english(sample: str) -> bool:
    data = sample.encode(errors="replace")
    marker_count = len([*filter(_ENGLISH_MARKERS.__contains__, data.lower().split())])
    return marker_count > 1 and marker_count * _MAX_BYTES_PER_MARKER > len(data)


def _detect_script(sample: str) -> str:
    if sample.isascii():
        return ENGLISH.script
    weights: Counter[str] = Counter()
    for letter, count in Counter(normalize_words(sample)).items():
        if letter.isalpha():
            script = unicodedata.name(letter, "").partition(" ")[0]
            weights[script] += count * _SCRIPT_WEIGHTS.get(script, 1)
    kana_weight = weights["HIRAGANA"] + weights.pop("KATAKANA", 0)
    if kana_weight > weights["CJK"] / 10:
        weights["HIRAGANA"] = kana_weight + weights.pop("CJK", 0)
    return max(+weights, key=weights.__getitem__, default=ENGLISH.script)


def _select_by_votes(sample: str, candidates: list[Language]) -> Language:
    """Return the candidate with most votes, or the first one if the evidence is weak."""
    default = candidates[0]
    text = normalize_words(_MISLEADING_WORD.sub(" ", sample))
    word_counts = Counter(_WORD.findall(text))
    votes = [0.0] * len(candidates)
    word_index = _build_inverted_index(default.script, "stopwords")
    for word in word_counts.keys() & word_index.keys():
        weight = _compute_weight(word, word_counts[word])
        for language_index in word_index[word]:
            votes[language_index] += weight
    letter_index = _build_inverted_index(default.script, "letters")
    for letter in filter(text.__contains__, letter_index):
        for language_index in letter_index[letter]:
            votes[language_index] += _LETTER_WEIGHT
    best = candidates[votes.index(max(votes))]
    if best is default or default is not ENGLISH:  # other scripts have no strong prior
        return best
    # Dutch `hen` is an English word too, and a single letter may be a variable.
    lookalikes = load_word_list("en", "lookalikes")
    ambiguous_votes = sum(
        _compute_weight(word, word_counts[word])
        for word in best.stopwords & word_counts.keys()
        if word in lookalikes or (len(word) == 1 and word in ascii_lowercase)
    )
    margin = max(votes) - votes[0]
    is_clear = margin >= max(_MIN_MARGIN, _MIN_MARGIN_PER_WORD * len(word_counts))
    return best if is_clear and margin > ambiguous_votes else default


def _compute_weight(word: str, count: int) -> float:
    return (count.bit_length() + 1) / (2 if len(word) > 1 else 4)


@cache
def _get_languages(script: str) -> list[Language]:
    return [language for language in LANGUAGES.values() if language.script == script]


@cache
def _build_inverted_index(script: str, section: str) -> dict[str, list[int]]:
    """Map each word of `section` to the indices of the languages of `script` that list it."""
    index = defaultdict(list)
    for language_index, language in enumerate(_get_languages(script)):
        for word in load_word_list(language.code, section):
            index[word].append(language_index)
    return dict(index)
