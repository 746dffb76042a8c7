import io
import os
import pty
import select
import subprocess
from types import SimpleNamespace

import pytest
from conftest import COMMAND

from textsum.cli import progress


def capture_progress(monkeypatch, count, total, is_terminal=True):
    """Return what standard error gets if each record takes half a second."""
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("sys.stderr", screen)
    clock = (tick / 2 for tick in range(count + 1))
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=clock.__next__))
    assert list(progress.track_records(range(count), lambda: total)) == list(range(count))
    return screen.getvalue()


def test_shows_rate_and_time_left(monkeypatch):
    assert "10 records, 2 a second, 1:05 left" in capture_progress(monkeypatch, 10, 140)


def test_a_pipe_of_unknown_length_has_a_rate_only(monkeypatch):
    screen = capture_progress(monkeypatch, 10, None)
    assert "10 records, 2 a second" in screen and "left" not in screen


@pytest.mark.parametrize(("count", "is_terminal"), [(1, True), (10, False)])
def test_silent_for_short_work_or_without_a_terminal(monkeypatch, count, is_terminal):
    assert capture_progress(monkeypatch, count, 10, is_terminal) == ""


def test_a_slow_run_shows_a_spinner_and_then_its_result():
    controller, device = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, "summarize"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=device,
        env=os.environ | {"TERM": "xterm"},
    ) as child:
        os.close(device)
        screen = b""
        while b"Working" not in screen:
            assert select.select([controller], [], [], 60)[0]
            screen += os.read(controller, 1024)
        assert child.communicate(b"The pump failed.")[0] == b"The pump failed.\n"
    os.close(controller)
