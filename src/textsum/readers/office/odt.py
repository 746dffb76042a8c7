"""OpenDocument text, as it reads with all tracked changes accepted."""

import posixpath
import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from textsum.document import Body
from textsum.errors import InputError
from textsum.readers.archive import DAMAGED_MESSAGE, ENCRYPTED_MESSAGE, Archive
from textsum.readers.office.elements import get_attributes, get_local_name, parse_integer
from textsum.readers.office.equations import format_equation
from textsum.readers.office.paragraphs import Item, Paragraph, TableRow, build_body
from textsum.readers.office.runs import Run, decode_symbols
from textsum.readers.office.styles import StyleDefinition, StyleSheet
from textsum.readers.structure import LINE_BREAK

_MANIFEST = "META-INF/manifest.xml"
_MAX_REPEATED_SPACES = 80
_SKIPPED_TAGS = frozenset(
    {"", "tracked-changes", "note", "annotation", "forms", "placeholder", "number", "ruby-text"}
    | {"script", "binary-data", "desc", "covered-table-cell", "hidden-paragraph"}
)
_SVG_TITLE = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}title"
_WHITESPACE = re.compile(r"[ \t\r\n]+")
_RAISED_POSITION = re.compile(r"super|[1-9]")


def is_odt(data: bytes) -> bool:
    archive = Archive(data)
    media_type = archive.read("mimetype")[0] if "mimetype" in archive else b""
    return media_type.startswith(b"application/vnd.oasis.opendocument.text")


def read_odt(data: bytes) -> Body:
    archive = Archive(data)
    if _MANIFEST in archive and archive.xml(_MANIFEST).find(".//{*}encryption-data") is not None:
        raise InputError(ENCRYPTED_MESSAGE)
    content = archive.xml("content.xml")
    if (text := content.find("{*}body/{*}text")) is None:
        raise InputError(DAMAGED_MESSAGE)
    roots = [archive.xml("styles.xml"), content] if "styles.xml" in archive else [content]
    # The automatic styles of styles.xml are those of headers, and reuse the names in content.xml.
    definitions = dict(_parse_style(s) for root in roots for s in root.iterfind("*/{*}style"))
    return build_body(_OdtParser(archive, StyleSheet(definitions)).extract_items(text))


def _parse_style(style: Element) -> tuple[str, StyleDefinition[str, str]]:
    attributes = get_attributes(style)
    name = attributes.get("name", "")
    properties = get_attributes(style.find("{*}text-properties"))
    parent_id = attributes.get("parent-style-name")
    return name, StyleDefinition(name.replace("_20_", " "), parent_id, properties)


class _OdtParser:
    def __init__(self, archive: Archive, styles: StyleSheet[str, str]) -> None:
        self._archive, self._styles = archive, styles

    def extract_items(self, parent: Element) -> Iterator[Item]:
        for element in filter(_is_visible, parent):
            match get_local_name(element):
                case "p" | "h":
                    yield from self._extract_paragraph(element)
                case "table-row":
                    cells = filter(_is_visible, element)
                    yield TableRow([list(self.extract_items(cell)) for cell in cells])
                case _:
                    yield from self.extract_items(element)

    def _extract_paragraph(self, element: Element) -> Iterator[Item]:
        if any(map(_is_hidden_field, element.iterfind("{*}hidden-paragraph"))):
            return
        attributes = get_attributes(element)
        names, properties = self._styles[attributes.get("style-name", "")]
        if get_local_name(element) == "h" and "title" not in names:
            names = (f"heading {min(parse_integer(attributes.get('outline-level')) or 1, 9)}",)
        nested_paragraphs: list[Element] = []
        yield Paragraph(list(self._extract_runs(element, properties, nested_paragraphs)), names)
        for paragraph in nested_paragraphs:
            yield from self._extract_paragraph(paragraph)

    def _extract_runs(
        self, parent: Element, properties: dict[str, str], nested_paragraphs: list[Element]
    ) -> Iterator[Run]:
        """Yield the runs under `parent`, and append its text boxes to `nested_paragraphs`."""
        yield _build_run(parent.text, properties)
        for element in parent:
            attributes = get_attributes(element)
            match get_local_name(element) if _is_visible(element) else None:
                case "p" | "h":
                    nested_paragraphs.append(element)
                case "s":
                    yield Run(
                        " " * min(parse_integer(attributes.get("c")) or 1, _MAX_REPEATED_SPACES)
                    )
                case "tab":
                    yield Run("\t")
                case "line-break":
                    yield Run(LINE_BREAK)
                case "object":
                    yield Run(self._read_equation(attributes.get("href", "")))
                case str():
                    merged = properties | self._styles[attributes.get("style-name", "")].properties
                    yield from self._extract_runs(element, merged, nested_paragraphs)
            yield _build_run(element.tail, properties)

    def _read_equation(self, directory: str) -> str:
        part_name = posixpath.normpath(f"{directory}/content.xml")
        if part_name not in self._archive:
            return ""
        root = self._archive.xml(part_name)
        return format_equation(root) if get_local_name(root) == "math" else ""


def _is_visible(element: Element) -> bool:
    name = get_local_name(element)
    if name == "section":
        return get_attributes(element).get("display") != "none" and not _is_hidden_field(element)
    if name == "hidden-text":
        return not _is_hidden_field(element)
    return name not in _SKIPPED_TAGS and element.tag != _SVG_TITLE


def _is_hidden_field(element: Element) -> bool:
    return get_attributes(element).get("is-hidden") == "true"


def _build_run(text: str | None, properties: dict[str, str]) -> Run:
    is_struck = properties.get("text-line-through-style", "none") != "none"
    if not text or is_struck or properties.get("display") == "none":
        return Run("")
    return Run(
        decode_symbols(_WHITESPACE.sub(" ", text), properties.get("font-name", "")),
        bool(_RAISED_POSITION.match(properties.get("text-position", ""))),
        properties.get("font-weight") == "bold",
    )
