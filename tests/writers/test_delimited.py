import csv
import io
import random

import pytest

from textsum.writers.delimited import guard_formula, join_row, quote_cell


@pytest.mark.parametrize("delimiter", [",", "\t", ";", "|"])
def test_the_csv_module_reads_back_every_row(delimiter):
    rng = random.Random(0)
    rows = [
        ["".join(rng.choices('a ,;|"\t\n\r', k=rng.randrange(5))) for _ in range(rng.randint(1, 3))]
        for _ in range(500)
    ]
    text = "".join(join_row(row, delimiter) + "\n" for row in rows)
    assert list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)) == rows


def test_tsv_quotes_only_what_a_parser_would_misread():
    assert quote_cell('a 12" pipe, bent; old', "\t") == 'a 12" pipe, bent; old'
    assert quote_cell('"Stop', "\t") == '"""Stop"'


@pytest.mark.parametrize("text", ["=1+1", "+1", "-A1", "@SUM(1)", "  =1", "＝1", "\tx", "\rx"])
def test_a_formula_is_guarded(text):
    assert guard_formula(text) == "'" + text


@pytest.mark.parametrize("text", ["", "1+1=2", "a-b", " pump"])
def test_other_text_is_unchanged(text):
    assert guard_formula(text) == text
