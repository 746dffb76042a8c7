"""Splits texts at white space, and gives each distinct token an id, without a loop over tokens."""

from collections import defaultdict
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from textsum.arrays import Array, Ints, Partition
from textsum.arrays.buffer import ArrayBuffer
from textsum.arrays.ragged import RaggedArray
from textsum.tokenization.hash_table import KEY_BYTES, KEY_DTYPE, HashTable

_BLOCK_BYTES = 1 << 18  # keeps the temporary arrays in the CPU cache
# Entry n keeps the first n bytes of a key.
_KEY_MASKS = (np.tri(KEY_BYTES + 1, KEY_BYTES, -1, np.uint8) * 0xFF).view(KEY_DTYPE).ravel()


class InternedTokens(NamedTuple):
    vocabulary: bytes
    """Each distinct token and a line end, in UTF-8, in order of first occurrence."""
    token_ids: RaggedArray
    """Lines of `vocabulary`, with a row for each text."""


def intern_tokens(lines: bytes) -> InternedTokens:
    """Tokenize UTF-8 `lines`, each of which ends in a line end."""
    interner = TokenInterner()
    return InternedTokens(interner.append(lines), interner.get_token_ids())


def is_single_spaced(lines: bytes) -> bool:
    """Return whether each of `lines` equals its tokens joined by spaces."""
    codes = np.frombuffer(lines, np.uint8)
    if lines.startswith(b" ") or np.maximum(codes[:-1], codes[1:]).min(initial=255) <= ord(" "):
        return False
    return bool(np.count_nonzero(codes < ord(" ")) == np.count_nonzero(codes == ord("\n")))


class TokenInterner:
    """Tokenizes chunks of lines as they arrive."""

    def __init__(self) -> None:
        self._table = HashTable()
        self._long_tokens: defaultdict[bytes, int] = defaultdict(count(1).__next__)
        self._ids, self._offsets = ArrayBuffer(np.int32), ArrayBuffer(np.int64, [0])

    def append(self, lines: bytes) -> bytes:
        """Return the tokens of `lines` that are new, each followed by a line end."""
        start, known_count = 0, len(self._table.get_keys())
        while start < len(lines):
            end = lines.find(b"\n", start + _BLOCK_BYTES) + 1 or len(lines)
            padded = b"".join([b"\n", memoryview(lines)[start:end], bytes(KEY_BYTES)])
            starts, lengths, rows = _find_tokens(np.frombuffer(padded, np.uint8)[:-KEY_BYTES])
            ids = self._table.intern_keys(self._compute_keys(padded, starts, lengths))
            self._offsets.extend(rows.offsets[1:] + len(self._ids))
            self._ids.extend(ids)
            start = end
        return self._restore_tokens(self._table.get_keys()[known_count:])

    def get_token_ids(self) -> RaggedArray:
        """Return a row for each line. No more lines can be appended."""
        return RaggedArray(self._ids.get_array(), Partition(self._offsets.get_array()))

    def _compute_keys(self, padded: bytes, starts: Ints, lengths: Ints) -> Array:
        """A token is its own key if it fits. Else the key is a zero byte and a serial number."""
        windows: Array = np.ndarray(len(padded) - KEY_BYTES, KEY_DTYPE, padded, 0, (1,))
        keys: Array = windows[starts]
        halves = keys.view(np.uint64)
        halves &= _KEY_MASKS.take(lengths, mode="clip").view(np.uint64)
        long_indices = (lengths > KEY_BYTES).nonzero()[0]
        starts, lengths = starts[long_indices], lengths[long_indices]
        spans = zip(starts.tolist(), (starts + lengths).tolist(), strict=True)
        halves[2 * long_indices] = 0
        halves[2 * long_indices + 1] = [self._long_tokens[padded[a:b]] for a, b in spans]
        return keys

    def _restore_tokens(self, newest_keys: Array) -> bytes:
        tokens, is_long = newest_keys.astype(object), newest_keys.view(np.uint8)[::KEY_BYTES] == 0
        long_tokens = islice(reversed(self._long_tokens), int(is_long.sum()))
        tokens[is_long] = np.fromiter(long_tokens, object)[::-1]
        return b"\n".join([*tokens.tolist(), b""])


def _find_tokens(codes: Array) -> tuple[Ints, Ints, Partition]:
    """Return the tokens' offsets, lengths and lines. `codes` starts and ends with a line end."""
    separators = (codes <= ord(" ")).nonzero()[0]
    starts = separators[:-1] + 1
    lengths = separators[1:] - starts
    rows = Partition((codes[separators] == ord("\n")).nonzero()[0])
    if lengths.all():
        return starts, lengths, rows
    nonempty = lengths.nonzero()[0]
    return starts[nonempty], lengths[nonempty], rows.filter_items(nonempty)
