"""Word 97-2003 documents, as they read with all tracked changes accepted."""

import io
import re
import struct
from collections.abc import Iterator

from olefile import OleFileIO

from textsum.document import Body
from textsum.errors import InputError
from textsum.readers.archive import DAMAGED_MESSAGE, ENCRYPTED_MESSAGE
from textsum.readers.office import doc_tables as tables
from textsum.readers.office.doc_tables import Properties, read_uint16, read_uint32
from textsum.readers.office.flow import TextFlow
from textsum.readers.office.paragraphs import Item, build_body, convert_outline_level
from textsum.readers.office.runs import Run, decode_symbols
from textsum.readers.structure import LINE_BREAK

_PARSE_ERRORS = (OSError, ValueError, LookupError, ArithmeticError, struct.error)
_MAIN_STREAM, _EQUATION_STREAM = "WordDocument", "Equation Native"
_SECTOR_BYTES, _SECTOR_COUNTS = 512, (0x2C, 0x40, 0x48)
# Byte offsets of fields in the file header, and its flags.
_FLAGS, _STORY_LENGTHS, _STYLES, _FONTS, _PIECES = 0x0A, 0x4C, 0xA2, 0x112, 0x1A2
_CHARACTER_PAGES, _PARAGRAPH_PAGES = 0xFA, 0x102
_IS_ENCRYPTED, _USES_SECOND_TABLE, _WORD_97_MAGIC = 0x100, 0x200, 0xA5EC
# Property codes.
_DELETED, _BOLD, _STRIKE, _HIDDEN, _DOUBLE_STRIKE = 0x0800, 0x0835, 0x0837, 0x083C, 0x2A53
_SCRIPT, _CHARACTER_STYLE, _FONT, _SYMBOL = 0x2A48, 0x4A30, 0x4A4F, 0x6A09
_IN_TABLE, _ENDS_ROW, _OUTLINE_LEVEL, _DROP_CAP, _OVERFLOW = 0x2416, 0x2417, 0x2640, 0x442C, 0x6646

_FIELD_START, _FIELD_RESULT, _FIELD_END, _CELL_END = "\x13", "\x14", "\x15", "\x07"
_FIELD_MARK = re.compile("([\x13-\x15])")
_CHARACTERS = dict.fromkeys(range(0x20), "") | {0x09: "\t", 0x1E: "-"}
_CHARACTERS |= dict.fromkeys((0x0B, 0x0C, 0x0E), LINE_BREAK)


def is_doc(data: bytes) -> bool:
    try:
        return bool(_open_container(data).exists(_MAIN_STREAM))
    except _PARSE_ERRORS:
        return False


def read_doc(data: bytes, notices: list[str]) -> Body:
    try:
        container = _open_container(data)
        items = _DocParser(container).parse()
        if count := sum(path[-1] == _EQUATION_STREAM for path in container.listdir()):
            noun = "equation was" if count == 1 else "equations were"
            notices.append(f"{count:,} {noun} not read; save it as DOCX")
    except _PARSE_ERRORS:
        raise InputError(DAMAGED_MESSAGE) from None
    return build_body(items)


def _open_container(data: bytes) -> OleFileIO[str]:
    """Check the declared sizes, since olefile follows a cyclic sector chain for that long."""
    if any(read_uint32(data, offset) * _SECTOR_BYTES > len(data) for offset in _SECTOR_COUNTS):
        raise ValueError("a sector count exceeds the file size")
    container: OleFileIO[str] = OleFileIO(io.BytesIO(data))
    sizes = [getattr(container.root, "size", 0), *map(container.get_size, container.listdir())]
    if max(sizes) > len(data):
        raise ValueError("a stream size exceeds the file size")
    return container


class _DocParser:
    def __init__(self, container: OleFileIO[str]) -> None:
        self._stream = stream = container.openstream(_MAIN_STREAM).read()
        flags = read_uint16(stream, _FLAGS)
        if flags & _IS_ENCRYPTED:
            raise InputError(ENCRYPTED_MESSAGE)
        if read_uint16(stream, 0) != _WORD_97_MAGIC:
            raise InputError("is from Word 95 or earlier; run soffice --convert-to docx on it")
        table_name = "1Table" if flags & _USES_SECOND_TABLE else "0Table"
        self._table_stream: bytes = container.openstream(table_name).read()
        self._data_stream = container.openstream("Data").read() if container.exists("Data") else b""
        self._styles = tables.parse_style_sheet(self._read_table(_STYLES))
        self._font_names = tables.parse_font_names(self._read_table(_FONTS))
        self._characters = tables.PropertyIndex(
            stream, self._read_table(_CHARACTER_PAGES), tables.parse_character_entry
        )
        self._paragraphs = tables.PropertyIndex(
            stream, self._read_table(_PARAGRAPH_PAGES), tables.parse_paragraph_entry
        )
        self._flow = TextFlow()
        self._field_starts: list[int | None] = []
        """For each open field, the index of its first run until its instruction ends."""
        self._pending_runs: list[tuple[str, Properties]] = []

    def parse(self) -> list[Item]:
        for start, end, character_bytes in self._find_text_ranges():
            encoding = "cp1252" if character_bytes == 1 else "utf-16-le"
            while start < end:
                run_end, character = self._characters.find_range(start)
                paragraph_end, paragraph = self._paragraphs.find_range(start)
                stop = min(end, run_end, paragraph_end)
                text = self._stream[start:stop].decode(encoding, "replace")
                self._add_text(text, character)
                if stop == paragraph_end and text[-1] in "\r\x07\x0c":
                    self._end_paragraph(text[-1], character, paragraph)
                start = stop
        self._end_paragraph("\r", {}, {})
        return self._flow.finish()

    def _read_table(self, header_offset: int) -> bytes:
        offset, size = struct.unpack_from("<2I", self._stream, header_offset)
        return self._table_stream[offset : offset + size]

    def _find_text_ranges(self) -> Iterator[tuple[int, int, int]]:
        """Yield (start, end, bytes per character) for the main text, then the text boxes."""
        *lengths, text_box_length = struct.unpack_from("<7I", self._stream, _STORY_LENGTHS)
        pieces = list(tables.parse_pieces(self._read_table(_PIECES)))
        if sum(abs(piece.end - piece.start) for piece in pieces) > len(self._stream):
            raise InputError(DAMAGED_MESSAGE)  # overlapping pieces would multiply the text
        for first, length in ((0, lengths[0]), (sum(lengths), text_box_length)):
            for start, end, offset, size in pieces:
                bounds = (max(start, first), min(end, first + length))
                byte_start, byte_end = (offset + (bound - start) * size for bound in bounds)
                yield byte_start, byte_end, size

    def _add_text(self, text: str, properties: Properties) -> None:
        for part in filter(None, _FIELD_MARK.split(text)):
            if part == _FIELD_START:
                self._field_starts.append(len(self._pending_runs))
            elif part not in (_FIELD_RESULT, _FIELD_END):
                self._pending_runs.append((part.translate(_CHARACTERS), properties))
            elif self._field_starts:
                if (first_index := self._field_starts.pop()) is not None:
                    del self._pending_runs[first_index:]
                if part == _FIELD_RESULT:
                    self._field_starts.append(None)

    def _end_paragraph(self, mark: str, character: Properties, direct: Properties) -> None:
        if (offset := direct.get(_OVERFLOW)) is not None:
            end = offset + 2 + read_uint16(self._data_stream, offset)
            direct = direct | tables.parse_properties(self._data_stream[offset + 2 : end])
        style = self._styles[direct.get(tables.PARAGRAPH_STYLE, 0)]
        properties = style.properties | direct
        self._flow.runs += (self._build_run(*run, style.properties) for run in self._pending_runs)
        self._pending_runs.clear()
        if properties.get(_ENDS_ROW):
            self._flow.end_row()
        elif mark == _CELL_END or not (properties.get(_DROP_CAP, 0) & 7 or character.get(_DELETED)):
            level = convert_outline_level(properties.get(_OUTLINE_LEVEL))
            self._flow.end_paragraph(style.names, level, bool(properties.get(_IN_TABLE)))
            if mark == _CELL_END:
                self._flow.end_cell()

    def _build_run(self, text: str, direct: Properties, inherited: Properties) -> Run:
        inherited = inherited | self._styles[direct.get(_CHARACTER_STYLE, -1)].properties
        properties = inherited | direct

        def is_set(code: int) -> bool:
            """The values 0x80 and 0x81 mean "as in the style" and "unlike the style"."""
            value = direct.get(code, 0x80)
            return bool((value ^ inherited.get(code, 0) if value & 0x80 else value) & 1)

        if any(map(is_set, (_DELETED, _HIDDEN, _STRIKE, _DOUBLE_STRIKE))):
            return Run("")
        font = properties.get(_FONT, -1)
        if symbol := direct.get(_SYMBOL):
            font, character = struct.unpack("<H2s", symbol.to_bytes(4, "little"))
            text = character.decode("utf-16-le", "replace") * len(text)
        text = decode_symbols(text, self._font_names.get(font, ""))
        return Run(text, properties.get(_SCRIPT) == 1, is_set(_BOLD))
