import os

import pytest

import textsum
from textsum.readers.directories import list_directory


def write_files(directory, contents):
    for name, content in contents.items():
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).write_bytes(content)


@pytest.fixture
def mixed_directory(tmp_path):
    contents = {
        "a.txt": b"Pumps rust.",
        "b.csv": b"id,text\n1,Valves leak.\n",
        "logo.png": b"\x89PNG",
        "map.PNG": b"\x89PNG",
        "prices.csv": b"id,price\n1,2\n",
        "pump.1": b".TH PUMP 1\n.SH NAME\npump\n",
    }
    write_files(tmp_path, contents)
    return tmp_path


def test_files_are_listed_in_natural_order(tmp_path):
    expected = ["a/z.PDF", "a-b.md", "Apache-2.0", "chapter-2.txt", "Chapter-10.txt.zst", "README"]
    hidden = [".hidden.txt", ".git/a.txt", "~$lock.docx"]
    write_files(tmp_path, dict.fromkeys([*expected, *hidden, "app.js"], b"Pumps rust."))
    (tmp_path / "program").write_bytes(b"\x7fELF\0\0")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    (tmp_path / "broken.txt").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe.txt")
    assert list_directory(str(tmp_path)) == (
        [f"{tmp_path}/{name}" for name in expected],
        [f"{tmp_path}/app.js", f"{tmp_path}/program"],
    )


@pytest.mark.parametrize("arguments", [["sentences"], ["summarize"], ["summarize", "--each"]])
def test_one_notice_counts_the_skipped_files(run_cli, mixed_directory, arguments):
    status, out, err = run_cli(*arguments, mixed_directory)
    assert status == 0 and "Pumps rust." in out and "Valves leak." in out
    assert err == (
        f"textsum: {mixed_directory}: skipped 4 unsupported files "
        "(2 .png, 1 .csv, 1 without a suffix); name a file to see why\n"
    )


def test_the_messages_of_a_maildir_are_listed(tmp_path):
    write_files(tmp_path, {"new/1800000000.M1P2.host": b"From: ann@example.org\n"})
    assert list_directory(str(tmp_path)) == ([f"{tmp_path}/new/1800000000.M1P2.host"], [])


def test_a_damaged_file_is_an_error_and_no_skip(run_cli, mixed_directory):
    (mixed_directory / "c.pdf").write_bytes(b"%PDF-1.4")
    status, out, err = run_cli("sentences", mixed_directory)
    assert status == 1 and "Pumps rust." in out and "c.pdf: " in err and "skipped 4" in err


@pytest.mark.parametrize("arguments", [["sentences"], ["summarize", "--each"]])
@pytest.mark.parametrize("contents", [{}, {"a.png": b""}, {"a.csv": b"id,price\n1,2\n"}], ids=str)
def test_a_directory_without_documents_is_an_error(run_cli, tmp_path, contents, arguments):
    write_files(tmp_path, contents)
    status, out, err = run_cli(*arguments, tmp_path)
    assert (status, out, err.count("\n")) == (1, "", 1)
    with pytest.raises(textsum.InputError, match=r"no readable files|skipped 1"):
        textsum.read(tmp_path)


def test_python_results_carry_the_notices(mixed_directory):
    (mixed_directory / "c.pdf").write_bytes(b"%PDF-1.4")
    documents = textsum.read(mixed_directory)
    summary = textsum.summarize(documents, method="lead")
    assert str(summary) == "Pumps rust.\nValves leak."
    damaged, skipped = summary.notices
    assert "c.pdf: " in damaged and "skipped 4 unsupported files" in skipped
