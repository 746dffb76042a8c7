import json
import sys
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corpus_samples import FERRY, FIRST_SENTENCES, LEAD_OPTIONS, PUMP, parse_jsonl

import textsum

TABLE = pa.table(
    {
        "id": pa.array([2**64 - 1, None], pa.uint64()),
        "price": [Decimal("1.10"), Decimal("12345678901234567890.25")],
        "at": pa.array([1, 2], pa.timestamp("ns")),
        "tags": [[{"a": 1}], []],
        "raw": [b"\xff", None],
        "text": pa.array([PUMP, FERRY]).dictionary_encode(),
    }
)


@pytest.fixture
def corpus(tmp_path):
    pq.write_table(TABLE, tmp_path / "in.parquet")
    return tmp_path / "in.parquet"


def test_columns_keep_their_types_across_batches(run_cli, corpus, tmp_path):
    table = pa.concat_tables([TABLE] * 700)
    pq.write_table(table, corpus, row_group_size=600)
    assert run_cli("batch", corpus, *LEAD_OPTIONS, "-o", tmp_path / "out.parquet") == (0, "", "")
    written, original = pq.read_table(tmp_path / "out.parquet"), pq.read_table(corpus)
    assert written.drop_columns("summary").schema == original.schema
    assert written.drop_columns(["text", "summary"]).equals(original.drop_columns("text"))
    assert written["summary"].to_pylist() == [FIRST_SENTENCES[PUMP], FIRST_SENTENCES[FERRY]] * 700


def test_reads_a_pipe_and_converts(run_subprocess, corpus):
    out = run_subprocess("batch", *LEAD_OPTIONS, "--format", "jsonl", stdin=corpus.read_bytes()).out
    assert json.loads(out.splitlines()[0], parse_float=str) == {
        "id": 2**64 - 1,
        "price": "1.10",
        "at": "1970-01-01 00:00:00.000000001",
        "tags": [{"a": 1}],
        "raw": "/w==",
        "text": PUMP,
        "summary": FIRST_SENTENCES[PUMP],
    }


def test_other_formats_become_columns_of_text(run_cli, tmp_path):
    lines = f'{{"id": 1.50, "text": "{PUMP}"}}\n{{"id": [2], "text": null}}\n'
    assert run_cli("batch", *LEAD_OPTIONS, "-o", tmp_path / "out.parquet", stdin=lines).status == 0
    assert pq.read_table(tmp_path / "out.parquet").to_pylist() == [
        {"id": "1.50", "text": PUMP, "summary": FIRST_SENTENCES[PUMP]},
        {"id": "[2]", "text": None, "summary": ""},
    ]


def test_a_null_text_gets_an_empty_summary(run_cli, corpus):
    pq.write_table(pa.table({"text": [PUMP, None]}), corpus)
    status, out, err = run_cli("batch", corpus, *LEAD_OPTIONS, "--format", "jsonl")
    assert (status, err) == (0, "")
    assert [record["summary"] for record in parse_jsonl(out)] == [FIRST_SENTENCES[PUMP], ""]


def test_a_dataset_directory_is_one_corpus_with_its_partitions_as_fields(run_cli, tmp_path):
    for part, columns in [(10, {"text": [FERRY], "note": ["late"]}), (2, {"text": [PUMP]})]:
        (tmp_path / f"data/dock={part}").mkdir(parents=True)
        pq.write_table(pa.table(columns), tmp_path / f"data/dock={part}/part-0.parquet")
    (tmp_path / "data/_SUCCESS").touch()
    assert run_cli("batch", tmp_path / "data", *LEAD_OPTIONS, "-o", tmp_path / "out.pq") == (
        0,
        "",
        "",
    )
    assert pq.read_table(tmp_path / "out.pq").to_pylist() == [
        {"text": PUMP, "dock": 2, "note": None, "summary": FIRST_SENTENCES[PUMP]},
        {"text": FERRY, "dock": 10, "note": "late", "summary": FIRST_SENTENCES[FERRY]},
    ]
    (tmp_path / "out.pq").rename(tmp_path / "notes.txt").write_text("Pumps rust.")
    dataset, notes = textsum.read(tmp_path)
    assert (dataset.source, dataset.notices, notes.body) == (f"{tmp_path}/data", (), "Pumps rust.")
    assert [(block.text, block.fields["dock"]) for block in dataset.body] == [
        (PUMP, "2"),
        (FERRY, "10"),
    ]


def test_a_missing_column_is_found_at_once(run_cli, corpus):
    status, out, err = run_cli("batch", corpus, "--field", "body")
    assert (status, out) == (1, "") and "no field 'body', only 'id'" in err


def test_a_damaged_file_is_named(run_cli, corpus):
    corpus.write_bytes(corpus.read_bytes()[:-20])
    status, _, err = run_cli("batch", corpus)
    assert status == 1 and "in.parquet: " in err and "damaged" in err


def test_a_missing_extra_says_how_to_install_it(run_cli, corpus, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.lib", None)
    status, _, err = run_cli("batch", corpus)
    assert status == 1 and "pip install pyarrow" in err
