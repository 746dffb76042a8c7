"""Runs commands on a pseudo-terminal and saves the screen as docs/terminal.svg.

Usage: python scripts/picture.py
"""

import io
import os
import pty
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

ROOT = Path(__file__).resolve().parents[1]
COLUMNS = 88
COMMANDS = [
    "textsum summarize article.txt -k 2",
    "textsum summarize report.txt --group-by section -k 1",
    "textsum keywords report.txt --top 4",
]


def capture_screen(command: str) -> str:
    controller, device = pty.openpty()
    child = subprocess.Popen(
        [sys.executable, "-m", *shlex.split(command)],
        cwd=ROOT / "sample_texts",
        stdout=device,
        env={"TERM": "xterm-256color", "COLUMNS": str(COLUMNS)},
    )
    os.close(device)
    output = b""
    with suppress(OSError):  # EIO: the child has closed the terminal
        while chunk := os.read(controller, 1 << 16):
            output += chunk
    os.close(controller)
    if child.wait():
        sys.exit(f"failed: {command}")
    return output.decode().replace("\r\n", "\n").rstrip("\n")


def render_picture() -> str:
    console = Console(file=io.StringIO(), record=True, width=COLUMNS)
    runs = [
        Text.assemble(
            ("$ ", "green"), (command, "bold"), "\n", Text.from_ansi(capture_screen(command))
        )
        for command in COMMANDS
    ]
    console.print(Text("\n\n").join(runs))
    svg = console.export_svg(title="textsum", unique_id="terminal")
    # Rich links to a web font, which the picture should not fetch.
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("<text ", '<text xml:space="preserve" ')  # else some viewers drop indents
    return svg.replace("Fira Code,", "Menlo, Consolas, DejaVu Sans Mono,")


if __name__ == "__main__":
    (ROOT / "docs/terminal.svg").write_text(render_picture(), "utf-8")
