import fcntl
import os
import pty
import struct
import subprocess
import sys
import termios
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from textsum.cli.app import run_command_line

COMMAND = [sys.executable, "-m", "textsum"]
SCRIPT = Path(sys.executable).with_name("textsum")


class CommandResult(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def sample_directory():
    return Path(__file__).parents[1] / "sample_texts"


@pytest.fixture
def run_cli():
    """Run a command line in this process, with its output piped."""

    def invoke(*arguments, stdin=""):
        with CliRunner().isolation(stdin) as (out, err, _):
            status = run_command_line(list(map(str, arguments)))
            sys.stderr.flush()
            return CommandResult(status, out.getvalue().decode(), err.getvalue().decode())

    return invoke


@pytest.fixture
def run_subprocess():
    """Run a command line in a subprocess."""

    def invoke(*arguments, stdin=b"", **environment):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        command_line = [*COMMAND, *map(str, arguments)]
        completed = subprocess.run(
            command_line, input=data, capture_output=True, env=os.environ | environment
        )
        return CommandResult(
            completed.returncode, completed.stdout.decode(), completed.stderr.decode()
        )

    return invoke


@pytest.fixture
def run_in_terminal():
    """Run a command line on a pseudo-terminal. `out` holds both output streams."""

    def invoke(*arguments, columns=80, **environment):
        master_fd, slave_fd = pty.openpty()
        fcntl.ioctl(slave_fd, termios.TIOCSWINSZ, struct.pack("4H", 40, columns, 0, 0))
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "NO_COLOR")}
        child = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            stdin=slave_fd,
            stdout=slave_fd,
            stderr=slave_fd,
            env=inherited | {"TERM": "xterm-256color"} | environment,
        )
        os.close(slave_fd)
        output = b""
        try:
            while chunk := os.read(master_fd, 1 << 16):
                output += chunk
        except OSError:  # Linux raises EIO once the child has closed the terminal
            pass
        os.close(master_fd)
        return CommandResult(child.wait(), output.decode().replace("\r\n", "\n"), "")

    return invoke
