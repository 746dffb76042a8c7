import os
import signal
import subprocess
import sys
from compression import bz2, gzip, lzma, zstd
from pathlib import Path

import pytest
from conftest import COMMAND

from textsum.errors import OutputError
from textsum.io.sink import Sink

SENTENCE = "The pump failed.\n"


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.txt").write_text(SENTENCE)


def list_names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize(
    ("suffix", "module"), [(".gz", gzip), (".ZST", zstd), (".xz", lzma), (".bz2", bz2)]
)
def test_compression_round_trips_and_is_reproducible(suffix, module, monkeypatch):
    Sink(f"a.CSV{suffix}").write([b"one,", b"two\n"])
    monkeypatch.setattr("time.time", lambda: 1e9)
    sink = Sink(f"b.CSV{suffix}")
    sink.write([b"one,two\n"])
    assert sink.suffix == ".csv"
    assert module.decompress(Path(f"a.CSV{suffix}").read_bytes()) == b"one,two\n"
    assert Path(f"a.CSV{suffix}").read_bytes() == Path(f"b.CSV{suffix}").read_bytes()


def test_a_failing_producer_leaves_the_old_content():
    def generate_chunks():
        yield b"new"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Sink("in.txt").write(generate_chunks())
    assert (Path("in.txt").read_text(), list_names()) == (SENTENCE, ["in.txt"])


def test_replacing_keeps_a_symlink_and_the_mode():
    Path("in.txt").chmod(0o600)
    Path("link").symlink_to("in.txt")
    Sink("link").write([b"new"])
    assert Path("link").is_symlink()
    assert (Path("in.txt").read_text(), Path("in.txt").stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize("name", ["absent/out", ".", "new/", "in.txt/out", "loop", "/dev/fd/987"])
def test_an_unwritable_path_fails_on_construction(name):
    Path("loop").symlink_to("loop")
    with pytest.raises(OutputError, match=name):
        Sink(name)


@pytest.mark.parametrize("mode", ["a", "w"])
@pytest.mark.parametrize(
    "name", ["/dev/stdout", "/dev/stderr", "/dev/fd/1", "/proc/self/fd/{log}", "link"]
)
def test_a_descriptor_path_writes_at_the_descriptors_offset(name, mode):
    Path("link").symlink_to("/dev/stdout")
    with Path("log").open(mode) as log:
        print("before", file=log, flush=True)
        arguments = ["summarize", "in.txt", "-o", name.format(log=log.fileno())]
        subprocess.run(
            [*COMMAND, *arguments], stdout=log, stderr=log, pass_fds=[log.fileno()], check=True
        )
        print("after", file=log)
    assert Path("log").read_text() == f"before\n{SENTENCE}after\n"


def start_blocked_write(**options):
    """Start a run that holds its temporary file open until its standard input is closed."""
    code = """
import select, sys, textsum.__main__ as entry_point
from textsum.cli import output
def render_table(*arguments, **options):
    print(flush=True)
    # A signal that arrives just before a blocking call is handled only when the call returns.
    while not select.select([0], [], [], 0.05)[0]:
        pass
    yield sys.stdin.read()
output.render_table = render_table
entry_point.main()
"""
    command = [sys.executable, "-c", code, "tf", "in.txt", "-o", "out.csv"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    child = subprocess.Popen(command, **pipes, **options)
    child.stdout.readline()
    assert len(list_names()) == 2
    return child


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_during_the_write_leaves_no_temporary_file(number):
    with start_blocked_write(preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as child:
        child.send_signal(number)
        assert (child.stderr.read(), child.wait()) == (b"", 128 + number)
    assert list_names() == ["in.txt"]


def test_sighup_stays_ignored_under_nohup():
    child = start_blocked_write(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    os.kill(child.pid, signal.SIGHUP)
    child.communicate(b"done")
    assert (child.returncode, Path("out.csv").read_text()) == (0, "done")
