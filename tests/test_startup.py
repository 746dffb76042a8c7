"""The entry points of the command, and the packages that it imports at start-up."""

import shutil
import subprocess
import sys

import pytest
from conftest import COMMAND, SCRIPT
from reference import COMMANDS

import textsum

SLOW_IMPORTS = {"budoux", "docutils", "lxml", "multiprocessing", "olefile", "pyarrow", "pypdfium2"}
SLOW_IMPORTS |= {"pyromark", "python_calamine", "rich", "rjieba", "scipy", "selectolax"}


def capture_stdout(*command):
    return subprocess.check_output(command, text=True)


def find_imported_packages(*command_lines):
    """Run `command_lines` in one new process with piped output, and return its packages."""
    code = f"""
import sys
from textsum.cli.app import run_command_line
assert not any([run_command_line(line) for line in {command_lines!r}])
print(*sys.modules)
"""
    modules = capture_stdout(sys.executable, "-c", code).splitlines()[-1].split()
    return {name.partition(".")[0] for name in modules}


def test_help_does_not_import_numpy():
    packages = find_imported_packages(
        ["--help"], ["--version"], *([name, "--help"] for name in COMMANDS)
    )
    assert "click" in packages and not packages & {"numpy", *SLOW_IMPORTS}


def test_a_piped_english_summary_imports_no_slow_package_but_numpy(sample_directory):
    packages = find_imported_packages(
        *(["summarize", str(path)] for path in sample_directory.glob("*.txt"))
    )
    assert "numpy" in packages and not packages & SLOW_IMPORTS


def test_lsa_of_a_long_text_does_not_import_scipy(tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("".join(f"Pump p{index} feeds tank t{index % 30}.\n" for index in range(300)))
    assert "scipy" not in find_imported_packages(["summarize", str(path), "--method", "lsa"])


def test_exit_skips_finalization_but_not_exit_handlers(monkeypatch):
    code = """
import atexit, os, textsum.__main__ as entry_point
class Finalized:
    def __del__(self, write=os.write):
        write(1, b"finalized")
def run_command_line():
    atexit.register(print, "handled")
    return 3
instance, entry_point.run_command_line = Finalized(), run_command_line
entry_point.main()
"""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (3, b"handled\n", b"")


@pytest.mark.parametrize("command", [[SCRIPT], COMMAND], ids=["script", "module"])
def test_version(command):
    assert capture_stdout(*command, "--version") == f"textsum {textsum.__version__}\n"


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("partial_command", "expected"),
    [
        ("s", "summarize sentences search"),
        ("summarize --me", "--method"),
        ("summarize --method lex", "lexrank"),
    ],
)
def test_bash_completion(partial_command, expected):
    script = f"""
        eval "$(_TEXTSUM_COMPLETE=bash_source "$0")"
        COMP_WORDS=(textsum {partial_command}) COMP_CWORD={len(partial_command.split())}
        _textsum_completion "$0"
        echo "${{COMPREPLY[*]}}"
    """
    assert capture_stdout("bash", "-c", script, SCRIPT) == f"{expected}\n"
