"""Solves one small 0/1 knapsack problem for each group, all at once."""

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition, round_scores

MAX_ITEMS = 8


def solve_knapsacks(values: Floats, costs: Ints, groups: Partition, capacities: Ints) -> Bools:
    """Return whether each item is in the most valuable subset of its group that fits.

    Only the first `MAX_ITEMS` of a group are considered. Ties go to the earlier items.
    """
    group_ids, positions = groups.get_row_ids(), groups.get_positions()
    is_considered = positions < MAX_ITEMS
    width = min(int(groups.lengths.max()), MAX_ITEMS)
    table = np.zeros((2, len(groups), width))
    cells = group_ids[is_considered], positions[is_considered]
    table[0][cells], table[1][cells] = values[is_considered], costs[is_considered]
    # Subset `i` omits the items whose bits are set in `i`, the first item being the highest bit.
    subsets = (np.arange(1 << width) >> np.arange(width)[::-1, None]) & 1 == 0
    subset_values, subset_costs = table @ subsets.astype(np.float64)
    subset_values[subset_costs > capacities[:, None]] = -1
    best_subsets = round_scores(subset_values).argmax(axis=1)
    is_chosen = np.zeros(len(values), bool)
    is_chosen[is_considered] = subsets[cells[1], best_subsets[cells[0]]]
    return is_chosen
