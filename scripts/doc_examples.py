"""Runs the examples of the README and the docs, and writes their output back in place.

Usage: python scripts/doc_examples.py

A `console` block holds `$ ` commands, and a `pycon` block `>>> ` statements. A page's examples run
in order, in a temporary directory with the sample files. A failing example raises an exception.
"""

import doctest
import io
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SAMPLE_DIRECTORIES = ("sample_texts", "docs/examples")
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
EXAMPLE_BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def refresh_examples(markdown: str) -> str:
    """Return `markdown` with the current output of each example."""
    namespace = {}

    def run_block(match: re.Match) -> str:
        language, body = match.groups()
        lines = run_commands(body) if language == "console" else run_statements(body, namespace)
        return f"```{language}\n{''.join(lines)}```"

    with TemporaryDirectory() as working_directory, chdir(working_directory):
        for directory in SAMPLE_DIRECTORIES:
            shutil.copytree(ROOT / directory, directory)
        return EXAMPLE_BLOCK.sub(run_block, markdown)


def run_commands(block: str) -> Iterator[str]:
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        process = subprocess.run(
            command,
            shell=True,
            env=ENVIRONMENT,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        if status := process.returncode:
            raise RuntimeError(f"`{command}` exited with status {status}: {process.stdout}")
        yield f"$ {command}\n{process.stdout}"


def run_statements(block: str, namespace: dict) -> Iterator[str]:
    for example in doctest.DocTestParser().get_examples(block):
        with redirect_stdout(io.StringIO()) as output:
            exec(compile(example.source, "<example>", "single"), namespace)
        statement = example.source.rstrip().replace("\n", "\n... ")
        yield f">>> {statement}\n{output.getvalue()}"


def main() -> None:
    for path in PAGES:
        markdown = path.read_text("utf-8")
        if (refreshed := refresh_examples(markdown)) != markdown:
            path.write_text(refreshed, "utf-8")
            print(f"Updated {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
