"""The lexical level of LaTeX: tokens, groups and optional arguments."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from textsum.errors import InputError

PARAGRAPH_END, CODE_BLOCK, LITERAL = "\\par", "\\@code", "\\@literal"
"""The last two are followed by a token of verbatim text."""

_MAX_OPTIONAL_ARGUMENT_TOKENS = 400
_HIGHLIGHTING_MARKUP = re.compile(r"\\[a-zA-Z]+|[{}]|\\(.)")
_WORD_OR_CHARACTER = re.compile(r"[^\W_]+|.")
_TOKEN = re.compile(
    # A run of plain words is one token, since the time goes to each token and not each character.
    r"[^\W_]++(?:(?:[,.;:?!)]? \(?|[-.,'’])[^\W_]++)*+"
    r"|\\begin\{(?P<environment>[vV]erbatim\*?|lstlisting|minted|alltt|comment|filecontents\*?"
    r"|Highlighting)\}(?:\[[^\]]{0,500}\])?(?:\{.{0,40}\})?(?P<code>(?s:.*?))"
    r"(?:\\end\{(?P=environment)\}|\Z)"
    r"|\\(?:verb\*?|lstinline)(?P<delimiter>[^\w\s{\[])(?P<inline>.{0,500}?)(?P=delimiter)"
    r"|\\(?P<link>url|href|path|nolinkurl|lstinline)\{(?P<target>[^{}#\n]*+(?:#\D[^{}\n]*+)?)\}"
    r"|(?P<ignored>\\cmidrule(?:\([^()]{0,12}\))?\{[\d-]+\}|(?<=\})(?:,|--)\s*+(?=\\cite[\[{]))"
    r"|(?P<blank>(?:%.*+)?\n(?:[ \t]*+%.*+\n)*+[ \t]*+\n\s*+)|"
    r"(?P<comment>(?:%.*+\n?[ \t]*+)++)"
    r"|(?P<space>[ \t]++|\n[ \t]*+)|\\[a-zA-Z@]++|\\(?s:.)|#+\d?|\$\$?|-{1,3}|``|''|."
)


class Token(NamedTuple):
    text: str
    line: int
    active_macros: frozenset[str] = frozenset()
    """The macros whose expansion produced the token."""


def tokenize(source: str) -> Iterator[Token]:
    """Yield the tokens of `source`. Verbatim text starts with a space, so that it is no command."""
    line = 1
    for match in _TOKEN.finditer(source):
        match match.lastgroup:
            case None:
                texts = [match[0]]
            case "space":
                texts = [" "]
            case "blank":
                texts = [PARAGRAPH_END]
            case "inline":
                texts = [LITERAL, f" {match['inline']}"]
            case "target" if match["link"] != "href":
                texts = [LITERAL, " " + re.sub(r"\\(?=[_%#&])", "", match["target"])]
            case "code" if match["environment"] == "Highlighting":  # pandoc's coloured code
                texts = [CODE_BLOCK, " " + _HIGHLIGHTING_MARKUP.sub(r"\1", match["code"])]
            case "code" if not match["environment"].startswith(("comment", "filecontents")):
                texts = [CODE_BLOCK, f" {match['code']}"]
            case _:
                texts = []
        for text in texts:
            yield Token(text, line)
        line += match[0].count("\n")


def join_tokens(tokens: Iterable[Token] | None) -> str:
    return "".join(token.text for token in tokens or ()).strip()


class TokenStream:
    """Tokens to read, with pushback."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        self._stack = list(tokens)[::-1]

    def __iter__(self) -> Iterator[Token]:
        while self._stack:
            yield self._stack.pop()

    def push(self, tokens: list[Token]) -> None:
        self._stack += reversed(tokens)

    def peek(self) -> str:
        return self._stack[-1].text if self._stack else ""

    def peek_word(self) -> str:
        """Like `peek`, but first make the leading word of a run of words a token of its own."""
        if match := _WORD_OR_CHARACTER.match(self.peek()):
            self._split_next_token(match.end())
        return self.peek()

    def _split_next_token(self, length: int) -> None:
        """If the next token is a run of words, split it after `length` characters."""
        token = self._stack[-1]
        if token.text[0].isalnum() and len(token.text) > length:
            parts = _WORD_OR_CHARACTER.findall(token.text, length)
            self._stack[-1:] = [token._replace(text=t) for t in (*parts[::-1], token.text[:length])]

    def accept(self, text: str) -> bool:
        """Consume the next token if it is `text`."""
        if is_next := self.peek() == text:
            self._stack.pop()
        return is_next

    def skip_spaces(self) -> None:
        while self.accept(" "):
            pass

    def read_argument(self) -> list[Token]:
        """Read a group without its braces, or else one command or character."""
        self.skip_spaces()
        if self.peek() in ("", "}", PARAGRAPH_END):
            return []
        self._split_next_token(1)
        first = self._stack.pop()
        if first.text != "{":
            return [first]
        tokens: list[Token] = []
        depth = 1
        for token in self:
            depth += (token.text == "{") - (token.text == "}")
            if not depth:
                return tokens
            tokens.append(token)
        raise InputError(f"is not valid LaTeX: the brace on line {first.line} is never closed")

    def read_optional_argument(self) -> list[Token] | None:
        """Read `[...]`, or return None if there is none."""
        start = 2 if self.peek() == " " else 1
        if len(self._stack) < start or self._stack[-start].text != "[":
            return None
        depth = 0
        for count in range(start, min(len(self._stack), _MAX_OPTIONAL_ARGUMENT_TOKENS) + 1):
            text = self._stack[-count].text
            depth += (text == "{") - (text == "}")
            if text == "]" and not depth:
                tokens = self._stack[-count:][::-1]
                del self._stack[-count:]
                return tokens[start:-1]
        return None

    def skip_options(self) -> None:
        """Skip a star and any optional arguments."""
        self.accept("*")
        while self.read_optional_argument() is not None:
            pass
