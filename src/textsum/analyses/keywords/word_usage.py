"""Evidence of each word's part of speech from how the corpus itself uses it."""

from typing import NamedTuple, Self

import numpy as np

from textsum.analyses.keywords.running_text import RunningText
from textsum.analyses.keywords.word_classes import ContextTag
from textsum.arrays import BLOCK_SIZE, Floats, intern_items

_SUFFIX_CHARACTERS = 2
_PRIOR_COUNT = 3


class WordUsage(NamedTuple):
    """Each array has an item for each vocabulary entry."""

    verb_rates: Floats
    """The fraction of its occurrences that a neighboring function word marks as a verb."""
    final_rates: Floats
    """The fraction of words with its suffix that no content word follows, relative to the mean."""

    @classmethod
    def from_text(cls, text: RunningText) -> Self:
        vocabulary = text.vocabulary
        is_before_verb = vocabulary.tags == ContextTag.BEFORE_VERB
        is_after_verb = vocabulary.tags == ContextTag.AFTER_VERB
        # Columns: neither, final, verb, both.
        counts = np.zeros((len(vocabulary.tags), 4), np.int64)
        for start in range(0, len(text.entries), BLOCK_SIZE):
            entries = text.entries[start : start + BLOCK_SIZE + 2].astype(np.intp)
            is_verb = is_before_verb[entries[:-2]] | is_after_verb[entries[2:]]
            columns = 2 * is_verb + ~vocabulary.is_content[entries[2:]]
            np.add.at(counts.ravel(), 4 * entries[1:-1] + columns, 1)
        counts[~vocabulary.is_content] = 0
        totals, finals = counts.sum(axis=1), counts[:, 1::2].sum(axis=1)
        verbs = counts[:, 2:].sum(axis=1) * ~vocabulary.is_capitalized
        suffixes = [form[-_SUFFIX_CHARACTERS:].lower() for form in vocabulary.surface_forms]
        suffix_ids = intern_items(suffixes)[1]
        excess = np.bincount(suffix_ids, finals - totals * finals.sum() / max(int(totals.sum()), 1))
        final_rates = excess / (np.bincount(suffix_ids, totals) + _PRIOR_COUNT)
        return cls(verbs / (totals + 1), final_rates[suffix_ids])
