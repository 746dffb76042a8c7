"""Links a phrase to the single word that stands for it: an acronym, a surname or its head."""

import numpy as np

from textsum.analyses.keywords.content_words import ContentWords
from textsum.analyses.keywords.phrases import Phrases
from textsum.analyses.keywords.word_classes import WordClass
from textsum.arrays import Ints
from textsum.document import Role

NO_ALIAS = -1
_MAX_HEAD_COUNT = 3
_MAX_NOUN_PHRASE_WORDS = 3


def find_aliases(words: ContentWords, phrases: Phrases) -> Ints:
    """Return, for each phrase, the one-word phrase that is its short form, or `NO_ALIAS`."""
    # One spare item, so that NO_ALIAS maps to itself.
    phrase_by_word = np.full(len(words.entries) + 1, NO_ALIAS, np.int32)
    unigrams = np.flatnonzero(phrases.lengths == 1).astype(np.int32)
    unigram_ids = np.repeat(unigrams, phrases.occurrences.lengths[unigrams])
    phrase_by_word[phrases.starts[: len(unigram_ids)]] = unigram_ids
    alias_words = _find_heads(words, phrases)
    items = _find_definitions(words, phrases)
    alias_words[phrases.occurrences.locate_items(items)[0]] = phrases.ends[items] + 1
    return phrase_by_word[alias_words]


def _find_heads(words: ContentWords, phrases: Phrases) -> Ints:
    """Return the last word of each phrase that introduces it, as "Ada Marsh" does "Marsh"."""
    vocabulary, (members, rows) = words.vocabulary, phrases.members
    firsts = phrases.first_starts
    lasts = firsts + phrases.lengths - 1
    previous, following = words.previous_entries[firsts], words.next_entries[lasts]
    # The count of each word at its first mention, and 0 at later ones.
    counts, is_word = np.zeros(len(words.entries), np.int32), phrases.lengths == 1
    counts[firsts[is_word]] = phrases.occurrences.lengths[is_word]
    is_name_part = vocabulary.is_capitalized & (vocabulary.classes == WordClass.TOPICAL)
    is_name = (
        (phrases.lengths <= 2 + words.is_name[firsts])
        & (rows.sum(is_name_part[words.entries[members]]) == phrases.lengths)
        & ~(is_name_part[previous] | is_name_part[following])
        & (words.roles[firsts] == Role.BODY)
    )
    # An English noun phrase ends in its head. A frequent head has other referents too.
    is_noun_phrase = (
        vocabulary.is_english[words.entries[lasts]]
        & ~words.is_name[lasts]
        & (counts[lasts] > phrases.occurrences.lengths)
        & (counts[lasts] <= _MAX_HEAD_COUNT)
        & (phrases.lengths <= _MAX_NOUN_PHRASE_WORDS)
        & vocabulary.extends_left[words.entries[firsts]]
        & ~(vocabulary.extends_left[previous] | vocabulary.extends_left[following])
    )
    is_contiguous = words.positions[lasts] - words.positions[firsts] < phrases.lengths
    introduces = ~is_word & is_contiguous & (counts[lasts] > 0) & (is_name | is_noun_phrase)
    return np.where(introduces, lasts, NO_ALIAS)


def _find_definitions(words: ContentWords, phrases: Phrases) -> Ints:
    """Return the occurrences that their acronym follows, as in "heat pump (HP)"."""
    forms = words.vocabulary.surface_forms
    precedes_acronym = np.roll(words.vocabulary.is_acronym[words.entries], -1)
    precedes_acronym &= np.diff(words.positions, append=0) == 2
    candidates = np.flatnonzero(precedes_acronym)
    precedes_acronym[candidates] = [
        forms[e] in ("(", "（") for e in words.next_entries[candidates].tolist()
    ]
    # Items are ordered by length, so each acronym keeps its shortest matching phrase.
    item_by_end: dict[int, int] = {}
    for item in np.flatnonzero(precedes_acronym[phrases.ends]).tolist():
        start, end = phrases.starts[item], phrases.ends[item]
        *expansion, acronym = (forms[entry] for entry in words.entries[start : end + 2])
        if end > start and _is_acronym_of(acronym, expansion):
            item_by_end.setdefault(end, item)
    return np.array(list(item_by_end.values()), np.int64)


def _is_acronym_of(acronym: str, expansion: list[str]) -> bool:
    """Whether its capitals occur in order in `expansion`, from the first letter on."""
    text, capitals = "".join(expansion).lower(), [c.lower() for c in acronym if c.isupper()]
    letters = iter(text)
    return (
        capitals[:1] == [text[0]]
        and len(capitals) <= len(expansion) + "".join(expansion).count("-") + 1
        and all(capital in letters for capital in capitals)
    )
