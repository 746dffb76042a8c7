"""Spells each keyword as its group most often does."""

import re

import numpy as np

from textsum.analyses.keywords.content_words import ContentWords
from textsum.analyses.keywords.phrases import Phrases
from textsum.arrays import Ints, Partition
from textsum.arrays.ragged import RaggedArray
from textsum.document import Role

_POSSESSIVES = ("'s", "’s")
_INITIALS = re.compile(r"\b[A-Z]\.[A-Z]$")  # U.S. is tokenized without its last dot
_HASH_MULTIPLIER = np.int64(0x2545F4914F6CDD1D)
_INITIAL_VOTE = 0.01  # the capital at the start of a sentence or in a heading is not the word's own


def find_surface_forms(words: ContentWords, phrases: Phrases, selected: Ints) -> list[str]:
    starts, lengths = _find_typical_starts(words, phrases, selected), phrases.lengths[selected]
    first_positions = words.positions[starts]
    spans = Partition.from_lengths(words.positions[starts + lengths - 1] - first_positions + 1)
    positions = spans.repeat_values(first_positions) + spans.get_positions()
    forms = words.vocabulary.surface_forms
    pairs = zip(
        words.text.entries[positions].tolist(),
        words.text.is_attached[positions].tolist(),
        strict=True,
    )
    pieces = [forms[entry] if is_attached else " " + forms[entry] for entry, is_attached in pairs]
    return [_repair_ending("".join(pieces[span]).lstrip()) for span in spans]


def _find_typical_starts(words: ContentWords, phrases: Phrases, selected: Ints) -> Ints:
    """Return an occurrence of each `selected` phrase in its most frequent spelling."""
    starts, occurrences = RaggedArray(phrases.starts, phrases.occurrences).take_rows(selected)
    last_steps = occurrences.repeat_values(phrases.lengths[selected] - 1)
    hashes = occurrences.get_row_ids()
    for step in range(last_steps.max(initial=0) + 1):
        hashes = hashes * _HASH_MULTIPLIER + words.entries[starts + np.minimum(step, last_steps)]
    _, spelling_ids = np.unique(hashes, return_inverse=True)
    is_initial = words.is_initial[starts] | (words.roles[starts] != Role.BODY)
    votes = np.bincount(spelling_ids, np.where(is_initial, _INITIAL_VOTE, 1))
    # Of equally frequent forms, the shortest is the likeliest to be uninflected.
    widths = words.vocabulary.widths[words.entries[starts + last_steps]]
    return starts[
        occurrences.select_top_items(votes[spelling_ids] + _INITIAL_VOTE / (1 + widths), 1)
    ]


def _repair_ending(keyword: str) -> str:
    if keyword.endswith(_POSSESSIVES):
        return keyword[:-2]
    return keyword + "." if "." in keyword and _INITIALS.search(keyword) else keyword
