"""Word documents, as they read with all tracked changes accepted."""

from collections.abc import Iterator

from lxml.etree import _Element as Element

from textsum.document import Block, Body, Role
from textsum.io.signatures import ZIP_SIGNATURE
from textsum.readers.archive import Archive
from textsum.readers.office.docx_runs import (
    extract_runs,
    iterate_visible_children,
    parse_properties,
    parse_style_sheet,
)
from textsum.readers.office.elements import (
    find_child,
    find_main_part,
    find_part,
    get_attributes,
    get_local_name,
    get_related_part,
    parse_integer,
    read_relationships,
)
from textsum.readers.office.paragraphs import (
    Item,
    Paragraph,
    TableRow,
    build_body,
    convert_outline_level,
)
from textsum.readers.office.runs import Run
from textsum.readers.reader import RawInput
from textsum.utf8_text import Utf8Text
lazy from textsum.readers import registry


def read_docx(data: bytes) -> Body:
    return build_body(_DocxParser(Archive(data)).parse())


class _DocxParser:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._main_part = find_main_part(archive)
        self._relationships = read_relationships(archive, self._main_part)
        styles_part = find_part(self._relationships, "styles") or "word/styles.xml"
        self._styles = parse_style_sheet(
            archive.xml(styles_part) if styles_part in archive else None
        )

    def parse(self) -> Iterator[Item]:
        return self._extract_items(self._archive.xml(self._main_part))

    def _extract_items(self, parent: Element) -> Iterator[Item]:
        runs: list[Run] = []
        for element in iterate_visible_children(parent):
            match get_local_name(element):
                case "p":
                    properties = parse_properties(find_child(element, "pPr"))
                    style = self._styles[properties.get("pStyle", "")]
                    text_boxes: list[Element] = []
                    runs += extract_runs(element, style.properties, self._styles, text_boxes)
                    properties = style.properties | properties
                    if not _joins_next_paragraph(element, properties):
                        level = convert_outline_level(parse_integer(properties.get("outlineLvl")))
                        yield Paragraph(runs, style.names, level)
                        runs = []
                    for text_box in text_boxes:
                        yield from self._extract_items(text_box)
                case "tr":
                    if element.find("{*}trPr/{*}del") is None:
                        yield TableRow(list(self._extract_cells(element)))
                case "altChunk":
                    yield from self._read_embedded_document(element)
                case _:
                    yield from self._extract_items(element)
        if runs:
            yield Paragraph(runs)

    def _extract_cells(self, parent: Element) -> Iterator[list[Item]]:
        for element in iterate_visible_children(parent):
            if get_local_name(element) == "tc":
                yield list(self._extract_items(element))
            else:  # a content control may enclose cells
                yield from self._extract_cells(element)

    def _read_embedded_document(self, element: Element) -> Iterator[Item]:
        """Read an `altChunk`: a part in DOCX, HTML, MHTML, RTF or plain text."""
        part_name = get_related_part(self._relationships, get_attributes(element).get("id"))
        [data] = self._archive.read(part_name)
        if data.startswith(ZIP_SIGNATURE):
            yield from _DocxParser(Archive(data, self._archive)).parse()
        elif data.strip():
            raw = RawInput(data, part_name)
            body = registry.detect_reader(raw).read(raw)
            if isinstance(body, str | Utf8Text):
                body = list(map(Block, str(body).splitlines()))
            for block in body:
                if block.role != Role.TITLE:
                    yield block._replace(anchors=())
                elif block.heading_level:  # Word does not show the title from metadata
                    yield block._replace(role=Role.HEADING, anchors=())


def _joins_next_paragraph(paragraph: Element, properties: dict[str, str]) -> bool:
    """Return whether `paragraph` is a drop cap, or its paragraph mark is deleted."""
    is_drop_cap = properties.get("framePr") in ("drop", "margin")
    return is_drop_cap or find_child(paragraph, "pPr", "rPr", "del") is not None
