"""The sentences that compete in one round of selection."""

from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Floats, Ints


class Candidates(NamedTuple):
    """Sentences, group by group. A pair is a sentence together with the one before it."""

    rows: Ints
    is_pair: Bools
    scores: Floats
    group_ids: Ints

    def take(self, indices: Ints | Bools) -> Candidates:
        rows, is_pair, scores, group_ids = self
        return Candidates(rows[indices], is_pair[indices], scores[indices], group_ids[indices])

    def sum_values(self, values: Ints) -> Ints:
        totals: Ints = values[self.rows] + self.is_pair * values[self.rows - 1]
        return totals

    def get_members(self) -> Ints:
        """Return the distinct sentences in order, with the first of a pair before its second."""
        members = self.rows.repeat(2)
        members[::2] -= self.is_pair
        return np.fromiter(dict.fromkeys(members.tolist()), np.int64)
