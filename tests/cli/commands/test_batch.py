import csv
import gzip
import io
import json
import re
import resource
import subprocess
from compression import bz2, lzma, zstd

import pytest
from conftest import COMMAND
from corpus_samples import (
    FERRY,
    FIRST_SENTENCES,
    LEAD_OPTIONS,
    PUMP,
    build_chunked_corpus,
    build_jsonl_corpus,
    format_jsonl,
    parse_jsonl,
)

import textsum


@pytest.mark.parametrize(
    "options",
    [{}, {"k": 2, "order": "score"}, {"words": 30}, {"ratio": 0.5, "method": "lexrank"}],
    ids=str,
)
def test_each_summary_is_that_of_summarize(run_cli, sample_directory, options):
    texts = [path.read_text() for path in sorted(sample_directory.glob("*.txt"))] + [
        PUMP,
        "水泵坏了。",
    ]
    flags = [
        f"-k{value}" if name == "k" else f"--{name}={value}" for name, value in options.items()
    ]
    status, out, err = run_cli("batch", *flags, stdin=build_jsonl_corpus(texts))
    assert (status, err) == (0, "")
    assert parse_jsonl(out) == [
        {"id": number, "text": text, "summary": str(textsum.summarize(text, **options))}
        for number, text in enumerate(texts)
    ]


def test_texts_may_be_markup(run_cli):
    records = format_jsonl(
        [{"body": f"```\ncode here\n```\n\n**{FIRST_SENTENCES[PUMP]}**"}, {"body": "---"}]
    )
    status, out, err = run_cli(
        "batch", "--field", "body", "--input-format", "markdown", stdin=records
    )
    assert [record["summary"] for record in parse_jsonl(out)] == [FIRST_SENTENCES[PUMP], None]
    assert status == 1 and "line 2: " in err


def test_character_references_in_html_texts_are_decoded_once(run_cli):
    records = format_jsonl([{"text": "<p>Close each &lt;div&gt; with care.</p>"}])
    _, out, _ = run_cli("batch", "--input-format", "html", stdin=records)
    assert parse_jsonl(out)[0]["summary"] == "Close each <div> with care."


def test_output_is_utf_8_in_any_locale(run_subprocess):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run_subprocess("batch", stdin="id,text\n1,水泵坏了。\n", **locale)
    assert result == (0, "id,text,summary\n1,水泵坏了。,水泵坏了。\n", "")


@pytest.mark.parametrize(
    "corpus", [format_jsonl([{"text": PUMP, "summary": "Mine"}]), f"text,Summary\n{PUMP},Mine\n"]
)
def test_an_existing_summary_is_refused_unless_the_new_one_is_renamed(run_cli, corpus):
    status, out, err = run_cli("batch", stdin=corpus)
    assert (status, out) == (1, "") and "--summary-field" in err
    status, out, _ = run_cli(
        "batch", *LEAD_OPTIONS, "--summary-field", "gist", "--format", "json", stdin=corpus
    )
    assert status == 0 and list(json.loads(out)[0].values()) == [
        PUMP,
        "Mine",
        FIRST_SENTENCES[PUMP],
    ]


@pytest.mark.parametrize("name", ["jsonl", "json", "csv"])
def test_a_later_summary_is_reported_and_kept(run_cli, name):
    corpus = format_jsonl([{"text": PUMP}, {"text": PUMP, "summary": "Mine"}])
    status, out, err = run_cli("batch", *LEAD_OPTIONS, "--format", name, stdin=corpus)
    assert status == 1 and "line 2: " in err
    assert re.findall(r"Mine|Monday\.(?! Crews)", out) == ["Monday.", "Mine"]


@pytest.mark.parametrize(("name", "guard"), [("csv", "'"), ("tsv", "'"), ("plain", "")])
def test_a_summary_is_no_formula_and_other_fields_are_untouched(run_cli, name, guard):
    out = run_cli("batch", "--format", name, stdin="id,text\n-1,=SUM(A1)\n").out
    assert re.split("[,\t]", out.splitlines()[1]) == ["-1", "=SUM(A1)", f"{guard}=SUM(A1)"]


@pytest.mark.parametrize(("name", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_cells_that_are_new_to_a_spreadsheet_are_guarded(run_cli, name, delimiter):
    record = {"=a": "=1+1", "n": -2.5, "s": "-3", "sum": "-3+4", "text": "@Ann left."}
    out = run_cli("batch", "--format", name, stdin=format_jsonl([record])).out
    assert list(csv.reader(io.StringIO(out), delimiter=delimiter)) == [
        ["'=a", "n", "s", "sum", "text", "summary"],
        ["'=1+1", "-2.5", "-3", "'-3+4", "'@Ann left.", "'@Ann left."],
    ]


@pytest.mark.parametrize(("suffix", "module"), [("zst", zstd), ("xz", lzma), ("bz2", bz2)])
def test_markdown_is_chosen_by_suffix_and_may_be_compressed(run_cli, tmp_path, suffix, module):
    path = tmp_path / f"out.md.{suffix}"
    assert run_cli("batch", "-o", path, stdin="id,text\na|b,Pumps *rust*.\n") == (0, "", "")
    assert module.decompress(path.read_bytes()).decode().splitlines() == [
        "| id | text | summary |",
        "| --- | --- | --- |",
        r"| a\|b | Pumps \*rust\*. | Pumps \*rust\*. |",
    ]


def test_each_record_has_its_own_query(run_cli):
    queries = ["How was the weather?", "When did crews fix it?", "", "zebra", "giraffe"]
    records = [{"Question": query, "text": PUMP} for query in queries]
    status, out, err = run_cli(
        "batch", "-k1", "--query-field", "question", stdin=format_jsonl(records)
    )
    assert status == 0
    assert [record["summary"] for record in parse_jsonl(out)][:3] == [
        "The weather was fine.",
        "Crews fixed the pump by noon.",
        str(textsum.summarize(PUMP, k=1)),
    ]
    assert "line 4: " in err and "1 more" in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("options", "expected_status", "cause"),
    [
        (["--query-field", "id", "--query", "pump"], 2, "either --query or --query-field"),
        (["--query-field", "id", "--method", "lead"], 2, "--method coverage"),
        (["--query-field", "question"], 1, "no field 'question', only 'id', 'text'"),
    ],
)
def test_a_bad_query_field_is_refused(run_cli, options, expected_status, cause):
    status, out, err = run_cli("batch", *options, stdin="id,text\n1,Hello.\n")
    assert (status, out) == (expected_status, "") and cause in err


def test_json_lines_become_csv_with_every_digit(run_cli, tmp_path):
    lines = f'{{"n": 0.12345678901234567890, "text": "{PUMP}", "a": {{"b": [1.0, true]}}}}\n'
    lines += format_jsonl([{"text": FERRY, "late": "007"}])
    assert run_cli("batch", *LEAD_OPTIONS, "-o", tmp_path / "OUT.CSV.GZ", stdin=lines) == (
        0,
        "",
        "",
    )
    written = gzip.decompress((tmp_path / "OUT.CSV.GZ").read_bytes()).decode()
    assert list(csv.reader(io.StringIO(written))) == [
        ["n", "text", "a", "late", "summary"],
        ["0.12345678901234567890", PUMP, '{"b": [1.0, true]}', "", FIRST_SENTENCES[PUMP]],
        ["", FERRY, "", "007", FIRST_SENTENCES[FERRY]],
    ]


def test_a_field_too_late_for_a_column_is_not_dropped(run_cli):
    lines = format_jsonl([{"text": "Hello."}] * 1000 + [{"text": "Hello.", "late": 1}])
    status, _, err = run_cli("batch", *LEAD_OPTIONS, "--format", "csv", stdin=lines)
    assert status == 1 and "line 1001: the field 'late'" in err


def test_the_file_is_written_after_bad_records(run_cli, tmp_path):
    result = run_cli(
        "batch", *LEAD_OPTIONS, "-o", tmp_path / "out", stdin=build_jsonl_corpus(["", PUMP]) + "{"
    )
    assert result.status == 1
    written = parse_jsonl((tmp_path / "out").read_text())
    assert [record["summary"] for record in written] == ["", FIRST_SENTENCES[PUMP]]


@pytest.mark.parametrize("name", ["in.jsonl", "in.csv", "in"])
@pytest.mark.parametrize(
    "content",
    [
        None,
        b"",
        b" \n",
        b"\xef\xbb\xbf",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
        b"PK\x03\x04\x14\0",
        gzip.compress(b"")[:-4],
    ],
    ids=["missing", "empty", "blank", "mark", "picture", "workbook", "cut gzip"],
)
def test_nothing_to_read_is_one_line_and_leaves_the_output(run_cli, tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    (tmp_path / "out").write_text("good")
    status, _, err = run_cli("batch", tmp_path / name, "-o", tmp_path / "out")
    assert status == 1 and err.count("\n") == 1 and err.count(str(tmp_path)) == 1
    assert (tmp_path / "out").read_text() == "good"


def test_gzip_that_is_cut_short_writes_no_file(run_cli, tmp_path):
    compressed = gzip.compress(build_jsonl_corpus([PUMP * 100] * 100).encode())[:-30]
    status, _, err = run_cli("batch", "-o", tmp_path / "out", stdin=compressed)
    assert status == 1 and "cut short" in err and not list(tmp_path.iterdir())


def test_a_full_disk_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("good")
    completed = subprocess.run(
        [*COMMAND, "batch", *LEAD_OPTIONS, "--jobs", "2", "-o", tmp_path / "out"],
        input=build_chunked_corpus(3).encode(),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
    )
    assert (
        completed.returncode == 1
        and completed.stderr.count(b"\n") == 1
        and b"cannot write" in completed.stderr
    )
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


@pytest.mark.parametrize("options", [["-o", "in.csv"], ["-o", "out.xlsx"], ["-k1", "--words=9"]])
def test_bad_usage(run_cli, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("text\nHello.\n")
    assert run_cli("batch", "in.csv", *options).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["text\nHello.\n"]


@pytest.mark.parametrize("options", [[], ["--format", "csv"]])
def test_no_escape_reaches_a_terminal(run_in_terminal, tmp_path, options):
    (tmp_path / "in.csv").write_text("id,text\n\x1b]0;x\x07\u202e,[b]Pumps[/x] \x1b[2J\x9b rust.\n")
    status, screen, _ = run_in_terminal("batch", tmp_path / "in.csv", *options)
    assert status == 0 and "[b]Pumps[/x]" in screen
    assert re.sub(r"\x1b\[[\d;]*m|\n", "", screen).isprintable()


def test_a_terminal_shows_the_first_records_and_a_pipe_all(run_cli, run_in_terminal, tmp_path):
    (tmp_path / "in").write_text(build_jsonl_corpus(["Pumps rust."] * 101))
    screen = run_in_terminal("batch", tmp_path / "in").out
    assert screen.count("Pumps rust.") == 100 and "The first 100 records" in screen
    assert run_cli("batch", tmp_path / "in", "--format", "table").out.count("Pumps rust.") == 101
