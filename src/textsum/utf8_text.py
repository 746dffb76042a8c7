"""A large text that stays encoded, since one curly quote doubles the size of a `str`."""

from bisect import bisect_right
from codecs import utf_8_decode

_BLOCK_BYTES = 1 << 15


class Utf8Text:
    """Supports `len`, slices and `in` as a `str` does, and decodes only the blocks it needs."""

    def __init__(self, data: bytes) -> None:
        """Raise `UnicodeDecodeError` if `data` is not UTF-8."""
        self._data = data
        self._byte_offsets, self._character_offsets = [0], [0]
        while (start := self._byte_offsets[-1]) < len(data):
            end = start + _BLOCK_BYTES
            text, byte_count = utf_8_decode(memoryview(data)[start:end], None, end >= len(data))
            self._byte_offsets.append(start + byte_count)
            self._character_offsets.append(self._character_offsets[-1] + len(text))

    def __len__(self) -> int:
        return self._character_offsets[-1]

    def __str__(self) -> str:
        return self._data.decode()

    def __getitem__(self, characters: slice) -> str:
        return str(self.get_bytes(characters), "utf-8")

    def __contains__(self, substring: str) -> bool:
        return substring.encode() in self._data

    def isspace(self) -> bool:
        starts = range(0, len(self), _BLOCK_BYTES)
        return bool(starts) and all(self[i : i + _BLOCK_BYTES].isspace() for i in starts)

    def get_bytes(self, characters: slice) -> memoryview:
        """Return the UTF-8 of `characters`, without a copy."""
        start, stop, _ = characters.indices(len(self))
        return memoryview(self._data)[self._find_byte_offset(start) : self._find_byte_offset(stop)]

    def _find_byte_offset(self, character_offset: int) -> int:
        block = bisect_right(self._character_offsets, character_offset) - 1
        start = self._byte_offsets[block]
        text, _ = utf_8_decode(self._data[start : start + _BLOCK_BYTES])
        return start + len(text[: character_offset - self._character_offsets[block]].encode())


type Text = str | Utf8Text
