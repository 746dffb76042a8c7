"""One report, saved in every format by real programs (see fixtures/rebuild.py)."""

import gzip
import io
import random
import socket
import zipfile
from contextlib import suppress

import pytest
from readers.readable import FIXTURES, build_zip, read_body, read_outline
from readers.test_pptx import build_pptx, build_shape, build_slide

from textsum.document import Role
from textsum.errors import InputError
from textsum.readers.registry import READERS

DOCUMENT_NAMES = [
    "report.md",
    *(f"pandoc.{suffix}" for suffix in ("docx", "epub", "html", "odt", "rtf", "rst", "tex")),
    *(f"libreoffice.{suffix}" for suffix in ("docx", "epub", "html", "pdf", "rtf", "doc")),
    "chromium.pdf",
    "chromium-columns.pdf",
]
CONVERSATION_NAMES = ["report.srt", "report.eml"]
INPUTS = {
    name: (FIXTURES / name).read_bytes()
    for name in (*DOCUMENT_NAMES, *CONVERSATION_NAMES, "formatting.odt", "formatting.doc")
} | {"deck.pptx": build_pptx(build_slide(build_shape("Log", "title"), build_shape("Pumps rust.")))}
SIGNATURES = [b"", b"%PDF-1.4\n", b"PK\3\4", b"WEBVTT\n\n", b"<html>", b"\xff\xfe", b"{\\rtf1"]
SIGNATURES += [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"\\documentclass", b".. note::", b"From: a\n"]


@pytest.mark.parametrize("name", DOCUMENT_NAMES)
def test_sentences_and_summary_match_plain_text(run_cli, sample_directory, name):
    for command in ("sentences", "summarize"):
        assert run_cli(command, FIXTURES / name) == (
            0,
            run_cli(command, sample_directory / "report.txt").out,
            "",
        )


@pytest.mark.parametrize("name", DOCUMENT_NAMES)
def test_title_and_headings_are_recognized(name):
    headings = ("Summary of events", "Causes", "Repairs", "Recommendations")
    assert [block for block in read_outline(INPUTS[name], name) if not block.endswith(".")] == [
        "TITLE: Report on the March failure of the Eastfield pumping station",
        *(f"HEADING: {heading}" for heading in headings),
    ]


@pytest.mark.parametrize("name", CONVERSATION_NAMES)
def test_body_sentences_of_subtitles_and_mail_match_plain_text(run_cli, sample_directory, name):
    actual, expected = (
        [line for line in run_cli("sentences", path).out.splitlines() if line.endswith(".")]
        for path in (FIXTURES / name, sample_directory / "report.txt")
    )
    assert actual == expected != []


@pytest.mark.parametrize("name", INPUTS)
def test_gzipped_and_piped_inputs_read_the_same_without_a_network(monkeypatch, name):
    expected = read_body(INPUTS[name], name)
    monkeypatch.setattr(socket, "socket", None)
    assert read_body(gzip.compress(INPUTS[name]), f"{name}.gz") == expected
    if name != "pandoc.rst":  # without a directive, it is indistinguishable from plain text
        assert read_body(INPUTS[name]) == expected


def corrupt_bytes(data, rng):
    corrupted = bytearray(data)
    for _ in range(rng.choice([1, 3, 30])):
        start = rng.randrange(len(corrupted) + 1)
        filler = rng.choice([rng.randbytes(4), b"", b"<", b"\n\n", corrupted[:start][-40:]])
        corrupted[start : start + rng.choice([len(filler), len(filler), 9, 900])] = filler
    return bytes(corrupted)


def overwrite_bytes(data, rng):
    """Keep the length of `data`, so that the offsets in a binary format stay valid."""
    corrupted = bytearray(data)
    for _ in range(rng.choice([3, 30, 100])):
        corrupted[rng.randrange(len(data))] = rng.choice([0, 0xFF, rng.randrange(256)])
    return bytes(corrupted)


def assert_read_or_refused(data, name, **options):
    with suppress(InputError):
        body = read_body(data, name, **options)
        assert isinstance(body, str) or all(block.role in Role for block in body)


@pytest.mark.parametrize("name", INPUTS)
def test_a_damaged_file_is_read_or_refused_silently(capfd, name):
    rng, data = random.Random(name), INPUTS[name]
    for _ in range(15):
        assert_read_or_refused(corrupt_bytes(data, rng), name)
        assert_read_or_refused(overwrite_bytes(data, rng), name)
        assert_read_or_refused(corrupt_bytes(gzip.compress(data), rng), name)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["pandoc.docx", "pandoc.epub", "pandoc.odt", "deck.pptx"])
def test_a_valid_archive_with_a_damaged_member_is_read_or_refused(name):
    rng = random.Random(name)
    with zipfile.ZipFile(io.BytesIO(INPUTS[name])) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    for member in [*members] * 4:
        assert_read_or_refused(
            build_zip(members | {member: corrupt_bytes(members[member], rng)}), name
        )


@pytest.mark.parametrize("input_format", ["auto", *READERS])
def test_arbitrary_bytes_are_read_or_refused_silently(capfd, input_format):
    rng = random.Random(input_format)
    for signature in SIGNATURES * 3:
        data = signature + rng.randbytes(rng.choice([1, 10, 300, 2000]))
        assert_read_or_refused(data, "-", input_format=input_format)
        assert_read_or_refused(data, "-", input_format=input_format, encoding="latin-1")
    assert capfd.readouterr() == ("", "")
