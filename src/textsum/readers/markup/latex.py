"""LaTeX documents: the title, abstract, sections and paragraphs."""

from collections.abc import Iterator

from textsum.document import Block, Role
from textsum.errors import InputError
from textsum.language.characters import normalize_line_ends
from textsum.readers.markup import latex_commands as commands
from textsum.readers.markup.builder import (
    describe_included_files,
)
from textsum.readers.markup.latex_floats import extract_float_blocks
from textsum.readers.markup.latex_inline import OMISSION, InlineRenderer, skip_arguments
from textsum.readers.markup.latex_macros import MacroExpander
from textsum.readers.markup.latex_sections import ABSTRACT_LEVEL, mark_front_matter, renumber_levels
from textsum.readers.markup.latex_tokens import (
    CODE_BLOCK,
    PARAGRAPH_END,
    Token,
    TokenStream,
    join_tokens,
    tokenize,
)
from textsum.readers.structure import build_code_block, infer_structure

_RESERVED_NAMES = frozenset(
    {*commands.HEADING_LEVELS, *commands.SKIPPED_ARGUMENT_COUNTS, *commands.REFERENCE_COMMANDS}
    | {"title", "maketitle", "abstract", "begin{abstract}", "caption", "footnote", "item", "par"}
    | {"cite", "citep", "emph", "textbf", "url", "begin{document}", "end{document}", "[", "]"}
    | {"onedot"}
    | {f"begin{{{name}}}" for name in commands.FLOAT_ENVIRONMENTS}
)
_DISPLAY_MATH_ENDS = {"$$": "$$", "\\[": "\\]"} | {
    f"\\begin{{{name}}}": f"\\end{{{name}}}" for name in commands.DISPLAY_MATH_ENVIRONMENTS
}
_FLOAT_ENDS = {f"\\begin{{{name}}}": f"\\end{{{name}}}" for name in commands.FLOAT_ENVIRONMENTS}
_BIBLIOGRAPHIES = ("{thebibliography}", "{CSLReferences}")


def read_latex(text: str, notices: list[str]) -> list[Block]:
    parser = _LatexParser(normalize_line_ends(text))
    blocks = parser.parse()
    notices += describe_included_files(parser.included_files)
    if parser.included_files and not any(b.role == Role.BODY and b.text.strip() for b in blocks):
        raise InputError(f"has no text of its own, and {notices[-1]}")
    return infer_structure(renumber_levels(mark_front_matter(blocks)))


class _LatexParser:
    def __init__(self, source: str) -> None:
        self.included_files: list[str] = []
        self._stream = TokenStream(tokenize(source))
        self._expander = MacroExpander(_RESERVED_NAMES, len(source))
        self._tokens = self._expander.expand(self._stream)
        self._paragraph = InlineRenderer(self._expander)
        self._role = Role.BODY
        self._title_tokens: list[Token] = []
        self._abstract: Block | None = None
        """Some classes take the abstract as an argument, even in the preamble."""
        self._blocks: list[Block] = []
        self._notes: list[Block] = []
        """Footnotes and floats, which follow the paragraph that they interrupt."""

    def parse(self) -> list[Block]:
        for token in self._tokens:
            if token.text == "\\end{document}":
                break
            if token.text in _DISPLAY_MATH_ENDS and not self._paragraph.is_math:
                self._skip_display_math(token)
            elif not (token.text.startswith("\\") and self._read_block_command(token)):
                self._paragraph.render_token(token, self._stream)
        self._end_paragraph()
        if self._abstract:
            heading = Block("Abstract", Role.HEADING, ABSTRACT_LEVEL, self._abstract.anchors[:1])
            self._blocks[:0] = heading, self._abstract
        return [self._render(self._title_tokens, Role.TITLE), *self._blocks]

    def _read_block_command(self, token: Token) -> bool:
        """Read the command `token`, if it affects more than the text of the paragraph."""
        stream = self._stream
        match name := token.text[1:]:
            case "begin{document}":
                self._end_paragraph()
                self._blocks.clear()  # the preamble prints nothing
            case "abstract" if stream.peek() == "{":
                self._abstract = self._render(stream.read_argument(), Role.BODY)
            case "title" | "icmltitle":
                self._title_tokens = self._read_main_argument()
            case "footnote" | "footnotetext" | "caption":
                self._notes.append(self._render(self._read_main_argument(), Role.ASIDE))
            case _ if name in commands.HEADING_LEVELS:
                self._add_heading(self._read_main_argument(), commands.HEADING_LEVELS[name])
            case "begin{frame}":
                stream.skip_options()
                title = stream.read_argument() if stream.peek() == "{" else []
                self._add_heading(title, commands.HEADING_LEVELS["frametitle"])
            case "begin{abstract}" | "abstract":
                self._add_heading([token._replace(text="Abstract")], ABSTRACT_LEVEL)
            case _ if name in commands.INCLUDE_COMMANDS:
                self.included_files.append(_read_filename(stream, name.endswith("import")))
            case _ if token.text in _FLOAT_ENDS:
                self._notes += extract_float_blocks(list(self._read_float(token)), self._render)
            case _ if token.text == CODE_BLOCK:
                self._end_paragraph()
                self._blocks.append(
                    build_code_block(next(iter(stream), token).text[1:], token.line)
                )
            case "item":
                self._end_paragraph()
                if label := stream.read_optional_argument():
                    stream.push([*label, token._replace(text=" ")])
            case "par":
                self._end_paragraph()
            case _ if self._paragraph.is_math or name == "begin{math}":
                return False
            case _ if name == "bibitem" or name.startswith(("begin{", "end{")):
                self._end_paragraph()
                if name.endswith(_BIBLIOGRAPHIES):
                    self._role = Role.BOILERPLATE if name.startswith("begin") else Role.BODY
                if not name.startswith("end"):
                    skip_arguments(stream, commands.SKIPPED_ARGUMENT_COUNTS.get(name, 0))
            case _:
                return False
        return True

    def _read_main_argument(self) -> list[Token]:
        self._stream.skip_options()
        return self._stream.read_argument()

    def _render(self, tokens: list[Token], role: Role, level: int = 0) -> Block:
        return InlineRenderer(self._expander).render_all(tokens).build(role, level)

    def _add_heading(self, tokens: list[Token], level: int) -> None:
        self._end_paragraph()
        self._blocks.append(self._render(tokens, Role.HEADING, level))

    def _end_paragraph(self) -> None:
        self._blocks += (self._paragraph.builder.build(self._role), *self._notes)
        self._paragraph, self._notes = InlineRenderer(self._expander), []

    def _iterate_until(self, end: str) -> Iterator[Token]:
        for token in self._tokens:
            if token.text == end:
                return
            yield token
        raise InputError(f"is not valid LaTeX: a closing {end} is missing")

    def _read_float(self, opening: Token) -> Iterator[Token]:
        """Yield the tokens from `opening` to the end of its environment."""
        yield opening
        for token in self._iterate_until(_FLOAT_ENDS[opening.text]):
            yield from self._read_float(token) if token.text == opening.text else [token]
        yield opening._replace(text=_FLOAT_ENDS[opening.text])

    def _skip_display_math(self, opening: Token) -> None:
        """Leave a mark in an unfinished sentence, with the punctuation that ends the formula."""
        last_text = ""
        for token in self._iterate_until(_DISPLAY_MATH_ENDS[opening.text]):
            if token.text == "\\label":
                self._stream.read_argument()
            elif token.text.strip(" {}") and not token.text.startswith("\\"):
                last_text = token.text
        builder = self._paragraph.builder
        if builder.get_tail().rstrip()[-1:] not in ("", ".", "?", "!"):
            builder.strip_trailing_space()
            builder.add_text(f" {OMISSION}{last_text if last_text in '.,;' else ''}", opening.line)


def _read_filename(stream: TokenStream, has_directory: bool) -> str:
    stream.skip_spaces()
    if stream.peek() == "{":
        return "".join(join_tokens(stream.read_argument()) for _ in range(1 + has_directory))
    tokens: list[Token] = []
    while stream.peek_word() not in ("", " ", PARAGRAPH_END):
        tokens.append(next(iter(stream)))
    return join_tokens(tokens)
