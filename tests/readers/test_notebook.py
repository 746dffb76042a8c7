import json
import random
from contextlib import suppress

import pytest
from readers.readable import read_body, read_outline

from textsum.errors import InputError

PROSE = "The gauge logs the level of the tide every hour."
CELLS = [
    {"cell_type": "markdown", "source": "Go [up](index.ipynb)"},
    {"cell_type": "markdown", "source": ["# Tides\n", "\n", PROSE, "\n\n", PROSE]},
    {"cell_type": "code", "source": ["plot(\n", "levels)"], "outputs": [{"text": "An output."}]},
    {"cell_type": "raw", "source": "\\newpage"},
    {"cell_type": "markdown", "source": "## Results\nIt *rose*."},
]
NOTEBOOK = json.dumps({"cells": CELLS, "metadata": {}, "nbformat": 4}, indent=1)


@pytest.mark.parametrize("name", ["tides.ipynb", "-"])
def test_markdown_cells_are_text_and_code_cells_are_code(name):
    assert read_outline(NOTEBOOK, name) == [
        "BOILERPLATE: Go up",
        "TITLE: Tides",
        PROSE,
        PROSE,
        "CODE: plot( levels)",
        "HEADING: Results",
        "It rose.",
    ]


def test_format_3_is_read():
    cells = [
        {"cell_type": "heading", "level": 1, "source": ["Tides"]},
        {"cell_type": "code", "input": ["plot()"]},
        {"cell_type": "markdown", "source": [PROSE]},
    ]
    notebook = json.dumps({"metadata": {}, "worksheets": [{"cells": cells}]})
    assert read_outline(notebook) == ["TITLE: Tides", "CODE: plot()", PROSE]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(NOTEBOOK[:-9], "invalid JSON at line"), ("[1]", "list of cells"), ("{}", "list of cells")],
)
def test_an_invalid_notebook_is_refused_with_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_body(content, "tides.ipynb")


def test_cells_with_values_of_any_type_are_read_or_refused():
    rng = random.Random(0)
    values = [None, 3, 1.5, "heading", "code", "markdown", "\ud800", [], [1], ["A."], {"a": 1}]
    for _ in range(300):
        cell = {key: rng.choice(values) for key in ("cell_type", "source", "input", "level")}
        with suppress(InputError):
            blocks = read_body(json.dumps({"cells": [cell]}), "tides.ipynb")
            assert all(block.text.encode().strip() for block in blocks)
