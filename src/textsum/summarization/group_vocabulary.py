"""Gives each group its own vocabulary, so that one matrix can hold many groups."""

from typing import NamedTuple

import numpy as np

from textsum.arrays import Ints, Partition, find_equal_runs


class GroupVocabulary(NamedTuple):
    columns: Ints
    """Each item's column. A group's columns are in order of first occurrence."""
    groups: Partition
    """The columns of each group."""
    first_indices: Ints
    """The first item of each column."""


def build_group_vocabularies(ids: Ints, groups: Partition, id_count: int) -> GroupVocabulary:
    """Map `ids`, which are below `id_count`, to columns of which no two `groups` share one."""
    first_occurrences = np.empty(len(ids), np.int32)
    for _, items, block in groups.iter_blocks():
        _find_first_occurrences(ids[items], block, id_count, first_occurrences[items])
        first_occurrences[items] += items.start
    first_indices = np.flatnonzero(first_occurrences == np.arange(len(ids), dtype=np.int32))
    columns = np.empty(len(ids), np.int32)
    columns[first_indices] = np.arange(len(first_indices))
    columns = columns[first_occurrences]
    return GroupVocabulary(columns, groups.filter_items(first_indices), first_indices)


def _find_first_occurrences(ids: Ints, groups: Partition, id_count: int, output: Ints) -> None:
    """Write to `output`, for each item, the first item of its group that has the same id."""
    if len(groups) > 1:
        # Sorting makes the pairs of group and id dense, without a step for each group.
        index_bits = len(ids).bit_length()
        keys = (groups.get_row_ids() * id_count + ids) << index_bits | np.arange(len(ids))
        keys.sort()
        runs, indices = find_equal_runs(keys >> index_bits), keys & (1 << index_bits) - 1
        output[indices] = runs.repeat_values(indices[runs.starts])
        return
    first_indices = np.full(id_count, len(ids), np.int32)
    np.minimum.at(first_indices, ids, np.arange(len(ids), dtype=np.int32))
    output[:] = first_indices[ids]
