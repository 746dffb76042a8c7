"""Runs the benchmarks and writes their output to docs/measurements.md.

Usage: python benchmarks/measurements.py DATA [--only SECTION]...
       python benchmarks/measurements.py --only SECTION --from-file OUTPUT
       python benchmarks/measurements.py

The text around the results is in measurements.toml. Without arguments, only that is rewritten.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

ROOT = Path(__file__).resolve().parents[1]
PAGE_PATH = ROOT / "docs/measurements.md"
TEMPLATE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
SECTIONS = TEMPLATE["sections"]
MAX_EXPANDED_LINES = 45

_RESULT = re.compile(r"<!-- result: (\S+) -->\n(.*?)\n<!-- end -->", re.DOTALL)


def run_benchmark(section: dict, data: Path) -> str:
    """Return the benchmark's output, echoing it as it comes."""
    arguments = [word.replace("DATA", str(data.resolve())) for word in section["command"].split()]
    with TemporaryDirectory() as directory:
        environment = dict(os.environ)
        if section.get("writes_weights"):  # it gets a copy, so that the shipped weights stay
            shutil.copytree(ROOT / "src/textsum", Path(directory, "textsum"))
            environment["PYTHONPATH"] = directory
        command, lines = [sys.executable, *arguments], []
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            for line in process.stdout:
                print(line, end="", flush=True)
                lines.append(line)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, section["command"])
    return "".join(lines)


def describe_machine() -> str:
    processor = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return (
        f"{os.process_cpu_count()} cores of {processor[1] if processor else platform.machine()}, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def format_result(output: str) -> str:
    output = output.strip()
    if output.count("\n") >= MAX_EXPANDED_LINES:
        output = f"<details><summary>Results</summary>\n\n{output}\n\n</details>"
    return f"\n{output}\n\nMeasured on {describe_machine()}.\n"


def write_page(new_results: dict[str, str]) -> None:
    """Sections that are not in `new_results` keep the results that the page has."""
    page = PAGE_PATH.read_text("utf-8") if PAGE_PATH.exists() else ""
    results = dict(_RESULT.findall(page)) | new_results
    parts = [TEMPLATE["introduction"]]
    for name, section in SECTIONS.items():
        parts += [
            f"## {section['title']}\n\n`python {section['command']}`\n\n{section['method']}",
            f"<!-- result: {name} -->\n{results.get(name, 'Not measured.')}\n<!-- end -->\n",
        ]
    PAGE_PATH.write_text("\n".join([*parts, TEMPLATE["credits"]]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--only", action="append", choices=SECTIONS, default=[])
    parser.add_argument("--from-file", type=Path, help="saved output from this machine")
    options = parser.parse_args()
    if options.from_file:
        if len(options.only) != 1:
            parser.error("--from-file needs exactly one --only")
        write_page({options.only[0]: format_result(options.from_file.read_text("utf-8"))})
    elif options.data:
        update_sections(options.only or list(SECTIONS), options.data)
    elif options.only:
        parser.error("--only needs DATA or --from-file")
    else:
        write_page({})


def update_sections(names: list[str], data: Path) -> None:
    failed_names = []
    for name in names:
        try:
            write_page({name: format_result(run_benchmark(SECTIONS[name], data))})
        except subprocess.CalledProcessError:
            failed_names.append(name)
    if failed_names:
        sys.exit(f"these benchmarks failed, and their sections are unchanged: {failed_names}")


if __name__ == "__main__":
    main()
