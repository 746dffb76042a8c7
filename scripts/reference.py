"""Writes docs/reference.md from the help of every command.

Usage: python scripts/reference.py
"""

from pathlib import Path

import click
from click.testing import CliRunner

from textsum.cli.app import textsum

PAGE = Path(__file__).resolve().parents[1] / "docs/reference.md"
COMMANDS = textsum.list_commands(click.Context(textsum))
WIDTH = 78  # what Click uses of 80 columns


def get_help(*command: str) -> str:
    arguments = [*command, "--help"]
    return (
        CliRunner().invoke(textsum, arguments, terminal_width=WIDTH, catch_exceptions=False).output
    )


def build_reference() -> str:
    parts = [
        "# Command reference",
        "This is the output of `--help`. `make docs` writes the page.",
        " · ".join(f"[{name}](#{name})" for name in COMMANDS),
        f"```text\n{get_help()}```",
        *(f"## {name}\n\n```text\n{get_help(name)}```" for name in COMMANDS),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(build_reference(), "utf-8")
