import csv
import io
import json

import numpy as np
import pytest

from textsum.table import Table
from textsum.writers import rows
from textsum.writers.formats import render_table

NULLABLE = Table.from_columns(
    {"text": ["a", "b"], "page": [1, None], "time": [1.0, None], "kept": np.array([True, False])}
)


def render(table, format_name):
    return "".join(render_table(table, format_name))


@pytest.mark.parametrize(
    ("format_name", "expected"),
    [
        ("plain", "text\tpage\ttime\tkept\na\t1\t1.000000\ttrue\nb\t\t\tfalse\n"),
        ("tsv", "text\tpage\ttime\tkept\na\t1\t1.0\ttrue\nb\t\t\tfalse\n"),
        ("csv", "text,page,time,kept\na,1,1.0,true\nb,,,false\n"),
        ("jsonl", "".join(json.dumps(row) + "\n" for row in NULLABLE)),
    ],
)
def test_none_is_an_empty_cell_or_null(format_name, expected):
    assert render(NULLABLE, format_name) == expected


def test_json_has_no_infinity():
    table = Table.from_columns({"distance": np.array([np.inf])})
    assert json.loads(render(table, "json")) == [{"distance": None}]


def test_a_table_without_rows():
    table = Table.from_columns({"term": [], "count": np.array([], int)})
    rendered = [render(table, name) for name in ("json", "jsonl", "csv")]
    assert rendered == ["[]\n", "", "term,count\n"]


def test_values_survive_many_blocks_and_cache_evictions(monkeypatch):
    monkeypatch.setattr(rows, "_MAX_CACHED_CELLS", 1000)
    rng, row_count = np.random.default_rng(0), 100_000
    terms = [f'term "{number}"' for number in rng.integers(0, 900, row_count)]
    table = Table.from_columns({"term": terms, "score": rng.integers(1, 900, row_count) / 7})
    assert json.loads(render(table, "json")) == list(table)
    _, *parsed = csv.reader(io.StringIO(render(table, "csv")))
    assert [{"term": term, "score": float(score)} for term, score in parsed] == list(table)
