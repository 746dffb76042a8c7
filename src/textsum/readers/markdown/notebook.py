"""Jupyter notebooks: Markdown cells are text, code cells are code, and outputs are left out."""

import json
from typing import Any

from textsum.document import Block, Role
from textsum.errors import InputError
from textsum.readers.markdown.commonmark import extract_blocks
from textsum.readers.structure import infer_structure

_MAX_PREAMBLE_RATIO = 0.1


def read_notebook(text: str) -> list[Block]:
    try:
        cells = _parse_cells(json.loads(text))
    except json.JSONDecodeError as error:
        raise InputError(f"is a damaged notebook: invalid JSON at line {error.lineno}") from None
    except AttributeError, LookupError, TypeError, ValueError:
        raise InputError("is not a Jupyter notebook: it has no valid list of cells") from None
    blocks: list[Block] = []
    for cell_type, source in cells:
        if cell_type == "markdown":  # a line of a cell is no line of the file
            blocks += (block._replace(anchors=()) for block in extract_blocks(source))
        elif cell_type == "code":
            blocks.append(Block(source, Role.CODE))
    _mark_preamble(blocks)
    return infer_structure(blocks)


def _parse_cells(notebook: Any) -> list[tuple[str, str]]:
    """Return the type and the source of each cell, in format 4 or 3."""
    sheets = notebook.get("worksheets", [notebook])
    cells = []
    for cell in (cell for sheet in sheets for cell in sheet["cells"]):
        cell_type, source = cell["cell_type"], "".join(cell.get("source") or cell.get("input", ""))
        if cell_type == "heading":
            cell_type, source = "markdown", f"{'######'[: cell.get('level', 1)]} {source}"
        cells.append((cell_type, source.encode(errors="replace").decode()))
    return cells


def _mark_preamble(blocks: list[Block]) -> None:
    """Badges, credits and links often precede the title, which is the only level-1 heading."""
    indices = [index for index, block in enumerate(blocks) if block.heading_level == 1]
    if len(indices) != 1:
        return
    lengths = [len(block.text) * (block.role == Role.BODY) for block in blocks]
    if sum(lengths[: indices[0]]) <= _MAX_PREAMBLE_RATIO * sum(lengths):
        for index, block in enumerate(blocks[: indices[0]]):
            if block.role != Role.CODE:
                blocks[index] = Block(block.text, Role.BOILERPLATE)
