"""The README, the docs and the help match the program. `make docs` regenerates their output."""

import gzip
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
import reference
from doc_examples import ENVIRONMENT, PAGES, ROOT, refresh_examples

FIXTURES = Path(__file__).parent / "readers/fixtures"
HELP_TEXTS = {name: reference.get_help(*name.split()) for name in ["", *reference.COMMANDS]}

parametrize_by_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
parametrize_by_command = pytest.mark.parametrize("name", HELP_TEXTS)


def read_without_code_blocks(page):
    return re.sub(r"^```.*?^```$", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def extract_anchors(page):
    headings = re.findall(r"^#+ (.*)", read_without_code_blocks(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@parametrize_by_page
def test_example_output_is_current(page):
    text = page.read_text("utf-8")
    assert text == refresh_examples(text), "run `make docs`, and read what changed"


def test_stale_output_is_replaced_and_a_failing_example_raises():
    page = "```console\n$ echo 1\n{}\n```\n\n```pycon\n>>> 1 + 1\n{}\n```\n"
    assert refresh_examples(page.format("old", "old")) == page.format(1, 2)
    with pytest.raises(RuntimeError, match="status 3"):
        refresh_examples("```console\n$ exit 3\n```")


@parametrize_by_page
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read_without_code_blocks(page))
    for relative_path, anchor in links:
        target = page.parent / relative_path if relative_path else page
        assert target.exists(), relative_path
        assert not anchor or anchor in extract_anchors(target)


def test_readme_lists_every_page():
    linked_paths = re.findall(
        r"^\| \[.*?\]\((docs/.*?)\)", read_without_code_blocks(ROOT / "README.md"), re.MULTILINE
    )
    assert {ROOT / name for name in linked_paths} == set(ROOT.glob("docs/*.md"))


def test_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.build_reference(), "run `make docs`"


@parametrize_by_command
def test_help_fits_60_lines_of_80_columns(name):
    lines = HELP_TEXTS[name].splitlines()
    assert len(lines) <= 60 and max(map(len, lines)) <= 80


def test_command_list_shows_each_description_on_one_line():
    for name in reference.COMMANDS:
        summary = HELP_TEXTS[name].split("\n\n")[1].strip()
        assert re.search(rf"^  {name} +{re.escape(summary)}$", HELP_TEXTS[""], re.MULTILINE)


@pytest.fixture
def help_example_directory(sample_directory, tmp_path, monkeypatch):
    """Change to a directory with every file that the help's examples name."""
    monkeypatch.chdir(tmp_path)
    for directory in (".", "reports", "notes", "archive"):
        shutil.copytree(sample_directory, directory, dirs_exist_ok=True)
    for name in ("draft", "final", "new", "lines", "corpus"):
        shutil.copy("article.txt", f"{name}.txt")
    shutil.copy(FIXTURES / "chromium.pdf", "paper.pdf")
    shutil.copy(FIXTURES / "pandoc.html", "page.html")
    shutil.copy(FIXTURES / "report.md", "notes.md")
    tickets = pd.read_csv(ROOT / "docs/examples/tickets.csv")
    tickets.rename(columns={"text": "body"}).to_csv("reviews.csv")
    tickets.to_parquet("news.parquet")
    tickets.assign(question=tickets["text"]).to_parquet("hits.parquet")
    for name in ("tickets", "news"):
        lines = tickets.to_json(orient="records", lines=True)
        Path(f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))


@parametrize_by_command
def test_help_examples_run(name, help_example_directory, run_cli):
    examples = re.findall(r"(?:cat (\S+) \| )?textsum (.*)", HELP_TEXTS[name].split("Examples:")[1])
    assert len(examples) >= 2
    for piped_path, command_line in examples:
        stdin = piped_path and Path(piped_path).read_bytes()
        status, _, stderr = run_cli(*shlex.split(command_line), stdin=stdin)
        assert (status, stderr) == (0, ""), command_line


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_documented_makefile_builds_summaries(sample_directory, tmp_path, run_cli):
    def run_make():
        environment = ENVIRONMENT | {"MAKEFLAGS": ""}
        return subprocess.run(["make"], cwd=tmp_path, env=environment, capture_output=True)

    recipe = re.search(r"```make\n(.*?)```", (ROOT / "docs/usage.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "Makefile").write_text(recipe[1])
    (tmp_path / "texts").mkdir()
    shutil.copy(sample_directory / "article.txt", tmp_path / "texts")
    assert run_make().returncode == 0
    summary = run_cli("summarize", sample_directory / "article.txt").out
    assert (tmp_path / "summaries/article.txt").read_text() == summary

    (tmp_path / "texts/empty.txt").touch()
    assert b"empty.txt: holds no text" in run_make().stderr
    assert [path.name for path in (tmp_path / "summaries").iterdir()] == ["article.txt"]
