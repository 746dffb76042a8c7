"""Finds the candidate phrases of each group, and where each occurs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textsum.analyses.keywords.content_words import ContentWords
from textsum.arrays import Ints, Partition, find_equal_runs
from textsum.arrays.ragged import RaggedArray


@dataclass(frozen=True, repr=False, eq=False)
class Phrases:
    """Distinct sequences of terms, each of one group. Those of one word come first."""

    lengths: Ints
    """The number of content words in each phrase."""
    occurrences: Partition
    starts: Ints
    """The first content word of each occurrence, phrase by phrase and then in reading order."""
    extension_counts: Ints
    """For each occurrence, the highest count of a phrase that extends it by a word, or 0."""

    @cached_property
    def ends(self) -> Ints:
        """The last content word of each occurrence."""
        return self.starts + self.occurrences.repeat_values(self.lengths - 1)

    @cached_property
    def first_starts(self) -> Ints:
        return self.starts[self.occurrences.starts]

    @cached_property
    def members(self) -> RaggedArray:
        """The content words of each phrase's first occurrence."""
        rows = Partition.from_lengths(self.lengths)
        return RaggedArray(rows.repeat_values(self.first_starts) + rows.get_positions(), rows)


def find_phrases(words: ContentWords, max_words: int) -> Phrases:
    """Count phrases of one content word, then extend the frequent ones a word at a time."""
    starts: Ints = np.arange(len(words.term_ids), dtype=np.int32)
    prefix_ids: Ints = words.group_ids.astype(np.int64)
    levels: list[RaggedArray] = []
    for length in range(1, max_words + 1):
        keys = prefix_ids << 32 | words.term_ids[starts + length - 1]
        order = keys.argsort(kind="stable")
        level = RaggedArray(starts[order], find_equal_runs(keys[order]))
        min_counts = words.statistics.min_counts[words.group_ids[level.ids[level.rows.starts]]]
        level = level.take_rows(np.flatnonzero(level.rows.lengths >= min_counts))
        levels.append(level)
        items = np.flatnonzero(words.joins_next[level.ids + length - 1])
        starts = level.ids[items]
        items = items[words.positions[starts + length] - words.positions[starts] < max_words]
        starts, prefix_ids = level.ids[items], level.rows.filter_items(items).get_row_ids()
        if not len(starts):
            break
    lengths = np.repeat(np.arange(len(levels), dtype=np.int32) + 1, [len(x.rows) for x in levels])
    starts, occurrences = RaggedArray.concatenate(levels)
    return Phrases(lengths, occurrences, starts, _count_extensions(levels, len(words.term_ids)))


def _count_extensions(levels: list[RaggedArray], word_count: int) -> Ints:
    counts = []
    # One spare item, which the first word reads as its predecessor's.
    longer_counts = np.zeros(word_count + 1, np.int32)
    for starts, occurrences in reversed(levels):
        counts.append(np.maximum(longer_counts[starts - 1], longer_counts[starts]))
        longer_counts[:] = 0
        longer_counts[starts] = occurrences.repeat_values(occurrences.lengths)
    return np.concatenate(counts[::-1])
