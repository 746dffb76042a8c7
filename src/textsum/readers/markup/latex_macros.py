"""The macros and environments that a LaTeX document defines for itself."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from textsum.errors import InputError
from textsum.readers.markup.latex_tokens import Token, TokenStream, join_tokens

_COMMAND_DEFINERS = frozenset(
    {"newcommand", "renewcommand", "providecommand", "DeclareRobustCommand", "DeclareMathOperator"}
)
_SWITCH = re.compile(r"(.+)(true|false)")
_PARAMETER = re.compile(r"#[1-9]")
_MIN_TOKEN_BUDGET, _TOKEN_BUDGET_PER_CHARACTER = 200_000, 5


class Macro(NamedTuple):
    body: list[Token]
    parameter_count: int = 0
    default: list[Token] | None = None
    """If not None, the first parameter is optional."""


class MacroExpander:
    """Records definitions and expands their uses. The names in `reserved` keep their meaning."""

    def __init__(self, reserved: Container[str], source_length: int) -> None:
        self._reserved = reserved
        self._macros: dict[str, Macro] = {}
        self._conditions = {"iftrue": True, "iffalse": False}
        self._remaining_budget = _MIN_TOKEN_BUDGET + _TOKEN_BUDGET_PER_CHARACTER * source_length

    def expand(self, stream: TokenStream) -> Iterator[Token]:
        """Yield the tokens of `stream`. An environment is `\\begin{name}` as one token."""
        for token in stream:
            if not token.text.startswith("\\"):
                yield token
                continue
            name = token.text[1:]
            if name in ("begin", "end"):
                name += f"{{{join_tokens(stream.read_argument()).removesuffix('*')}}}"
                token = token._replace(text=f"\\{name}")
            if name in self._macros and name not in token.active_macros:
                self._substitute(name, token, stream)
            elif name in self._conditions:
                branch = _read_branch(stream, self._conditions[name])
                self._charge_budget(len(branch))
                stream.push(branch)
            elif not self._read_definition(name, stream):
                yield token

    def _substitute(self, name: str, call: Token, stream: TokenStream) -> None:
        body, parameter_count, default = self._macros[name]
        arguments = []
        if default is not None:
            optional = stream.read_optional_argument()
            arguments.append(default if optional is None else optional)
        arguments += (stream.read_argument() for _ in range(parameter_count - len(arguments)))
        active_macros = call.active_macros | {name}
        expansion: list[Token] = []
        for token in body:
            if _PARAMETER.fullmatch(token.text) and int(token.text[1]) <= len(arguments):
                tokens = arguments[int(token.text[1]) - 1]
            else:
                tokens = [Token(token.text.replace("##", "#"), call.line, active_macros)]
            self._charge_budget(len(tokens) + sum(len(token.text) for token in tokens) // 8 + 1)
            expansion += tokens
        self._charge_budget(len(active_macros))
        stream.push(expansion)

    def _charge_budget(self, token_count: int) -> None:
        self._remaining_budget -= token_count
        if self._remaining_budget < 0:
            raise InputError("has macros that expand past the limit; read its PDF instead")

    def _read_definition(self, definer: str, stream: TokenStream) -> bool:
        """Record the definition that follows, if `definer` is a defining command."""
        if definer in _COMMAND_DEFINERS:
            stream.accept("*")
            self._define(join_tokens(stream.read_argument())[1:], _read_macro(stream))
        elif definer in ("newenvironment", "renewenvironment"):
            stream.accept("*")
            name = join_tokens(stream.read_argument())
            opening, closing = _read_macro(stream), Macro(stream.read_argument())
            if self._define(f"begin{{{name}}}", opening):
                self._define(f"end{{{name}}}", closing)
        elif definer in ("def", "gdef", "edef", "xdef"):
            name, parameter_count = join_tokens(stream.read_argument())[1:], 0
            while stream.peek() not in ("{", ""):
                parameter_count += next(iter(stream)).text.startswith("#")
            self._define(name, Macro(stream.read_argument(), min(parameter_count, 9)))
        elif definer in ("NewDocumentCommand", "RenewDocumentCommand"):
            name, types = (join_tokens(stream.read_argument()) for _ in range(2))
            default: list[Token] | None = [] if types.lower().startswith("o") else None
            parameter_count = min(types.count("m") + (default is not None), 9)
            self._define(name[1:], Macro(stream.read_argument(), parameter_count, default))
        elif definer == "let":
            name = join_tokens(stream.read_argument())[1:]
            stream.skip_spaces()
            stream.accept("=")
            target = stream.read_argument()
            self._define(name, self._macros.get(join_tokens(target)[1:], Macro(target)))
        elif definer == "newif":
            self._conditions[join_tokens(stream.read_argument())[1:]] = False
        elif (match := _SWITCH.fullmatch(definer)) and f"if{match[1]}" in self._conditions:
            self._conditions[f"if{match[1]}"] = match[2] == "true"
        else:
            return False
        return True

    def _define(self, name: str, macro: Macro) -> bool:
        if is_allowed := name not in self._reserved:
            self._macros[name] = macro
        return is_allowed


def _read_macro(stream: TokenStream) -> Macro:
    count = join_tokens(stream.read_optional_argument())
    default = stream.read_optional_argument()
    return Macro(stream.read_argument(), int(count) if re.fullmatch("[1-9]", count) else 0, default)


def _read_branch(stream: TokenStream, condition: bool) -> list[Token]:
    """Read a conditional up to its `\\fi`, and return the branch that `condition` selects."""
    tokens: list[Token] = []
    depth, is_selected = 1, condition
    for token in stream:
        if token.text == "\\newif":  # the name that follows opens no conditional
            definition = [token, *stream.read_argument()]
            tokens += definition if is_selected else ()
            continue
        # A command such as \ifthenelse takes arguments, and has no \fi.
        is_nested = token.text.startswith("\\if") and token.text != "\\iff" and stream.peek() != "{"
        depth += is_nested - (token.text == "\\fi")
        if not depth:
            return tokens
        if depth == 1 and token.text == "\\else":
            is_selected = not condition
        elif is_selected:
            tokens.append(token)
    raise InputError("is not valid LaTeX: a closing \\fi is missing")
