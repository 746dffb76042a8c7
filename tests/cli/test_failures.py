import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import COMMAND


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text("The pump failed. Crews fixed the pump.")
    Path("out.txt").write_text("old content")
    Path("blank.txt").write_text(" \n")
    Path("image.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    Path("empty").mkdir()


def get_directory_state():
    return Path("out.txt").read_text(), sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("name", ["missing.txt", "blank.txt", "image.png", "empty"])
@pytest.mark.parametrize("other_arguments", [[], ["good.txt"], ["good.txt", "--each"]])
def test_bad_input_is_one_line_and_leaves_the_output_file(run_cli, name, other_arguments):
    expected_state = get_directory_state()
    result = run_cli("summarize", name, *other_arguments, "-o", "out.txt")
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert name in result.err
    assert get_directory_state() == expected_state


def test_valid_files_still_reach_standard_output(run_cli):
    result = run_cli("sentences", "missing.txt", "good.txt")
    assert (result.status, result.out) == (1, "The pump failed.\nCrews fixed the pump.\n")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("summarize good.txt -k 0", "-k"),
        ("summarize good.txt -k 2 --ratio 0.5", "-k and --ratio"),
        ("summarize good.txt --words 9 --characters 90", "--words and --characters"),
        ("summarize good.txt --idf smooth", "--method cosine"),
        ("summarize good.txt --depth 2", "--group-by section"),
        ("summarize good.txt --language klingon", "en"),
        ("summarize good.txt --encoding morse", "morse"),
        ("summarize good.txt --output=", "-o is empty"),
        ("sumarize good.txt", "summarize?"),
    ],
)
def test_bad_usage_is_at_most_two_lines(run_cli, arguments, expected):
    result = run_cli(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert expected in result.err
    assert result.err.count("\n") <= 2 and "`" not in result.err


@pytest.mark.parametrize(
    "arguments",
    [
        *("out.txt", "./empty/../out.txt", "link.txt", "."),
        "good.txt --stopwords out.txt",
        "good.txt --max-tokens 9 --tokenizer out.txt",
    ],
)
def test_an_input_is_never_overwritten(run_cli, arguments):
    Path("link.txt").symlink_to("out.txt")
    result = run_cli("summarize", *arguments.split(), "-o", "out.txt")
    assert (result.status, Path("out.txt").read_text()) == (2, "old content")
    assert "is an input" in result.err


def test_the_file_behind_standard_input_is_never_overwritten():
    with Path("out.txt").open() as stdin:
        result = subprocess.run([*COMMAND, "tf", "-o", "out.txt"], stdin=stdin, capture_output=True)
    assert (result.returncode, Path("out.txt").read_text()) == (2, "old content")


def test_a_write_that_fails_midway_leaves_the_old_file():
    expected_state = get_directory_state()
    result = subprocess.run(
        [*COMMAND, "tf", "good.txt", "-o", "out.txt"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert get_directory_state() == expected_state


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["--help", "--version", "tf --help", "tf good.txt"])
def test_a_full_device_is_one_line(arguments):
    with Path("/dev/full").open("w") as stdout:
        result = subprocess.run(
            [*COMMAND, *arguments.split()],
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert result.stderr.startswith(b"textsum: standard output: cannot write")


def test_a_closed_pipe_exits_silently():
    Path("big.txt").write_text("".join(f"Line {number}\n" for number in range(100_000)))
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "tf", "big.txt"], **pipes) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_sigint_exits_silently():
    os.mkfifo("fifo.txt")
    child = subprocess.Popen([*COMMAND, "summarize", "fifo.txt"], stderr=subprocess.PIPE)
    with child, Path("fifo.txt").open("w"):  # returns once the command is reading
        child.send_signal(signal.SIGINT)
        assert (child.stderr.read(), child.wait()) == (b"", 130)
