"""The text of LaTeX floats and tables: captions and rows."""

from collections.abc import Callable, Iterator

from textsum.document import Block, Role
from textsum.readers.markup.latex_inline import skip_arguments
from textsum.readers.markup.latex_tokens import Token, TokenStream
from textsum.readers.tables import merge_cells

_TABLE_ARGUMENT_COUNTS = {"tabular": 1, "longtable": 1, "tabularx": 2, "tabulary": 2}
_TABLE_STARTS = {f"\\begin{{{name}}}": count for name, count in _TABLE_ARGUMENT_COUNTS.items()}
_TABLE_ENDS = frozenset(f"\\end{{{name}}}" for name in _TABLE_ARGUMENT_COUNTS)
_ROW_ENDS = frozenset({"\\\\", "\\tabularnewline", *_TABLE_ENDS})


def extract_float_blocks(
    tokens: list[Token], render: Callable[[list[Token], Role], Block]
) -> Iterator[Block]:
    """Yield the captions and table rows in `tokens`. Only an unfloated table can hold body text."""
    prose_role = Role.BODY if tokens[0].text in _TABLE_STARTS else Role.ASIDE
    stream = TokenStream(tokens)
    table_depth = 0
    cells: list[list[Token]] = [[]]
    for token in stream:
        if token.text == "\\caption":
            stream.skip_options()
            yield render(stream.read_argument(), Role.ASIDE)
        elif token.text in _TABLE_STARTS:
            skip_arguments(stream, _TABLE_STARTS[token.text])
            table_depth += 1
        elif table_depth == 1 and token.text in _ROW_ENDS:
            stream.skip_options()
            yield from merge_cells([[render(cell, prose_role)] for cell in cells])
            cells = [[]]
        elif table_depth == 1 and token.text == "&":
            cells.append([])
        elif table_depth and token.text == "{":  # a line break in a group ends no row
            stream.push([token])
            cells[-1] += (token, *stream.read_argument(), token._replace(text="}"))
        elif table_depth:
            cells[-1].append(token)
        table_depth -= bool(table_depth and token.text in _TABLE_ENDS)
