"""Output on a pseudo-terminal."""

import re
from pathlib import Path

import pytest

MARKUP_AND_CONTROLS = "=SUM(A1) is [bold]x[/y] :smile: \x1b]0;title\x07 \u202e<b>here</b>"


def strip_styles(screen):
    return re.sub(r"\x1b\[[\d;]*m", "", screen)


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"sentences --format {name}" for name in ("table", "plain", "jsonl", "tsv", "markdown")),
        "summarize --each --ratio 1",
        "summarize --each --ratio 1 --format plain",
    ],
)
def test_text_and_file_names_emit_no_control_characters(run_in_terminal, tmp_path, arguments):
    path = tmp_path / "a\x1b[2Jb.txt"
    path.write_text(MARKUP_AND_CONTROLS + "\n" + "The pump failed in the storm. " * 30)
    screen = run_in_terminal(*arguments.split(), path, "--unit", "line", columns=120).out
    assert "[bold]x[/y] :smile:" in screen.replace("\\", "")
    assert not re.search("[\x1b\x07\u202e]", strip_styles(screen.replace("\r\x1b[K", "")))


@pytest.mark.parametrize("options", [[], ["--each"]])
@pytest.mark.parametrize("columns", [60, 80, 160])
def test_a_summary_fits_the_width_and_loses_no_word(
    run_in_terminal, run_cli, article, columns, options
):
    screen = strip_styles(run_in_terminal("summarize", article, *options, columns=columns).out)
    assert max(map(len, screen.splitlines())) <= columns
    assert set(run_cli("summarize", article).out.split()) <= set(screen.split())


@pytest.mark.parametrize("command", ["summarize", "summarize --each", "keywords", "cosine"])
def test_a_path_wraps_between_its_components(run_in_terminal, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    components = ["engineering", "maintenance", "inspections", "hydraulics", "correspondence"]
    directory = Path(*components)
    directory.mkdir(parents=True)
    for name in ("january", "february"):
        (directory / f"{name}.txt").write_text(f"The {name} pump failed. Crews fixed the pump.")
    screen = strip_styles(run_in_terminal(*command.split(), directory, columns=60).out)
    counts = {screen.count(part) for part in components}
    assert counts == {screen.count("january.txt") + screen.count("february.txt")} != {0}


def test_a_long_table_shows_its_first_rows_and_names_its_source_once(run_in_terminal, tmp_path):
    path = tmp_path / "lines.txt"
    path.write_text("".join(f"Line {number}\n" for number in range(500)))
    screen = run_in_terminal("sentences", path, columns=160).out
    assert "First 100 of 500 rows" in screen and screen.count("lines.txt") == 1


def test_similarities_have_bars_and_distances_have_none(run_in_terminal, article):
    assert "█" in run_in_terminal("cosine", article, "--top", 3).out
    result = run_in_terminal("euclidean", article, "--top", 3)
    assert result.status == 0 and "█" not in result.out


def test_no_color_disables_colors(run_in_terminal, article):
    color = re.compile(r"\x1b\[(?:\d+;)*3\d")
    assert color.search(run_in_terminal("summarize", article).out)
    assert not color.search(run_in_terminal("summarize", article, NO_COLOR="1").out)
    assert not color.search(run_in_terminal("summarize", "missing.txt", NO_COLOR="1").out)


def test_without_files_a_terminal_gets_the_help(run_in_terminal):
    assert "Usage: textsum summarize" in run_in_terminal("summarize").out
