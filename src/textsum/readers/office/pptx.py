"""PowerPoint presentations: each visible slide's title, text, tables and speaker notes."""

from collections.abc import Iterator

from lxml.etree import _Element as Element

from textsum.document import Anchor, Block, Role
from textsum.readers.archive import Archive
from textsum.readers.office.elements import (
    find_main_part,
    find_part,
    get_attributes,
    get_local_name,
    get_related_part,
    parse_integer,
    read_relationships,
)
from textsum.readers.office.equations import format_equation
from textsum.readers.office.paragraphs import Item, Paragraph, TableRow, extract_blocks
from textsum.readers.office.runs import Run, decode_symbols, join_runs
from textsum.readers.structure import LINE_BREAK, infer_structure

_SKIPPED_PLACEHOLDERS = frozenset({"ftr", "hdr", "dt", "sldNum", "sldImg"})
_TRUE_VALUES, _FALSE_VALUES = ("1", "true"), ("0", "false")


def read_pptx(data: bytes, notices: list[str]) -> list[Block]:
    archive = Archive(data)
    main_part = find_main_part(archive)
    relationships = read_relationships(archive, main_part)
    blocks: list[Block] = []
    hidden_count = 0
    for number, entry in enumerate(archive.xml(main_part).iterfind("{*}sldIdLst/{*}sldId"), 1):
        # The relationship id is the one that has a namespace.
        ids = (value for name, value in entry.items() if name.endswith("}id"))
        part_name = get_related_part(relationships, next(ids, None))
        slide = archive.xml(part_name)
        if slide.get("show") in _FALSE_VALUES:
            hidden_count += 1
        else:
            slide_blocks = _SlideParser(archive, part_name, not blocks).parse(slide)
            blocks += (block._replace(anchors=(Anchor(page=number),)) for block in slide_blocks)
    if hidden_count:
        notices.append(f"skipped {hidden_count} hidden slide{'s' * (hidden_count > 1)}")
    return infer_structure(blocks)


class _SlideParser:
    def __init__(self, archive: Archive, part_name: str, is_first: bool) -> None:
        self._archive, self._is_first = archive, is_first
        self._relationships = read_relationships(archive, part_name)

    def parse(self, slide: Element) -> list[Block]:
        items = list(self._extract_items(slide))
        items.sort(key=lambda item: not isinstance(item, Block))  # the title comes first
        if notes_part := find_part(self._relationships, "notesSlide"):
            items += self._extract_items(self._archive.xml(notes_part))
        return list(extract_blocks(items))

    def _extract_items(self, parent: Element) -> Iterator[Item]:
        for element in parent:
            match get_local_name(element):
                case "sp" | "grpSp" | "graphicFrame":
                    yield from self._extract_shape(element)
                case "p":
                    yield Paragraph(list(_extract_runs(element)))
                case "tr":
                    cells = element.iterfind("{*}tc")
                    yield TableRow([list(self._extract_items(cell)) for cell in cells])
                case "relIds":  # SmartArt keeps its text in a part of its own
                    relationship_id = get_attributes(element).get("dm")
                    diagram = self._archive.xml(
                        get_related_part(self._relationships, relationship_id)
                    )
                    yield from (Paragraph(list(_extract_runs(p))) for p in diagram.iter("{*}p"))
                case name if name != "Fallback":
                    yield from self._extract_items(element)

    def _extract_shape(self, shape: Element) -> Iterator[Item]:
        placeholder = get_attributes(shape.find("*/{*}nvPr/{*}ph")).get("type")
        is_hidden = get_attributes(shape.find("*/{*}cNvPr")).get("hidden") in _TRUE_VALUES
        if is_hidden or placeholder in _SKIPPED_PLACEHOLDERS:
            return
        if placeholder in ("title", "ctrTitle"):
            lines = (join_runs(_extract_runs(paragraph)) for paragraph in shape.iter("{*}p"))
            text = " ".join(" ".join(lines).split())
            is_title_slide = self._is_first and placeholder == "ctrTitle"
            yield Block(text, Role.TITLE) if is_title_slide else Block(text, Role.HEADING, 1)
        else:
            yield from self._extract_items(shape)


def _extract_runs(parent: Element) -> Iterator[Run]:
    for element in parent:
        match get_local_name(element):
            case "r" | "fld":
                properties = get_attributes(element.find("{*}rPr"))
                is_struck = properties.get("strike", "noStrike") != "noStrike"
                if not is_struck and element.get("type") != "slidenum":
                    font_name = get_attributes(element.find("{*}rPr/{*}latin")).get("typeface", "")
                    text = decode_symbols(element.findtext("{*}t") or "", font_name)
                    yield Run(text, is_superscript=bool(parse_integer(properties.get("baseline"))))
            case "br":
                yield Run(LINE_BREAK)
            case "m":
                yield Run(format_equation(element))
            case name if name != "Fallback":
                yield from _extract_runs(element)
