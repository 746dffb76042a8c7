"""A coarse part of speech for each word, from short word lists and spelling."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, partial
from pathlib import Path

lazy import rjieba

from textsum.language.registry import Language, Trait
from textsum.language.word_lists import load_word_list


class WordClass(IntEnum):
    NON_TOPICAL = 0
    """Belongs in no phrase: said, really, 1952."""
    MODIFIER = 1
    """May start a phrase: new, supervised."""
    GENERAL = 2
    """A noun that fits any topic: system, year."""
    TOPICAL = 3


class ContextTag(IntEnum):
    """What a function word or a punctuation mark implies about its neighbors."""

    NONE = 0
    LINK = 1
    """May occur inside a phrase: Bank of England, chemin de fer."""
    BEFORE_VERB = 2
    """A verb or an adjective follows: will, very."""
    AFTER_VERB = 3
    """A verb precedes: the, their."""
    BEFORE_CAPITAL = 4
    """The next word may be capitalized without being a name."""


_load_section = partial(load_word_list, directory=Path(__file__).with_name("wordlists"))

_MARKS_BEFORE_CAPITAL = '.!?:"“«„•|'
_MODIFIER_PATTERNS = {
    "en": r".{2,}[^e]ed|.{3,}(?<!ami|upp|emb|nop|oma|erf)ly|.{4,}(?:ous|ful|less)"
}
# Numbers, ordinals, times and subscripted variables.
_SYMBOL = re.compile(r"[\W\d_]*(?:\d(?:s|st|nd|rd|th|e|er|h|m|am|pm))?|\w_\w\w?")
_MAX_ACRONYM_CHARACTERS = 4
# By the prefix of jieba's part of speech. Most Chinese verbs are nouns too.
_CLASS_BY_JIEBA_TAG = {
    **dict.fromkeys([*"njx", "vn"], WordClass.TOPICAL),
    **dict.fromkeys("vsil", WordClass.GENERAL),
    **dict.fromkeys("ab", WordClass.MODIFIER),
}


def classify_words(
    surface_forms: list[str], normalized: list[str], language: Language
) -> Iterator[WordClass]:
    listed_classes = _load_word_classes(language)
    capitalizes_nouns = Trait.CAPITALIZED_NOUNS in language.traits
    modifier = re.compile(_MODIFIER_PATTERNS.get(language.code, "(?!)"))
    for form, word in zip(surface_forms, normalized, strict=True):
        word = word.removesuffix("'s")
        is_uncased = form.islower() or _is_all_capitals(form)
        if word in listed_classes:
            yield listed_classes[word]
        elif _SYMBOL.fullmatch(word) or (len(word) == 1 and form.islower()):
            yield WordClass.NON_TOPICAL
        elif language.code == "zh" and "\u3400" <= word[0] <= "\u9fff":
            yield _classify_chinese_word(word, listed_classes)
        elif (form.islower() and capitalizes_nouns) or (is_uncased and modifier.fullmatch(word)):
            yield WordClass.MODIFIER
        else:
            yield WordClass.GENERAL if len(word) <= 1 + form.islower() else WordClass.TOPICAL


def tag_context_words(normalized: list[str], language: Language) -> list[ContextTag]:
    tags = {
        word: tag for tag in ContextTag for word in _load_section(language.code, tag.name.lower())
    }
    tags |= dict.fromkeys(_MARKS_BEFORE_CAPITAL, ContextTag.BEFORE_CAPITAL)
    return [tags.get(word, ContextTag.NONE) for word in normalized]


def find_capitalized(surface_forms: list[str], language: Language) -> list[bool]:
    """Return whether each word has a capital that may mark a name, as a German noun's does not."""
    capitalizes_nouns = Trait.CAPITALIZED_NOUNS in language.traits
    return [
        not capitalizes_nouns and form != form.lower() and not _is_all_capitals(form)
        for form in surface_forms
    ]


def _is_all_capitals(form: str) -> bool:
    """Whether `form` is in upper case and too long for an acronym."""
    return len(form) > _MAX_ACRONYM_CHARACTERS and form.isupper()


def _classify_chinese_word(word: str, listed_classes: dict[str, WordClass]) -> WordClass:
    """jieba tags set phrases such as 结果表明 as nouns, so they take their halves' best class."""
    if word in listed_classes:
        return listed_classes[word]
    tag = rjieba.tag(word)[-1][1]
    word_class = _CLASS_BY_JIEBA_TAG.get(tag) or _CLASS_BY_JIEBA_TAG.get(
        tag[0], WordClass.NON_TOPICAL
    )
    if len(word) == 4:
        halves = (_classify_chinese_word(half, listed_classes) for half in (word[:2], word[2:]))
        return min(word_class, max(halves))
    return word_class if len(word) > 1 else min(word_class, WordClass.GENERAL)


@cache
def _load_word_classes(language: Language) -> dict[str, WordClass]:
    classes = dict.fromkeys(load_word_list(language.code, "vague"), WordClass.GENERAL)
    for word_class in (WordClass.NON_TOPICAL, WordClass.MODIFIER, WordClass.GENERAL):
        section = word_class.name.lower()
        words = _load_section(language.code, section)
        for ending in _load_section(language.code, f"{section}_endings"):
            # A final e is dropped before a vowel: solve, solving.
            stems = (word.removesuffix("e") for word in words) if ending[0] in "aeéi" else words
            classes |= dict.fromkeys((stem + ending for stem in stems), word_class)
        classes |= dict.fromkeys(words, word_class)
    return classes | dict.fromkeys(language.fillers, WordClass.NON_TOPICAL)
