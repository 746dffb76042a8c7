import json
import shutil
from pathlib import Path

import pytest

LOCATION_COLUMNS = ["page", "line", "time", "speaker", "section"]
BY_SECTION = ["--group-by", "section", "-k", 1, "--method", "lead"]
PUMP = "The main pump drains the basin every night."
GATES = "The lock gates open two hours before high tide."

pytestmark = pytest.mark.usefixtures("documents")


@pytest.mark.parametrize("command", ["summarize", "sentences", "search pump"])
def test_location_columns_are_appended_only_on_request(run_cli, command):
    arguments = [*command.split(), "meeting.vtt"]
    row = json.loads(run_cli(*arguments, "--format", "json").out)[0]
    located_row = json.loads(run_cli(*arguments, "--locations", "--format", "json").out)[0]
    assert list(located_row) == [*row, *LOCATION_COLUMNS]
    assert [located_row[name] for name in ("page", "time", "speaker")] == [None, 845.5, "Ann Oru"]
    assert run_cli(*arguments, "--locations").out.splitlines()[0].split("\t") == list(located_row)


@pytest.mark.parametrize("command", ["summarize", "sentences", "search gates"])
@pytest.mark.parametrize("format_name", ["table", "markdown"])
def test_formats_for_people_show_a_short_location(run_cli, command, format_name):
    arguments = [*command.split(), "--format", format_name]
    assert "1:02:05 Ben Eze" in run_cli(*arguments, "meeting.vtt").out
    assert ", Harbour Handbook" not in run_cli(*arguments, "book.md").out
    assert ", Harbour Handbook" in run_cli(*arguments, "book.md", "--locations").out


def test_plain_lines_start_with_their_source_and_group(run_cli):
    assert run_cli("summarize", "book.md", *BY_SECTION).out == f"Pumps\t{PUMP}\nGates\t{GATES}\n"
    assert run_cli("summarize", "book.md", "--each", *BY_SECTION).out == (
        f"book.md\tPumps\t{PUMP}\nbook.md\tGates\t{GATES}\n"
    )
    assert run_cli("summarize", "book.md", "meeting.vtt", "--each", *BY_SECTION[2:]).out == (
        f"book.md\t{PUMP}\nmeeting.vtt\tAnn Oru: We will replace the main pump in March.\n"
    )


def test_a_tab_in_a_file_name_adds_no_column(run_cli):
    Path("a\tb.txt").write_text(PUMP)
    assert run_cli("summarize", "a\tb.txt", "--each").out == f"a b.txt\t{PUMP}\n"


def test_a_markdown_summary_is_a_list(run_cli):
    assert run_cli("summarize", "book.md", *BY_SECTION[2:], "--format", "markdown").out == (
        f"# Harbour Handbook\n\n- {PUMP} *(line 5)*\n"
    )


def test_a_group_is_a_heading_above_its_sentences(run_cli):
    def run(format_name):
        return run_cli("summarize", "book.md", *BY_SECTION, "--format", format_name).out

    assert run("markdown") == (
        "# Harbour Handbook\n\n"
        f"## Pumps\n\n- {PUMP} *(line 5)*\n\n## Gates\n\n- {GATES} *(line 10)*\n"
    )
    assert f"Pumps\n• {PUMP}  line 5\n\nGates\n• {GATES}  line 10\n" in run("table")
    html = run("html")
    positions = [html.index(part) for part in (">Pumps</h2>", PUMP, "line 5", ">Gates</h2>", GATES)]
    assert positions == sorted(positions)


def test_the_sections_of_several_files_nest_below_their_sources(run_cli):
    shutil.copy("book.md", "copy.md")
    markdown = run_cli("summarize", "book.md", "copy.md", *BY_SECTION, "--format", "markdown").out
    assert [line for line in markdown.splitlines() if line.startswith("##")] == [
        *("## book.md", "### Pumps", "### Gates"),
        *("## copy.md", "### Pumps", "### Gates"),
    ]


def test_a_joint_summary_names_the_source_of_each_sentence(run_cli):
    markdown = run_cli(
        "summarize", "book.md", "meeting.vtt", "--ratio", 1, "--format", "markdown"
    ).out
    assert "*(book.md, line 5)*" in markdown and "*(meeting.vtt, 14:05 Ann Oru)*" in markdown


def test_grouped_keywords_are_lists_below_headings(run_cli):
    arguments = ["keywords", "book.md", "--group-by", "section", "--top", 2, "--max-words", 1]
    rows = json.loads(run_cli(*arguments, "--format", "json").out)
    a, b, c, d = (row["keyword"] for row in rows)
    assert [row["document"] for row in rows] == ["Pumps", "Pumps", "Gates", "Gates"]
    assert run_cli(*arguments, "--format", "markdown").out == (
        f"# Keywords\n\n## Pumps\n\n- {a}\n- {b}\n\n## Gates\n\n- {c}\n- {d}\n"
    )
    assert (
        f"Pumps\n  {a}, {b}\n\nGates\n  {c}, {d}\n" in run_cli(*arguments, "--format", "table").out
    )
