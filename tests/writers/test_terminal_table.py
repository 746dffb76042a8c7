"""The layout of `--format table`."""

import random

import numpy as np
import pytest
from rich.cells import cell_len
from rich.text import Text

from textsum.table import Table
from textsum.writers.terminal.table import draw_table


def test_columns_align_by_display_width():
    table = Table.from_columns({"term": ["pump", "水泵水"], "count": np.array([1200, 7])})
    expected = ["term    count", "─" * 13, "pump     1200", "水泵水      7"]
    assert draw_table(table, is_terminal=False).splitlines() == expected


def test_one_long_cell_in_a_pipe_is_whole_and_pads_no_other_row():
    long_text = "valve " * 5000 + "end"
    table = Table.from_columns({"text": ["pump", long_text], "count": np.array([1, 2])})
    lines = draw_table(table, is_terminal=False).splitlines()
    assert lines[2:] == ["pump      1", f"{long_text}      2"]


@pytest.mark.parametrize("width", [24, 41, 80])
def test_wrapped_cells_fit_the_terminal_and_keep_every_character(monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    rng = random.Random(width)
    words = ["pump", "a", "水泵坏了", "north/dock/gate-log.txt", "x" * 50, "é"]
    texts = [" ".join(rng.choices(words, k=rng.randint(1, 20))) for _ in range(30)]
    table = Table.from_columns({"index": np.arange(1, 31), "text": texts})
    lines = Text.from_ansi(draw_table(table, is_terminal=True)).plain.splitlines()
    assert max(map(cell_len, lines)) <= width
    expected = "".join(f"{index}{text}" for index, text in enumerate(texts, 1))
    assert "".join(lines[2:]).replace(" ", "") == expected.replace(" ", "")
