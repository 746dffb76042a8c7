"""The lexical level of RTF: groups, control words, text and code pages."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from textsum.errors import InputError
from textsum.readers.archive import DAMAGED_MESSAGE

_MAX_GROUP_DEPTH = 1000
_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<parameter>-?\d{1,10})? ?|(?P<brace>[{}])"
    rb"|(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)|\\(?P<symbol>.)",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)|[\r\n\0]")
CHARSET_CODE_PAGES = {77: 10000, 128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253}
CHARSET_CODE_PAGES |= {162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251}
CHARSET_CODE_PAGES |= {0: 1252, 2: 28591, 222: 874, 238: 1250, 254: 437, 255: 850}
_CODEC_NAMES = {10000: "mac-roman", 28591: "latin-1", 65001: "utf-8", 0: "cp1252"}


class ControlWord(NamedTuple):
    """A control word or symbol, or a brace."""

    name: str
    parameter: int | None = None


def escape_utf8(data: bytes) -> bytes:
    """Rewrite raw UTF-8, which scripts insert whatever the declared code page, as `\\u` words."""
    if data.isascii():
        return data
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return data

    def escape(match: re.Match[str]) -> str:
        code_units = memoryview(match[0].encode("utf-16")).cast("H")[1:]
        return "{\\uc0" + "".join(f"\\u{unit}" for unit in code_units) + "}"

    return re.sub(r"[^\0-\x7f]+", escape, text).encode()


def tokenize(data: bytes) -> Iterator[ControlWord | bytes]:
    """Yield the tokens of the outermost group of `data`. Text is unescaped, but not decoded."""
    offset, depth = data.find(b"{\\rtf"), 0
    while offset >= 0 and (match := _TOKEN.match(data, offset)):
        offset = match.end()
        if match["text"]:
            yield _ESCAPE.sub(_unescape, match["text"])
        elif match["word"] == b"bin":
            offset += max(int(match["parameter"] or 0), 0)
        elif match["brace"]:
            depth += 1 if match["brace"] == b"{" else -1
            if depth > _MAX_GROUP_DEPTH:
                raise InputError("is nested too deeply to read")
            if not depth:
                return
            yield ControlWord(match["brace"].decode())
        else:
            name = (match["word"] or match["symbol"]).decode("latin-1")
            yield ControlWord(name, int(match["parameter"]) if match["parameter"] else None)
    raise InputError(DAMAGED_MESSAGE)


def decode_text(data: bytes, code_page: int) -> str:
    try:
        return codecs.decode(data, _CODEC_NAMES.get(code_page, f"cp{code_page}"), "replace")
    except LookupError:
        raise InputError(f"uses the unknown code page {code_page}; save it as DOCX") from None


def _unescape(match: re.Match[bytes]) -> bytes:
    return bytes([int(match[1], 16)]) if match[1] else match[2] or b""
