"""The occurrences of the words that keywords are made from, each with its context."""

import numpy as np

from textsum.analyses.keywords.running_text import RunningText
from textsum.analyses.keywords.term_statistics import TermStatistics
from textsum.analyses.keywords.word_classes import ContextTag, WordClass
from textsum.arrays import Bools, Ints, Partition

_MAX_LINK_WORDS = 3  # as in "de l'", where the apostrophe is one


class ContentWords:
    """Each array has an item for each frequent content word of some groups, in reading order."""

    def __init__(self, text: RunningText, statistics: TermStatistics, groups: slice) -> None:
        self.text, self.statistics, self.vocabulary = text, statistics, text.vocabulary
        vocabulary, counts = text.vocabulary, statistics.counts
        bounds = slice(groups.start, groups.stop + 1)
        term_rows, offsets = counts.rows.offsets[bounds], text.groups.offsets[bounds]
        items = np.arange(term_rows[0], term_rows[-1])
        item_groups = Partition(term_rows - term_rows[0]).get_row_ids() + groups.start
        is_frequent = np.zeros(counts.column_count + 1, bool)  # the last is for NO_TERM
        is_frequent[
            counts.columns[items[counts.values[items] >= statistics.min_counts[item_groups]]]
        ] = True
        is_candidate = is_frequent[vocabulary.term_ids][text.entries[offsets[0] : offsets[-1]]]

        self.positions = (np.flatnonzero(is_candidate) + offsets[0]).astype(np.int32)
        """Indices into the running text."""
        self.group_ids = np.repeat(
            np.arange(groups.start, groups.stop, dtype=np.int32),
            np.diff(self.positions.searchsorted(offsets)),
        )
        self.entries = text.entries[self.positions]
        self.previous_entries = text.entries[self.positions - 1]
        self.next_entries = text.entries[self.positions + 1]
        self.term_ids = vocabulary.term_ids[self.entries]
        self._item_keys, self._first_item = item_groups << 32 | counts.columns[items], term_rows[0]
        self.roles = self._find_roles(offsets[0], offsets[-1])
        self.is_initial: Bools = vocabulary.tags[self.previous_entries] == ContextTag.BEFORE_CAPITAL
        self.is_capitalized = vocabulary.is_capitalized[self.entries]
        self.is_name: Bools = self.is_capitalized & ~self.is_initial
        self.joins_next = self._find_joins()
        """Whether a phrase may continue from this word to the next."""

    def find_statistics_items(self, words: Ints) -> Ints:
        """Return the index of each of `words` in the arrays of `statistics`."""
        keys = self.group_ids[words].astype(np.int64) << 32 | self.term_ids[words]
        items: Ints = self._item_keys.searchsorted(keys) + self._first_item
        return items

    def _find_roles(self, start: int, stop: int) -> Ints:
        offsets = self.text.sentences.offsets
        first, last = offsets.searchsorted([start, stop])
        lengths = np.diff(self.positions.searchsorted(offsets[first : last + 1]))
        return np.repeat(self.text.roles[first:last], lengths)

    def _find_joins(self) -> Bools:
        is_part = (self.vocabulary.classes[self.entries] > WordClass.NON_TOPICAL) | self.is_name
        gaps = np.diff(self.positions, append=np.iinfo(np.int32).max) - 1
        joins: Bools = is_part & np.roll(is_part, -1) & (gaps <= _MAX_LINK_WORDS)
        joins &= self.term_ids != np.roll(self.term_ids, -1)
        is_link = self.vocabulary.tags == ContextTag.LINK
        for step in range(1, _MAX_LINK_WORDS + 1):
            spanning = np.flatnonzero(joins & (gaps >= step))
            joins[spanning] = is_link[self.text.entries[self.positions[spanning] + step]]
        return joins
