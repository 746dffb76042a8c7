"""Type aliases and helpers for dense arrays."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
lazy from numpy.typing import NDArray

type Array = NDArray[Any]
type Bools = NDArray[np.bool_]
type Floats = NDArray[np.float64]
type Ints = NDArray[np.signedinteger[Any]]


def divide_or_zero(numerator: Array | float, denominator: Array | float) -> Floats:
    """Divide elementwise, with 0 wherever `denominator` is 0."""
    quotient = np.zeros(np.broadcast(numerator, denominator).shape)
    np.divide(numerator, denominator, out=quotient, where=np.not_equal(denominator, 0))
    return quotient


def sum_features(features: Mapping[str, Array], weights: Mapping[str, float]) -> Floats:
    """Return the weighted sum of the `features` that `weights` names."""
    total = np.zeros(len(next(iter(features.values()))))
    for name, weight in weights.items():
        total += weight * features[name]
    return total


def concatenate_integers(sequences: Sequence[Sequence[int]]) -> Ints:
    """Return `sequences` as one array of 32 bits, without iterating over a range."""
    parts = [
        np.arange(part.start, part.stop, part.step) if isinstance(part, range) else part
        for part in sequences
    ]
    return np.concatenate([[], *parts], dtype=np.int32, casting="unsafe")


def flag_items[Item](predicate: Callable[[Item], bool], items: Sequence[Item]) -> Bools:
    """Return a read-only array of whether `predicate` holds for each of `items`."""
    return np.frombuffer(bytes(map(predicate, items)), np.bool_)


def intern_items[Key: Hashable](items: Sequence[Key]) -> tuple[list[Key], Ints]:
    """Return the distinct `items` in order of first occurrence, and each item's index in them."""
    id_by_item: defaultdict[Key, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(id_by_item.__getitem__, items), np.int32, len(items))
    return list(id_by_item), ids
