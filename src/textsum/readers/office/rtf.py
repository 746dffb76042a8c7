"""Rich Text Format, as it reads with all tracked changes accepted."""

from dataclasses import dataclass, field, replace

from textsum.document import Body
from textsum.readers.office import rtf_keywords as keywords
from textsum.readers.office.flow import TextFlow
from textsum.readers.office.paragraphs import Item, build_body, convert_outline_level
from textsum.readers.office.rtf_tokens import (
    CHARSET_CODE_PAGES,
    ControlWord,
    decode_text,
    escape_utf8,
    tokenize,
)
from textsum.readers.office.runs import Run, decode_symbols, is_raised_number, join_runs
from textsum.readers.office.styles import StyleDefinition, StyleSheet
from textsum.readers.structure import LINE_BREAK


def read_rtf(data: bytes) -> Body:
    return build_body(parse_rtf(data))


def parse_rtf(data: bytes) -> list[Item]:
    return _RtfParser().parse(escape_utf8(data))


@dataclass(slots=True)
class _Group:
    """The state that a brace saves. The dictionaries are replaced, never mutated."""

    flow: TextFlow
    destination: str = ""
    is_skipped: bool = False
    fallback_length: int = 1
    character: dict[str, int] = field(default_factory=dict)
    paragraph: dict[str, int] = field(default_factory=dict)


class _RtfParser:
    def __init__(self) -> None:
        self._group = _Group(TextFlow())
        self._stack: list[_Group] = []
        self._text_boxes: list[Item] = []
        self._code_page, self._default_font = 1252, 0
        self._font_code_pages: dict[int, int] = {}
        self._font_names: dict[int, str] = {}
        self._definitions: dict[int, StyleDefinition[int, int]] = {}
        self._styles = StyleSheet(self._definitions)
        self._pending_fallback_length = 0
        self._high_surrogate = ""

    def parse(self, data: bytes) -> list[Item]:
        flow, is_optional = self._group.flow, False
        for token in tokenize(data):
            if isinstance(token, bytes):
                self._add_encoded_text(token)
                continue
            self._pending_fallback_length = 0
            if token.name == "{":
                self._stack.append(self._group)
                self._group = replace(self._group)
            elif token.name == "}":
                self._close_group()
            elif token.name in keywords.SKIPPED_DESTINATIONS or (
                is_optional and token.name not in keywords.READ_OPTIONAL_DESTINATIONS
            ):
                self._group.is_skipped = True
            elif not self._group.is_skipped:
                self._apply_control_word(token)
            is_optional = token.name == "*"
        return flow.finish() + self._text_boxes

    def _apply_control_word(self, word: ControlWord) -> None:
        group, value = self._group, 1 if word.parameter is None else word.parameter
        match word.name:
            case name if name in keywords.CHARACTER_PROPERTIES:
                group.character = group.character | {name: value}
            case name if name in keywords.PARAGRAPH_PROPERTIES:
                group.paragraph = group.paragraph | {name: value}
            case name if name in keywords.CHARACTERS:
                self._add_text(keywords.CHARACTERS[name])
            case "u":
                self._add_code_unit(value % 0x10000)
            case "par" | "sect" | "cell" | "nestcell" | "\n" | "\r":
                self._end_paragraph(ends_cell=word.name == "cell")
            case "row":
                group.flow.end_row()
            case "page" | "column":
                self._add_text(LINE_BREAK)
            case "pard":
                group.paragraph = {}
            case "plain":
                group.character = {}
            case "nosupersub" | "sub":
                group.character = group.character | {"super": 0}
            case "uc":
                group.fallback_length = max(value, 0)
            case "ansicpg":
                self._code_page = value
            case "mac" | "pc" | "pca":
                self._code_page = {"mac": 10000, "pc": 437, "pca": 850}[word.name]
            case "deff":
                self._default_font = value
            case "fcharset" if value in CHARSET_CODE_PAGES:
                self._font_code_pages[self._get_font()] = CHARSET_CODE_PAGES[value]
            case name if (
                name in ("fonttbl", "stylesheet", "shptxt") or name in keywords.MATH_OPERANDS
            ):
                group.destination, group.flow = name, TextFlow()

    def _close_group(self) -> None:
        closed, self._group = self._group, self._stack.pop()
        if closed.flow is self._group.flow:
            if closed.destination == "stylesheet" and not closed.is_skipped:
                self._define_style(closed)
        elif closed.destination == "shptxt":
            self._text_boxes += closed.flow.finish()
        elif closed.destination in keywords.MATH_OPERANDS:
            self._add_text(keywords.MATH_OPERANDS[closed.destination](join_runs(closed.flow.runs)))

    def _define_style(self, entry: _Group) -> None:
        name = "".join(run.text for run in entry.flow.runs).partition(";")[0].strip()
        entry.flow.runs.clear()
        definition = StyleDefinition[int, int](name, entry.paragraph.get("sbasedon"), {})
        self._definitions.setdefault(entry.paragraph.get("s", 0), definition)

    def _end_paragraph(self, ends_cell: bool) -> None:
        flow, properties = self._group.flow, self._group.paragraph
        if ends_cell or not (properties.get("dropcapli") or self._group.character.get("deleted")):
            level = convert_outline_level(properties.get("outlinelevel"))
            names = self._styles[properties.get("s", 0)].names
            flow.end_paragraph(names, level, ends_cell or "intbl" in properties)
        if ends_cell:
            flow.end_cell()

    def _get_font(self) -> int:
        return self._group.character.get("f", self._default_font)

    def _add_encoded_text(self, data: bytes) -> None:
        """Decode `data`, without the bytes that repeat a preceding `\\u` for older programs."""
        skipped_length = min(self._pending_fallback_length, len(data))
        self._pending_fallback_length -= skipped_length
        if len(data) > skipped_length and not self._group.is_skipped:
            code_page = self._font_code_pages.get(self._get_font(), self._code_page)
            self._add_text(decode_text(data[skipped_length:], code_page))

    def _add_code_unit(self, code: int) -> None:
        self._pending_fallback_length = self._group.fallback_length
        if 0xD800 <= code < 0xDC00:
            self._high_surrogate = chr(code)
        else:
            data = (self._high_surrogate + chr(code)).encode("utf-16", "surrogatepass")
            self._high_surrogate = ""
            self._add_text(data.decode("utf-16", "replace"))

    def _add_text(self, text: str) -> None:
        properties, font = self._group.character, self._get_font()
        if self._group.destination == "fonttbl":
            self._font_names.setdefault(font, text.strip(" ;"))
        elif self._group.destination == "stylesheet":
            self._group.flow.runs.append(Run(text))
        elif not any(map(properties.get, keywords.HIDING_FLAGS)):
            text = decode_symbols(text, self._font_names.get(font, ""))
            is_superscript = bool(properties.get("super")) or is_raised_number(
                text, properties.get("up", 0)
            )
            self._group.flow.runs.append(Run(text, is_superscript, bool(properties.get("b"))))
