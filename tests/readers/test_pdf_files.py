"""Scanned, locked and damaged files, and concurrent reading."""

import random
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from readers.pdf_builder import (
    IMAGE,
    PARTS,
    build_pdf,
    draw_paragraph,
    draw_text,
    read_document,
)

from textsum.errors import InputError

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize(("source", "path"), [("Ann's $1 scan.pdf",) * 2, ("-a.pdf", "./-a.pdf")])
def test_mostly_scanned_file_is_refused_with_a_quoted_command(source, path):
    with pytest.raises(InputError, match="2 of 3 pages") as error:
        read_document(build_pdf([draw_paragraph(700)], [IMAGE], [IMAGE]), source)
    command = shlex.split(str(error.value).partition("run OCR first: ")[2])
    assert command == ["ocrmypdf", "--skip-text", path, f"{path[:-4]}-ocr.pdf"]


def test_scan_with_a_stamp_on_each_page_is_refused():
    page = [IMAGE, draw_text("Scanned by the post room", 20)]
    with pytest.raises(InputError, match="ocrmypdf --redo-ocr"):
        read_document(build_pdf(page, page))


def test_notice_names_a_few_scanned_pages_but_not_blank_ones():
    texts = [[draw_paragraph(700, part)] for part in PARTS]
    document = read_document(build_pdf(*texts[:3], [IMAGE], [IMAGE], [], *texts[3:], [IMAGE]))
    [notice] = document.notices
    assert "pages 4-5, 10 have only images" in notice
    assert [block.anchors[0].page for block in document.body] == [1, 2, 3, 7, 8, 9]


def test_scan_with_a_text_layer_is_read():
    document = read_document(build_pdf([IMAGE, draw_paragraph(700)]))
    assert (len(document.body), document.notices) == (1, ())


def test_locked_file_is_refused():
    with pytest.raises(InputError, match="locked with a password"):
        read_document((FIXTURES / "locked.pdf").read_bytes())


def test_corrupted_bytes_raise_only_input_error():
    rng = random.Random(0)
    page = [
        draw_text("1 Pumps", 740, size=16),
        draw_paragraph(700),
        draw_text("AB A", 600, font="mapped"),
    ]
    original = build_pdf(page, [IMAGE], bookmarks=[("Pumps", 1, [])], glyphs=["א", "ב"])
    for _ in range(200):
        data = bytearray(original)
        for _ in range(4):
            data[rng.randrange(9, len(data))] = rng.choice(b"0123456789 -.()/\x00\xff")
        with suppress(InputError):
            read_document(bytes(data))


def test_threads_can_read_concurrently():
    data = (FIXTURES / "chromium.pdf").read_bytes()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_document, [data] * 12)) == [read_document(data)] * 12
