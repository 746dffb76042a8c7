"""The formats that are ZIP archives of XML."""

import io
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile

from formats.markup import HTML_TEMPLATES
from formats.sections import Section, format_sections, iter_paragraphs

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def write_docx(sections: list[Section]) -> bytes:
    run = '<w:r><w:rPr>{}</w:rPr><w:t xml:space="preserve">'.format
    end = "</w:t></w:r>"
    body = format_sections(
        sections,
        f'<w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr>{run("<w:b/>")}{{}}{end}</w:p>',
        f"<w:p>{run('')}{{}}{end}</w:p>",
        f"{end}{run('<w:i/>')}{{}}{end}{run('')}",
    )
    namespace = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
    document = f"<w:document {namespace}><w:body>{body}</w:body></w:document>"
    return _build_office_archive({"word/document.xml": document})


def write_pptx(sections: list[Section]) -> bytes:
    shape = '<sp><nvSpPr><nvPr><ph type="{}"/></nvPr></nvSpPr><txBody>{}</txBody></sp>'.format
    templates = [shape(kind, "<p><r><t>{}</t></r></p>") for kind in ("title", "body")]
    slide = "<sld><cSld><spTree>{}</spTree></cSld></sld>".format
    slides = {
        f"slides/slide{index}.xml": slide(section.format(*templates))
        for index, section in enumerate(sections)
    }
    slide_ids = "".join(f'<sldId r:id="r{index}"/>' for index in range(len(slides)))
    return _build_office_archive({
        "ppt/presentation.xml": f'<presentation xmlns:r="{_RELATIONSHIPS}">'
        f"<sldIdLst>{slide_ids}</sldIdLst></presentation>",
        "ppt/_rels/presentation.xml.rels": _format_relationships("slide", slides),
        **{f"ppt/{name}": content for name, content in slides.items()},
    })  # fmt: skip


def write_xlsx(sections: list[Section]) -> bytes:
    rows = "".join(
        f'<row r="{number}"><c r="A{number}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for number, text in enumerate(["text", *iter_paragraphs(sections)], 1)
    )
    return _build_office_archive({
        "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONSHIPS}">'
        '<sheets><sheet name="Sheet" r:id="r0"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _format_relationships("worksheet", ["worksheets/1.xml"]),
        "xl/worksheets/1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    })  # fmt: skip


def write_odt(sections: list[Section]) -> bytes:
    heading = '<text:h text:outline-level="1">{}</text:h>'
    body = format_sections(sections, heading, "<text:p>{}</text:p>", "<text:span>{}</text:span>")
    return _build_archive({
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": f'<office:document-content xmlns:office="{_OPEN_DOCUMENT}:office:1.0" '
        f'xmlns:text="{_OPEN_DOCUMENT}:text:1.0"><office:body><office:text>{body}</office:text>'
        "</office:body></office:document-content>",
    })  # fmt: skip


def write_epub(sections: list[Section]) -> bytes:
    page = '<html xmlns="http://www.w3.org/1999/xhtml"><body>{}</body></html>'.format
    chapters = {
        f"c{index}.xhtml": page(section.format(*HTML_TEMPLATES))
        for index, section in enumerate(sections)
    }
    item = '<item id="{0}" href="{0}" media-type="application/xhtml+xml"/>'.format
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    return _build_archive({
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": f'<container xmlns="{_OPEN_DOCUMENT}:container"><rootfiles>'
        '<rootfile full-path="book.opf"/></rootfiles></container>',
        "book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><metadata/>'
        f"<manifest>{''.join(map(item, chapters))}</manifest><spine>{spine}</spine></package>",
        **chapters,
    })  # fmt: skip


def _format_relationships(kind: str, targets: Iterable[str]) -> str:
    entries = "".join(
        f'<Relationship Id="r{index}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
        for index, target in enumerate(targets)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{entries}</Relationships>'


def _build_office_archive(members: dict[str, str]) -> bytes:
    """The first of `members` is the main part."""
    root = _format_relationships("officeDocument", [next(iter(members))])
    return _build_archive({"_rels/.rels": root} | members)


def _build_archive(members: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


WRITERS = {
    "prose.docx": write_docx,
    "prose.pptx": write_pptx,
    "prose.xlsx": write_xlsx,
    "prose.odt": write_odt,
    "prose.epub": write_epub,
}
