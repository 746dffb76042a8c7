"""A hash table with linear probing, in array operations on many keys at once."""

import numpy as np

from textsum.arrays import Array, Bools, Ints

KEY_BYTES = 16
KEY_DTYPE = np.dtype(f"S{KEY_BYTES}")

_EMPTY = np.iinfo(np.int32).max
_HASH_MULTIPLIERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)
_SLOTS_PER_KEY = 4


class HashTable:
    """Numbers non-empty keys of `KEY_DTYPE` in order of first occurrence."""

    def __init__(self) -> None:
        self._key_count = 0
        self._keys = np.zeros(1, KEY_DTYPE)
        """By id. The last stays empty, and is the key of an empty slot."""
        self._id_by_slot = np.full(_SLOTS_PER_KEY, _EMPTY, np.int32)

    def get_keys(self) -> Array:
        return self._keys[: self._key_count]

    def intern_keys(self, keys: Array) -> Ints:
        """Return the id of each of `keys`, and add those that are new."""
        ids = self._id_by_slot.take(self._compute_slots(keys), mode="wrap")
        misses = self._flag_mismatches(ids, keys).nonzero()[0]
        self._reserve_capacity(self._key_count + len(misses))
        ids[misses] = self._probe_slots(keys.take(misses))
        return ids

    def _probe_slots(self, keys: Array) -> Ints:
        """Each key gets a provisional id. Of those that reach an empty slot, the first takes it."""
        start, table = self._key_count, self._id_by_slot
        self._keys[start : start + len(keys)] = keys
        provisional_ids = np.arange(start, start + len(keys), dtype=np.int32)
        slots, pending = self._compute_slots(keys), np.arange(len(keys))
        while len(pending):
            probed = slots[pending]
            claims = pending[table[probed] == _EMPTY]
            np.minimum.at(table, slots[claims], provisional_ids[claims])
            pending = pending[self._flag_mismatches(table[probed], keys.take(pending))]
            slots[pending] = slots[pending] + 1 & len(table) - 1
        new = (table[slots] == provisional_ids).nonzero()[0]
        self._key_count += len(new)
        self._keys[start : self._key_count] = keys.take(new)
        table[slots[new]] = provisional_ids[: len(new)]
        return table[slots]

    def _reserve_capacity(self, key_count: int) -> None:
        if key_count < len(self._keys):
            return
        keys, capacity = self.get_keys(), 1 << key_count.bit_length()
        self._key_count, self._keys = 0, np.zeros(capacity, KEY_DTYPE)
        self._id_by_slot = np.full(capacity * _SLOTS_PER_KEY, _EMPTY, np.int32)
        if len(keys):
            self._probe_slots(keys)

    def _compute_slots(self, keys: Array) -> Ints:
        halves = keys.view(np.uint64)
        hashes: Array = halves[::2] * _HASH_MULTIPLIERS[0]
        hashes += halves[1::2] * _HASH_MULTIPLIERS[1]
        hashes >>= 65 - len(self._id_by_slot).bit_length()
        return hashes.view(np.int64)

    def _flag_mismatches(self, ids: Ints, keys: Array) -> Bools:
        # Integers compare several times as fast as strings.
        differs = self._keys.take(ids, mode="clip").view(np.uint64) != keys.view(np.uint64)
        is_mismatch: Bools = differs.view(np.uint16) != 0
        return is_mismatch
