"""Output formats through the command, in a pipe or a file."""

import csv
import gzip
import io
import json
from html.parser import HTMLParser

import pytest

TABLE_COMMANDS = [
    "summarize --all", "sentences", "keywords", "search tide", "bow", "tf", "idf", "tfidf",
    "ppmi --top 5", "cosine --top 5", "jaccard --top 5", "euclidean --top 5",
]  # fmt: skip


class ParsedPage(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.links, self.ids = [], "", [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        self.text += data


def test_a_pipe_gets_bare_sentences_in_document_order(run_subprocess, article):
    result = run_subprocess("summarize", article, "-k", 4)
    lines = article.read_text().splitlines()
    indices = [lines.index(line) for line in result.out.splitlines()]
    assert (result.status, result.err, len(indices)) == (0, "", 4)
    assert indices == sorted(indices)
    assert run_subprocess("summarize", "-k", 4, stdin=article.read_bytes()) == result


@pytest.mark.parametrize("command", TABLE_COMMANDS)
def test_every_format_holds_the_same_rows(run_cli, article, command):
    def run(format_name):
        return run_cli(*command.split(), article, "--jobs", 1, "--format", format_name).out

    rows = json.loads(run("json"))
    assert rows and list(map(json.loads, run("jsonl").splitlines())) == rows
    cells = [[v if isinstance(v, str) else json.dumps(v) for v in row.values()] for row in rows]
    for format_name, delimiter in (("csv", ","), ("tsv", "\t")):
        parsed = csv.reader(io.StringIO(run(format_name)), delimiter=delimiter)
        assert list(parsed) == [list(rows[0]), *cells]
    assert len(run("markdown").splitlines()) == 2 + len(rows)


@pytest.mark.parametrize(
    ("name", "format_name"),
    [("x.md", "markdown"), ("x.JSONL", "jsonl"), ("x.tsv.gz", "tsv"), ("x.gz", "plain")],
)
def test_the_suffix_selects_the_format(run_cli, article, tmp_path, name, format_name):
    assert run_cli("summarize", article, "-o", tmp_path / name) == (0, "", "")
    data = (tmp_path / name).read_bytes()
    text = (gzip.decompress(data) if name.endswith(".gz") else data).decode()
    assert text == run_cli("summarize", article, "--format", format_name).out


@pytest.mark.parametrize("name", ["x.docx", "x.PDF", "x.xlsx.gz", "x.parquet", "x.html", "x.zip"])
def test_a_suffix_of_an_unwritten_format_needs_an_explicit_format(run_cli, article, tmp_path, name):
    result = run_cli("tf", article, "-o", tmp_path / name)
    assert (result.status, result.err.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert run_cli("tf", article, "-o", tmp_path / name, "--format", "plain").status == 0


def test_tsv_parses_and_guards_formulas_but_plain_does_not(run_cli):
    text = '"Stop the pump\n=SUM(A1)\n'
    tsv = run_cli("sentences", "--unit", "line", "--format", "tsv", stdin=text).out
    rows = csv.DictReader(io.StringIO(tsv), delimiter="\t")
    assert [row["text"] for row in rows] == ['"Stop the pump', "'=SUM(A1)"]
    assert run_cli("sentences", "--unit", "line", stdin=text).out == text


def test_output_is_utf8_under_any_locale(run_subprocess):
    result = run_subprocess("summarize", stdin="水泵坏了。", LC_ALL="C", PYTHONIOENCODING="cp1252")
    assert result == (0, "水泵坏了。\n", "")


def test_html_holds_the_whole_text_escaped_and_loads_nothing(run_cli, article, tmp_path):
    source = tmp_path / "<img src=x>.txt"
    source.write_text(article.read_text() + "Beware of <script>alert(1)</script> & such.\n")
    assert run_cli("summarize", source, "--explain", "-o", tmp_path / "out.HTML").status == 0
    page = ParsedPage((tmp_path / "out.HTML").read_text())
    assert all(line in page.text for line in source.read_text().splitlines())
    assert page.tags.count("mark") == page.tags.count("li") == 3
    assert not {"script", "img", "link"} & set(page.tags)


@pytest.mark.parametrize("options", [["--order", "score"], ["--each"], ["--group-by", "section"]])
def test_each_html_link_has_one_target(run_cli, documents, options):
    page = ParsedPage(run_cli("summarize", "book.md", *options, "--format", "html").out)
    assert page.links and len(set(page.ids)) == len(page.ids)
    assert sorted(page.links) == sorted(f"#{target}" for target in page.ids)
