"""Many one-line strings in one UTF-8 buffer: a third of a list's memory."""

from collections.abc import Sequence

import numpy as np

from textsum.arrays import Ints
from textsum.arrays.buffer import ArrayBuffer


def encode_lines(texts: Sequence[str]) -> bytes:
    """Return `texts` in UTF-8, each followed by a line end. No text may hold one."""
    return b"\n".join([*[text.encode(errors="replace") for text in texts], b""])


class TextColumn:
    def __init__(self) -> None:
        self._data, self._offsets = bytearray(), ArrayBuffer(np.int64, [0])

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def extend(self, lines: bytes) -> None:
        """Append the result of `encode_lines`."""
        line_ends = np.flatnonzero(np.frombuffer(lines, np.uint8) == ord("\n"))
        self._offsets.extend(line_ends + len(self._data) + 1)
        self._data += lines

    def get_texts(self, indices: Ints) -> list[str]:
        data, offsets = self._data, self._offsets.get_array()
        spans = zip(offsets[indices].tolist(), (offsets[indices + 1] - 1).tolist(), strict=True)
        return [data[start:end].decode() for start, end in spans]
