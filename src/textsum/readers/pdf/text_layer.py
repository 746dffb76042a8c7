"""The text of a page with its geometry. Characters are measured on demand, since that is slow."""

import ctypes
import math
import re
from collections.abc import Callable
from functools import lru_cache, partial

from pypdfium2 import PdfTextPage, raw

from textsum.readers.pdf import bindings
from textsum.readers.pdf.lines import Face, Line

_PLACEHOLDER = "\uffff"
_PLACEHOLDERS = re.compile(f"{_PLACEHOLDER}")
# PDFium writes U+FFFE or U+0002 for a hyphen together with the line end after it.
_FRAGMENT = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")
_SPECIAL_CHARACTER = re.compile(r"[\x00\x01\x03-\x08\x0b\x0c\x0e-\x1f\U00010000-\U0010ffff]")
# TeX's bitmap fonts have no Unicode mapping, so their ligatures arrive as control characters.
_TEX_LIGATURES = dict(
    zip(
        "\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f",
        ["ff", "fi", "ffi", "ffl", "ff", "fi", "fl", "ffi", "ffl"],
        strict=True,
    )
)
_LETTERS = re.compile(r"[^\W\d_]{3}")
_MONOSPACE_FONT = re.compile(
    rb"(?i)mono(?!type)|monl|courier|consol|menlo|typewriter|(cm|sf|tx|t1x)s?l?tt"
)
_BOLD_FONT = re.compile(rb"(?i:bold|black|demi|-medi(ital)?$|(cm|sf|ss)bx)|T[BZ]I?$")
_FONT_NAME_BYTES = ctypes.c_ulong(256)


class PdfTextLayer:
    """An offset in `text` identifies a character on the page, also after `replace_spans`."""

    def __init__(self, page: PdfTextPage, page_number: int) -> None:
        self._handle, self._page_number = page.raw, page_number
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._box_pointer = ctypes.byref(self._box)
        self._matrix_pointer = ctypes.byref(self._matrix)
        self._font_name = ctypes.create_string_buffer(_FONT_NAME_BYTES.value)
        self._edges = [ctypes.c_double() for _ in range(4)]
        self._edge_pointers = list(map(ctypes.byref, self._edges))
        self._replacements: dict[int, str] = {}
        self._padding_count = 0
        self.text = _SPECIAL_CHARACTER.sub(self._replace_special_character, page.get_text_range())
        # PDFium also counts the characters that it omits from the text, if there are any.
        self._get_index: Callable[[int], int] = int
        if len(self.text) != page.count_chars():
            self._get_index = partial(bindings.get_char_index, self._handle)

    def replace_spans(self, replacements: list[tuple[int, int, str]]) -> None:
        """Apply each (start, stop, text). A span replaced by a space is no part of a line."""
        characters = list(self.text) if replacements else []
        for start, stop, text in replacements:
            characters[start:stop] = (" " if text == " " else _PLACEHOLDER) * (stop - start)
            self._replacements[start] = text
        self.text = "".join(characters) or self.text

    def get_text(self, start: int, stop: int) -> str:
        """Return `text[start:stop]` with the replacements applied."""
        text = self.text[start:stop]
        if _PLACEHOLDER in text:
            get_replacement = self._replacements.get
            text = _PLACEHOLDERS.sub(lambda match: get_replacement(start + match.start(), ""), text)
        return text[:-1] + "-" if text.endswith(("\ufffe", "\x02")) else text

    def extract_fragments(self, start: int, stop: int) -> list[Line]:
        """Return PDFium's lines in `text[start:stop]`, which may end at any change of baseline."""
        lines = [
            self._measure_line(match[0].rstrip(), match.start())
            for match in _FRAGMENT.finditer(self.text, start, stop)
        ]
        return [line for line in lines if line.text and math.isfinite(line.baseline + line.size)]

    def get_extent(self, offset: int) -> tuple[float, float]:
        """Return the left and right x of a character, including its side bearings."""
        bindings.get_loose_char_box(self._handle, self._get_index(offset), self._box_pointer)
        return self._box.left, self._box.right

    def get_glyph_extent(self, offset: int) -> tuple[float, float]:
        """Return the left and right x of a character's outline."""
        bindings.get_char_box(self._handle, self._get_index(offset), *self._edge_pointers)
        return self._edges[0].value, self._edges[1].value

    def get_baseline(self, offset: int) -> float:
        matrix = self._matrix
        bindings.get_matrix(self._handle, self._get_index(offset), self._matrix_pointer)
        _, cos, sin = _get_direction(matrix.a, matrix.b)
        return float(matrix.f * cos - matrix.e * sin)

    def get_size(self, offset: int) -> float:
        index, matrix = self._get_index(offset), self._matrix
        bindings.get_matrix(self._handle, index, self._matrix_pointer)
        size: float = bindings.get_font_size(self._handle, index)
        return abs(size) * math.hypot(matrix.c, matrix.d)

    def get_face(self, offset: int) -> Face:
        index = self._get_index(offset)
        bindings.get_font_info(self._handle, index, self._font_name, _FONT_NAME_BYTES, None)
        return _classify_font(self._font_name.value)

    def _replace_special_character(self, match: re.Match[str]) -> str:
        if match[0] > _PLACEHOLDER:  # PDFium counts UTF-16 code units
            self._padding_count += 1
            return match[0] + _PLACEHOLDER
        offset, text = match.start(), match.string
        if text[offset + 1 : offset + 2].islower() or text[max(offset - 3, 0) : offset].isalpha():
            self._replacements[offset + self._padding_count] = _TEX_LIGATURES.get(match[0], "")
        return _PLACEHOLDER

    def _measure_line(self, text: str, start: int) -> Line:
        """Measure three characters: the first, the last, and one in the line's main font."""
        box, matrix, last = self._box, self._matrix, start + len(text) - 1
        word = _LETTERS.search(text, len(text) // 3)  # past a bullet or a run-in heading
        sample = start + word.end() - 1 if word else start
        if (face := self.get_face(sample)) != "regular":  # which may be one emphasized word
            for end in (start, last):
                if self.get_face(end) != face:
                    face, sample = "regular", end
                    break
        size = round(self.get_size(sample), 1) or 1
        degrees, cos, sin = _get_direction(matrix.a, matrix.b)
        baseline = matrix.f * cos - matrix.e * sin
        left = self.get_extent(start)[0] * cos + box.top * sin
        right = self.get_extent(last)[1] * cos + box.top * sin
        if right < left:
            left, right = right, left
        text, page = self.get_text(start, last + 1).strip(), self._page_number
        return Line(text, left, right, baseline, size, face, degrees, start, last + 1, page)


@lru_cache(maxsize=256)
def _get_direction(x: float, y: float) -> tuple[int, float, float]:
    """Return the angle of the vector to the nearest 15 degrees, and its cosine and sine."""
    angle = math.atan2(y, x) if math.isfinite(x + y) else 0
    return round(math.degrees(angle) / 15) * 15 % 360, math.cos(angle), math.sin(angle)


@lru_cache(maxsize=256)
def _classify_font(name: bytes) -> Face:
    if _MONOSPACE_FONT.search(name):
        return "monospace"
    if b"CMSY" in name:
        return "symbol"
    return "bold" if _BOLD_FONT.search(name) else "regular"
