"""reStructuredText, with the roles and directives of Sphinx."""

import re
import textwrap
from collections.abc import Iterator

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser, states
from docutils.statemachine import string2lines

from textsum.document import Anchor, Block, Role
from textsum.errors import InputError
from textsum.language.characters import normalize_line_ends
from textsum.readers.markup.builder import describe_included_files
from textsum.readers.markup.rst_inline import RoleInliner, build_text_block, extract_substitutions
from textsum.readers.structure import build_code_block, infer_structure
from textsum.readers.tables import merge_cells

_SETTINGS = {"file_insertion_enabled": False, "raw_enabled": False, "syntax_highlight": "none"}
_SETTINGS |= {"report_level": 5, "halt_level": 5}
_MAX_DIRECTIVE_HEADER_LINES = 6
_DIRECTIVE = re.compile(r"\.\. +([\w:.+-]+?) ?::(?: +(.*))?(?:\n|$)")
_OPTION = re.compile(r"(?m)^ *:[\w-]+:(?: .*)?$")
_CODE_DIRECTIVE = re.compile(
    r".*code.*|doctest|test(setup|output|cleanup)|ipython|productionlist|graphviz|mermaid|plot|uml"
)
_SKIPPED_DIRECTIVES = frozenset(
    {"toctree", "index", "raw", "math", "image", "highlight", "autosummary", "contents", "meta"}
    | {"literalinclude", "csv-table", "role", "default-role", "tabularcolumns"}
)
_PROSE_ARGUMENT_DIRECTIVES = frozenset({"seealso", "todo", "impl-detail", "note", "warning"})
_API_DIRECTIVE = re.compile(r".*(function|method|class|exception|attribute|data|option|macro|type)")
_SKIPPED_NODES = (nodes.Invisible, nodes.raw, nodes.math_block, nodes.decoration, nodes.label)
_NODE_ROLES = {"footnote": Role.ASIDE, "citation": Role.BOILERPLATE, "figure": Role.ASIDE}


def read_rst(text: str, notices: list[str]) -> list[Block]:
    text = normalize_line_ends(text).replace("\0", " ")  # docutils reads NUL as a backslash
    parser = _RstParser(text.split("\n"))
    blocks = list(parser.parse(text, 0, Role.BODY))
    notices += describe_included_files(parser.included_files)
    return infer_structure(blocks)


class _RstParser:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self.included_files: list[str] = []
        self._substitutions: dict[str, str] = {}
        self._settings = frontend.get_default_settings(Parser)
        vars(self._settings).update(_SETTINGS)
        # Shared by all directive bodies, since building these takes longer than parsing one.
        self._state_machine = states.RSTStateMachine(states.state_classes, "Body")
        self._inliner = RoleInliner()

    def parse(self, text: str, line_offset: int, role: Role) -> Iterator[Block]:
        """Yield the blocks of `text`, which follows `line_offset` lines of the file."""
        document = utils.new_document("", self._settings)
        lines = string2lines(text, convert_whitespace=True)
        try:
            self._state_machine.run(lines, document, inliner=self._inliner)
        except AssertionError, AttributeError, LookupError, TypeError, ValueError:
            raise InputError("is not valid reStructuredText; try `input_format='text'`") from None
        self._substitutions |= extract_substitutions(document)
        return self._extract_blocks(document, line_offset, role, 0)

    def _extract_blocks(
        self, parent: nodes.Node, line_offset: int, role: Role, level: int
    ) -> Iterator[Block]:
        for node in parent.children:
            line = line_offset + (node.line or utils.get_source_line(node)[1] or 1)
            match node:
                case nodes.system_message():
                    yield from self._recover_source(node, line_offset, role)
                case nodes.literal_block() | nodes.doctest_block():
                    yield build_code_block(node.astext(), self._find_code_line(node.astext(), line))
                case nodes.title() if isinstance(parent, nodes.section):
                    yield build_text_block(node, line - 1, self._substitutions, Role.HEADING, level)
                case nodes.row() | nodes.field():
                    yield from self._extract_row(node, line_offset, role)
                case nodes.topic() if "contents" in node["classes"]:
                    continue
                case nodes.TextElement() if not isinstance(node, _SKIPPED_NODES):
                    is_prose = isinstance(node, nodes.paragraph | nodes.line)
                    text_role = role if is_prose else Role.ASIDE
                    yield build_text_block(node, line, self._substitutions, text_role)
                case nodes.Element() if not isinstance(node, _SKIPPED_NODES):
                    child_role = _NODE_ROLES.get(node.tagname, role)
                    child_level = level + isinstance(node, nodes.section)
                    yield from self._extract_blocks(node, line_offset, child_role, child_level)

    def _find_code_line(self, code: str, reported_line: int) -> int:
        """Return the first line of `code`; for a directive, docutils reports a line nearby."""
        first_line = code.partition("\n")[0].strip()
        radius = code.count("\n") + _MAX_DIRECTIVE_HEADER_LINES
        indices = range(
            max(reported_line - radius, 0), min(reported_line + radius, len(self._lines))
        )
        matches = [index + 1 for index in indices if self._lines[index].strip() == first_line]
        return min(matches, key=lambda line: abs(line - reported_line), default=reported_line)

    def _extract_row(self, row: nodes.Element, line_offset: int, role: Role) -> list[Block]:
        cells = [list(self._extract_blocks(cell, line_offset, role, 0)) for cell in row.children]
        if isinstance(row, nodes.field):  # the text of a field's name has no paragraph
            cells[0] = [Block(row[0].astext(), role, 0, b.anchors[:1]) for b in cells[1][:1]]
        return merge_cells(cells)

    def _recover_source(
        self, message: nodes.system_message, line_offset: int, role: Role
    ) -> Iterator[Block]:
        """Read the source that docutils rejected: mostly a directive that only Sphinx knows."""
        sources = [node.astext() for node in message if isinstance(node, nodes.literal_block)]
        line = line_offset + (message.get("line") or 1)
        if sources and (match := _DIRECTIVE.match(sources[0])):
            content = sources[0][match.end() :]
            yield from self._read_directive(match[1].lower(), match[2] or "", content, line, role)
        elif sources and message["level"] > 2 and not sources[0].startswith(".."):
            text = re.sub(r"(?m)^[\W_]+$", "", sources[0])  # a malformed table or title
            yield Block(text, Role.ASIDE, anchors=(Anchor(line=line),))

    def _read_directive(
        self, name: str, argument: str, content: str, line: int, role: Role
    ) -> Iterator[Block]:
        header, separator, body = f"\n{textwrap.dedent(content)}".partition("\n\n")
        body_line = line + header.count("\n") + 2
        if name == "include":
            self.included_files.append(argument)
        elif _CODE_DIRECTIVE.fullmatch(name):
            yield build_code_block(textwrap.dedent(body), body_line)
        elif _API_DIRECTIVE.fullmatch(name):
            yield build_code_block(argument + _OPTION.sub("", header), line)
            yield from self.parse(textwrap.dedent(body), body_line - 1, role)
        elif name not in _SKIPPED_DIRECTIVES:
            if name.startswith(("version", "deprecated")):
                argument = argument.lstrip("0123456789. ")
            elif name not in _PROSE_ARGUMENT_DIRECTIVES:
                argument = ""
            text = argument + _OPTION.sub("", header) + separator + body
            yield from self.parse(text, line - 1, role)
