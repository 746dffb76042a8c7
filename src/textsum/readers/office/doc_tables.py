"""The binary tables of a Word 97-2003 file. Names in backticks are those of [MS-DOC]."""

import struct
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from textsum.readers.office.styles import StyleDefinition, StyleSheet

type Properties = dict[int, int]
"""Operands by `Sprm` code."""

PARAGRAPH_STYLE = 0x4600
_TABLE_DEFINITION = 0xD608
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)
_PAGE_BYTES = 512
_BUILT_IN_STYLE_NAMES = {34: "caption", 62: "title", 74: "subtitle", 90: "plain text"}
_BUILT_IN_STYLE_NAMES |= {level: f"heading {level}" for level in range(1, 10)}
_BUILT_IN_STYLE_NAMES |= {18 + level: f"toc {level}" for level in range(1, 10)}


class Piece(NamedTuple):
    """Consecutive characters of the document, and their byte offset in the main stream."""

    start: int
    end: int
    byte_offset: int
    character_bytes: int


def read_uint16(data: bytes, offset: int) -> int:
    return int(struct.unpack_from("<H", data, offset)[0])


def read_uint32(data: bytes, offset: int) -> int:
    return int(struct.unpack_from("<I", data, offset)[0])


def parse_pieces(clx: bytes) -> Iterator[Piece]:
    offset = 0
    while clx[offset] == 1:
        offset += 3 + read_uint16(clx, offset + 1)
    count = (read_uint32(clx, offset + 1) - 4) // 12
    positions = struct.unpack_from(f"<{count + 1}I", clx, offset + 5)
    for index, (start, end) in enumerate(pairwise(positions)):
        location = read_uint32(clx, offset + 5 + 4 * (count + 1) + 8 * index + 2)
        if location & 0x40000000:
            yield Piece(start, end, (location & 0x3FFFFFFF) // 2, 1)
        else:
            yield Piece(start, end, location, 2)


def parse_properties(data: bytes) -> Properties:
    """Parse a `grpprl`, without the operands of variable length."""
    properties, offset = {}, 0
    while offset + 2 < len(data):
        code = read_uint16(data, offset)
        offset += 2
        if size := _OPERAND_SIZES[code >> 13]:
            properties[code] = int.from_bytes(data[offset : offset + size], "little")
        else:
            length_bytes = 2 if code == _TABLE_DEFINITION else 1
            size = 1 + int.from_bytes(data[offset : offset + length_bytes], "little")
        offset += size
    return properties


def parse_character_entry(page: bytes, entry_offset: int, index: int) -> Properties:
    offset = 2 * page[entry_offset + index]
    return parse_properties(page[offset + 1 : offset + 1 + page[offset]]) if offset else {}


def parse_paragraph_entry(page: bytes, entry_offset: int, index: int) -> Properties:
    if not (offset := 2 * page[entry_offset + 13 * index]):
        return {}
    if page[offset]:
        data = page[offset + 1 : offset + 2 * page[offset]]
    else:
        data = page[offset + 2 : offset + 2 + 2 * page[offset + 1]]
    return {PARAGRAPH_STYLE: int.from_bytes(data[:2], "little")} | parse_properties(data[2:])


class PropertyIndex:
    """The character or paragraph properties at each byte offset of the main stream."""

    def __init__(
        self, stream: bytes, page_table: bytes, parse_entry: Callable[[bytes, int, int], Properties]
    ) -> None:
        page_count = max(len(page_table) - 4, 0) // 8
        ranges: list[tuple[int, int, Properties]] = []
        for number in set(struct.unpack_from(f"<{page_count}I", page_table, 4 * page_count + 4)):
            page = stream[number * _PAGE_BYTES : (number + 1) * _PAGE_BYTES]
            count = page[_PAGE_BYTES - 1]
            for index, bounds in enumerate(pairwise(struct.unpack_from(f"<{count + 1}I", page))):
                ranges.append((*bounds, parse_entry(page, 4 * count + 4, index)))
        self._ranges = sorted(ranges, key=lambda entry: entry[1])

    def find_range(self, offset: int) -> tuple[int, Properties]:
        """Return the end of the range that holds `offset`, and its properties."""
        index = bisect_right(self._ranges, offset, key=lambda entry: entry[1])
        return self._ranges[index][1:] if index < len(self._ranges) else (1 << 32, {})


def parse_style_sheet(data: bytes) -> StyleSheet[int, int]:
    offset, definitions = 2 + read_uint16(data, 0), {}
    for style_id in range(read_uint16(data, 2)):
        size = read_uint16(data, offset)
        if size:
            entry = data[offset + 2 : offset + 2 + size]
            definitions[style_id] = _parse_style(entry, name_offset=read_uint16(data, 4))
        offset += 2 + size + size % 2
    return StyleSheet(definitions)


def _parse_style(data: bytes, name_offset: int) -> StyleDefinition[int, int]:
    parent_id, kind = divmod(read_uint16(data, 2), 16)
    offset = name_offset + 2 + 2 * read_uint16(data, name_offset)
    name = data[name_offset + 2 : offset].decode("utf-16-le", "replace").partition(",")[0]
    offset += 2
    properties: Properties = {}
    # A paragraph style has two lists of properties, and the first starts with its own id.
    for header_bytes in {1: (2, 0), 2: (0,)}.get(kind, ()):
        size = int.from_bytes(data[offset : offset + 2], "little")
        properties |= parse_properties(data[offset + 2 + header_bytes : offset + 2 + size])
        offset += 2 + size + size % 2
    name = _BUILT_IN_STYLE_NAMES.get(read_uint16(data, 0) & 0xFFF, name)
    return StyleDefinition(name, parent_id, properties)


def parse_font_names(data: bytes) -> dict[int, str]:
    names: dict[int, str] = {}
    offset = 4
    while offset < len(data):
        end = offset + 1 + data[offset]
        names[len(names)] = data[offset + 40 : end].decode("utf-16-le", "replace").split("\0")[0]
        offset = end
    return names
