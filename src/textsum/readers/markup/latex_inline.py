"""LaTeX within a paragraph: characters, accents, citations and inline mathematics."""

import re
import unicodedata
from collections.abc import Iterable

from textsum.readers.markup import latex_commands as commands
from textsum.readers.markup.builder import BlockBuilder
from textsum.readers.markup.formulas import format_exponent, format_subscript, parenthesize
from textsum.readers.markup.latex_macros import MacroExpander
from textsum.readers.markup.latex_tokens import (
    CODE_BLOCK,
    LITERAL,
    PARAGRAPH_END,
    Token,
    TokenStream,
    join_tokens,
    tokenize,
)

OMISSION = "[…]"
"""Stands for a cross-reference or a displayed formula that its sentence cannot do without."""

_CITATION_COMMAND = re.compile(r"(?i)(?:paren|auto|foot|super|online|short)?cite[a-z]*")
# After these, a citation is part of the sentence.
_CITATION_GOVERNORS = (" in", " by", " of", " from", " to", " see", "See", "(", "e.g.,", "cf.")
_MATH_DELIMITERS = frozenset({"$", "\\(", "\\)", "\\begin{math}", "\\end{math}"})


class InlineRenderer:
    """Appends the text of tokens to `builder`."""

    def __init__(self, expander: MacroExpander, is_math: bool = False) -> None:
        self.builder = BlockBuilder()
        self._expander, self.is_math = expander, is_math

    def render_all(self, tokens: Iterable[Token]) -> BlockBuilder:
        stream = TokenStream(tokens)
        for token in self._expander.expand(stream):
            self.render_token(token, stream)
        return self.builder

    def render_token(self, token: Token, stream: TokenStream) -> None:
        text = token.text
        if text in _MATH_DELIMITERS:
            self.is_math = not self.is_math
            if self.is_math and stream.accept("^"):  # raised text, such as a citation number
                self.builder.add_superscript(self._render_argument(stream), token.line)
        elif text.startswith("\\"):
            self.builder.add_text(self._render_command(token, stream), token.line)
        elif text == "^" and self.is_math:
            self.builder.add_text(format_exponent(self._render_argument(stream)), token.line)
        elif text == "_" and self.is_math:
            self.builder.add_text(format_subscript(self._render_argument(stream)), token.line)
        elif text == "&":
            self.builder.add_text(" ", token.line)
        elif text != "$$" and not (self.is_math and text == "''"):
            self.builder.add_text(commands.LIGATURES.get(text, text), token.line)

    def _render_command(self, token: Token, stream: TokenStream) -> str:
        match name := token.text[1:]:
            case _ if token.text in (LITERAL, CODE_BLOCK):
                return next(iter(stream), token).text[1:]
            case _ if token.text == PARAGRAPH_END or name in ("\\", "newline"):
                stream.skip_options()
                return " "
            case "textsuperscript":
                self.builder.add_superscript(self._render_argument(stream), token.line)
            case "frac" | "dfrac" | "tfrac" | "nicefrac" | "sfrac":
                return "/".join(parenthesize(self._render_argument(stream)) for _ in range(2))
            case "sqrt":
                degree = format_exponent(join_tokens(stream.read_optional_argument()))
                return f"{degree}√{parenthesize(self._render_argument(stream))}"
            case "SI" | "qty" | "SIrange" | "qtyrange":
                stream.skip_options()
                values = [self._render_argument(stream) for _ in range(1 + name.endswith("range"))]
                return f"{'–'.join(values)} {self._render_argument(stream, is_math=True)}"
            case "ensuremath":
                return self._render_argument(stream, is_math=True)
            case "enquote":
                return f"“{self._render_argument(stream)}”"
            case _ if name in commands.ACCENTS:
                base = self._render_argument(stream) or " "
                return unicodedata.normalize("NFC", base[0] + commands.ACCENTS[name] + base[1:])
            case _ if name in commands.FIRST_ARGUMENT_COMMANDS:
                text = self._render_argument(stream)
                stream.read_argument()
                return text
            case _ if name in commands.REFERENCE_COMMANDS:
                skip_arguments(stream, 1)
                return OMISSION
            case _ if _CITATION_COMMAND.fullmatch(name) or name in ("footnote", "footnotetext"):
                skip_arguments(stream, 1)
                if not self.builder.get_tail().rstrip().endswith(_CITATION_GOVERNORS):
                    self.builder.strip_trailing_space()
                elif not name.startswith("footnote"):
                    return OMISSION
            case _ if name in commands.SKIPPED_ARGUMENT_COUNTS:
                skip_arguments(stream, commands.SKIPPED_ARGUMENT_COUNTS[name])
            case _ if name in commands.DIMENSION_COMMANDS:
                _skip_dimension(stream)
            case _:
                symbol = commands.get_symbol(name)
                if symbol.isalpha() and len(symbol) == 1 and not self.is_math:
                    stream.skip_spaces()  # the space in `Stra\ss e` only ends the command
                elif not (symbol or self.is_math) and stream.peek() != " ":
                    stream.skip_options()
                return symbol
        return ""

    def _render_argument(self, stream: TokenStream, is_math: bool = False) -> str:
        renderer = InlineRenderer(self._expander, is_math or self.is_math)
        return renderer.render_all(stream.read_argument()).build().text


def format_latex_math(source: str) -> str:
    """Return the formula `source` in linear notation."""
    renderer = InlineRenderer(MacroExpander((), len(source)), is_math=True)
    return renderer.render_all(tokenize(source)).build().text


def skip_arguments(stream: TokenStream, count: int) -> None:
    stream.skip_options()
    for index in range(count):
        if index:
            stream.skip_options()
        stream.read_argument()


def _skip_dimension(stream: TokenStream) -> None:
    while re.fullmatch(r"[-=. ]|\d+|\d*(?:pt|em|ex|cm|mm|in)", text := stream.peek_word()):
        stream.accept(text)
        if text[-1].isalpha():
            return
