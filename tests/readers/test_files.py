import subprocess
import sys

import pytest
from readers.readable import FIXTURES, read_body, read_outline

import textsum
from textsum.errors import InputError, OptionError
from textsum.io import limits
from textsum.readers.files import ReadOptions, read_inputs


def test_plain_text_is_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_bytes(b"# Not a heading\r\n\r\n<p>Nor a tag.</p> \r\n")
    assert textsum.read(path) == (str(path), "# Not a heading\r\n\r\n<p>Nor a tag.</p> \r\n", ())


def test_plain_text_loads_no_other_reader(sample_directory):
    code = "import sys, textsum; textsum.read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", code, sample_directory / "spot.txt"], text=True
    )
    assert not {
        "lxml",
        "markdown_it",
        "pypdfium2",
        "selectolax",
        "gzip",
        "csv",
        "python_calamine",
    } & set(loaded.split())


@pytest.mark.parametrize("name", ["A.MD", "a.Markdown", "v1.2/a.b.md.GZ"])
def test_the_suffix_names_the_format_in_any_letter_case(name):
    assert read_outline("The *pump* failed.", name) == ["The pump failed."]


def test_the_option_overrides_the_suffix():
    assert read_body("*Pumps*", "a.md", input_format="text") == "*Pumps*"
    with pytest.raises(OptionError, match="choose from auto, text, "):
        read_body("Pumps", input_format="klingon")


def test_a_pdf_under_another_name_is_read_as_one():
    data = (FIXTURES / "libreoffice.pdf").read_bytes()
    assert read_body(data, "download.html") == read_body(data, "report.pdf")


@pytest.mark.parametrize(
    "text",
    [
        "Run `make` first.\n\n    It is indented.\n\n* An item\n",
        "#1 is the pump.\n#hashtag",
        "Changes\n\n    A new pump.\n\n# Older entries were removed.\n# Ask for the rest.\n",
        "# Copyright 2020\r\n#\r\n# All rights reserved.\r\n",
        "As root, run:\n\n# apt install pump\n\n    Then wait.\n",
        "<script>alert(1)</script> is text.",
        "Close it with </html> at the end.",
        "1\nThe first chapter.",
        "```\nOne fence alone.",
    ],
)
def test_standard_input_is_plain_without_a_firm_sign(text):
    assert read_body(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Pumps *rust*.\n\n```sh\nmake\n```\n",
        "<!-- saved -->\n<!DOCTYPE HTML><p>Pumps <i>rust</i>.",
        "<p>Pumps <i>rust</i>.</p>",
        "WEBVTT\n\n00:01.000 --> 00:02.000\nPumps rust.\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_is_markup_on_a_firm_sign(text, encoding):
    assert read_outline(text.encode(encoding))[0] == "Pumps rust."


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        *((f"a.{suffix}", b"", "holds no text") for suffix in ("txt", "pdf", "docx")),
        *((f"a.{suffix}", b" \r\n\n", "holds no text") for suffix in ("txt", "md", "htm", "srt")),
        ("a.txt", b"\xef\xbb\xbf", "holds no text"),
        *((f"a.{s}", b"Pumps rust.", "damaged") for s in ("pdf", "docx", "epub", "xlsx")),
        ("a.srt", b"Pumps rust.", "not valid SRT"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(run_cli, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    status, out, err = run_cli("summarize", tmp_path / name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"{tmp_path / name}: " in err
    assert cause in err


def test_a_missing_file_and_standard_input_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: no such file"):
        textsum.read(tmp_path / "gone.txt")
    with pytest.raises(InputError, match=r"^standard input: holds no text"):
        read_body("")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "<!DOCTYPE html><p>Pumps <i>rust</i>."),
        ("a.txt", "id\ttext\n1\tPumps rust.\n"),
        ("a.txt", '[{"text": "Pumps rust."}]'),
    ],
)
def test_a_firm_sign_overrides_the_text_suffix(name, text):
    assert read_outline(text, name) == ["Pumps rust."]


def test_markup_has_a_limit_on_tags(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TAG_COUNT", 50)
    for data in (b"<html>" + b"<p>a" * 50, (FIXTURES / "pandoc.docx").read_bytes()):
        with pytest.raises(InputError, match="million tags"):
            read_body(data)


def test_a_batch_keeps_its_order_whichever_stage_fails(tmp_path):
    contents = {
        "empty.txt": b"",
        "first.txt": b"The pump failed.",
        "binary.txt": bytes(range(256)) * 4,
        "blank.txt": b" \n",
        "second.md": b"The *valve* held.",
    }
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
    names = ["missing.txt", *contents]
    outcomes = read_inputs([str(tmp_path / name) for name in names], names, ReadOptions())
    missing, empty, first, binary, blank, second = outcomes
    assert str(missing) == "missing.txt: no such file or directory"
    assert (str(empty), str(blank)) == ("empty.txt: holds no text", "blank.txt: holds no text")
    assert str(binary).startswith("binary.txt: looks like binary data")
    assert (first.body, second.body[0].text) == ("The pump failed.", "The valve held.")
