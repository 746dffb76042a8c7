"""PDF, and the two formats that are compound files: Word 97 and Outlook."""

import io
import shutil
import struct
import subprocess
import textwrap
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory

lazy import pypdfium2

from formats.markup import write_rtf
from formats.sections import Section, iter_paragraphs

_LINES_PER_PAGE, _CHARACTERS_PER_LINE = 56, 100
_FONT = "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>"
_SECTOR_BYTES = 4096
_FREE, _END_OF_CHAIN, _FAT_SECTOR = -1, -2, -3
_STREAM, _ROOT = 2, 5


def write_pdf(sections: list[Section]) -> bytes:
    lines = []
    for section in sections:
        lines += [f"/F 14 Tf ({section.heading})' /F 10 Tf", "T*"]
        for paragraph in section.paragraphs:
            lines += [f"({line})'" for line in textwrap.wrap(paragraph, _CHARACTERS_PER_LINE)]
            lines.append("T*")
    page_objects = []
    for page_lines in batched(lines, _LINES_PER_PAGE, strict=False):
        content = "\n".join(["BT /F 10 Tf 12 TL 72 740 Td", *page_lines, "ET"])
        resources = "/Resources<</Font<</F 3 0 R>>>>/MediaBox[0 0 612 792]"
        page_objects += [
            f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(page_objects) + 5} 0 R>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        ]
    pages = [f"{index + 4} 0 R" for index in range(0, len(page_objects), 2)]
    page_tree = f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", page_tree, _FONT, *page_objects]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    buffer = io.BytesIO()
    # Saving adds the cross-reference table.
    pypdfium2.PdfDocument(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode("cp1252")).save(buffer)
    return buffer.getvalue()


def write_doc(sections: list[Section]) -> bytes:
    with TemporaryDirectory() as directory:
        source = Path(directory, "prose.rtf")
        source.write_bytes(write_rtf(sections))
        profile = f"-env:UserInstallation={Path(directory).as_uri()}/profile"
        command = ["soffice", profile, "--headless", "--convert-to", "doc", source]
        subprocess.run(command, cwd=directory, check=True, capture_output=True)
        return source.with_suffix(".doc").read_bytes()


def write_msg(sections: list[Section]) -> bytes:
    """Return a version 4 compound file ([MS-CFB]) with a plain text body ([MS-OXMSG])."""
    body = "\r\n\r\n".join(iter_paragraphs(sections)).encode("utf-16-le")
    padded_body = body + bytes(-len(body) % _SECTOR_BYTES)
    # Sector 0 is the directory, and 1 an empty property table. The body and the FAT follow.
    fat_start = 2 + len(padded_body) // _SECTOR_BYTES
    fat_sectors = range(fat_start, fat_start + fat_start // (_SECTOR_BYTES // 4 - 1) + 1)
    fat = [_END_OF_CHAIN, _END_OF_CHAIN, *range(3, fat_start), _END_OF_CHAIN]
    fat += [_FAT_SECTOR] * len(fat_sectors)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        f"<16x5H6x9i{len(fat_sectors)}i",
        *(62, 4, 0xFFFE, 12, 6, 1, len(fat_sectors), 0, 0, _SECTOR_BYTES),
        *(_END_OF_CHAIN, 0, _END_OF_CHAIN, 0, *fat_sectors),
    )
    directory = b"".join([
        _pack_directory_entry("Root Entry", _ROOT, _END_OF_CHAIN, 0, child=1),
        _pack_directory_entry("__substg1.0_1000001F", _STREAM, 2, len(body), sibling=2),
        _pack_directory_entry("__properties_version1.0", _STREAM, 1, _SECTOR_BYTES),
    ])  # fmt: skip
    sectors = (part.ljust(_SECTOR_BYTES, b"\0") for part in (header.ljust(512, b"\xff"), directory))
    fat_bytes = struct.pack(f"<{len(fat)}i", *fat).ljust(len(fat_sectors) * _SECTOR_BYTES, b"\xff")
    return b"".join([*sectors, bytes(_SECTOR_BYTES), padded_body, fat_bytes])


def _pack_directory_entry(
    name: str, kind: int, start: int, size: int, sibling: int = _FREE, child: int = _FREE
) -> bytes:
    encoded_name = f"{name}\0".encode("utf-16-le")
    fields = encoded_name, len(encoded_name), kind, 1, _FREE, sibling, child, start, size
    return struct.pack("<64sHBB3i36xiQ", *fields)


WRITERS = {"prose.pdf": write_pdf, "prose.msg": write_msg}
if shutil.which("soffice"):
    WRITERS["prose.doc"] = write_doc
