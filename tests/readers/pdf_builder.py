"""Builds small PDFs from content stream operators, and reads them."""

import io

from textsum.document import Role
from textsum.readers.files import read_stream

FULL_LINE = "The pump at the station failed in the night and the crew came from"
PARTS = ["pump", "seal", "valve", "gate", "drain", "pipe"]
IMAGE = "q 500 0 0 700 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q\n"
_FONTS = {"regular": "Times-Roman", "bold": "Times-Bold", "monospace": "Courier"}


def draw_text(text, y, x=72, size=10, font="regular", matrix="1 0 0 1"):
    return f"BT /{font} {size} Tf {matrix} {x} {y} Tm ({text}) Tj ET\n"


def draw_paragraph(y, part="pump", x=72):
    """Return two lines, whose text is `get_paragraph_text(part)`."""
    return draw_text(FULL_LINE, y, x) + draw_text(f"town with a {part}.", y - 12, x)


def get_paragraph_text(part="pump"):
    return f"{FULL_LINE} town with a {part}."


def build_pdf(*pages, bookmarks=(), glyphs=()):
    """Return a PDF without a cross-reference table, which PDFium rebuilds.

    A bookmark is (title, page number, child bookmarks). In the font `mapped`, the character
    code 65 + i stands for the string `glyphs[i]`.
    """
    objects = ["", ""]

    def add_object(source):
        objects.append(source)
        return f"{len(objects)} 0 R"

    def add_stream(content):
        return add_object(f"<</Length {len(content)}>>stream\n{content}\nendstream")

    def add_bookmarks(items):
        next_entry = ""
        for title, page_number, children in reversed(items):
            first = add_bookmarks(children).replace("/Next", "/First")
            destination = f"/Dest[{page_references[page_number - 1]}/Fit]"
            next_entry = "/Next " + add_object(
                f"<</Title({title}){destination}{first}{next_entry}>>"
            )
        return next_entry

    mappings = [f"<{65 + i:x}><{text.encode('utf-16-be').hex()}>" for i, text in enumerate(glyphs)]
    cmap = add_stream(f"begincmap {len(glyphs)} beginbfchar {' '.join(mappings)} endbfchar endcmap")
    font_names = {**_FONTS, "mapped": f"Helvetica/ToUnicode {cmap}"}
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}>>" for key, name in font_names.items()
    )
    page_references = [
        add_object(f"<</Type/Page/Parent 2 0 R/Resources<</Font<<{fonts}>>>>/Contents {stream}>>")
        for stream in [add_stream("".join(page)) for page in pages]
    ]
    outline = add_bookmarks(bookmarks).replace("/Next", "/First")
    objects[0] = f"<</Type/Catalog/Pages 2 0 R/Outlines<<{outline}>>>>"
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(page_references)}]>>"
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode("latin-1")


def read_document(data, source="-"):
    return read_stream(io.BytesIO(data), source)


def describe_blocks(data):
    """Return each block on one line, after its role unless that is BODY."""
    return [
        ("" if block.role == Role.BODY else f"{block.role.name}: ") + " ".join(block.text.split())
        for block in read_document(data).body
    ]
