"""List markers, quote prefixes, italics and horizontal rules in plain text."""

from textsum.language.characters import BULLETS, ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.readers.text.clauses import CLAUSE_ENDINGS

LIST_MARKER = compile_lazily(
    rf"(?:[-*+·–—{BULLETS}]|o(?=  | [A-Z])|(?:``)?\((?!\d{{4}})\w{{1,4}}\)|\[\d{{1,3}}\]"
    r"|\d{1,3}(?:\.\d+)*[.)]|[a-z][.)])\s+(?=\S)"
)
# Emacs indents a quote, and puts its author's name before the marker.
_QUOTE_PREFIX = compile_lazily(
    r"(?: {4}(?=>> )| {2,8}[A-Z][A-Za-z]{1,9}(?=> ))?(?: {0,3}>(?![=\d]))+ ?"
)
# Italics that start in lower case end in the same sentence; otherwise these are two identifiers.
_ITALICS = compile_lazily(
    r"_(?<![\w/.\\]_)(?![a-z][^_]*[.!?] [A-Z])([^\W_][^_]*)(?<! )_(?![\w(]|\.\w)"
)
_RULE_CHARACTERS = "-=_*~#+^─═ "
_DASHES = ("-", "–", "—")


def is_rule(line: str) -> bool:
    return len(line) > 2 and not line.strip(_RULE_CHARACTERS)


def strip_quote_prefix(line: str) -> tuple[int, str]:
    """Return the quotation depth of `line`, and its text after the `> ` prefix."""
    match = ">" in line and _QUOTE_PREFIX.match(line)
    return (match[0].count(">"), line[match.end() :]) if match else (0, line)


def strip_italics(texts: list[str]) -> None:
    """Remove the underscores of `_emphasis_` in place, but not those of identifiers."""
    for index, text in enumerate(texts):
        if "_" in text:
            texts[index] = _ITALICS.sub(r"\1", text)


def starts_list_item(first_line: str, previous_line: str, line: str, next_line: str) -> bool:
    """Return whether the marker of `line` starts an item, and is not there through wrapping.

    `first_line` is the first line of the paragraph that `previous_line` belongs to.
    """
    if ends_with_terminator(previous_line):
        return True
    if previous_line.endswith(CLAUSE_ENDINGS) and previous_line[-1] != ",":
        return True
    marker, _, rest = line.partition(" ")
    if rest.startswith("of "):  # "subsection (c) of"
        return False
    if marker in _DASHES:
        return first_line.startswith(marker + " ") or next_line.startswith(marker + " ")
    return (
        len(marker) == 1 or _are_consecutive(first_line, line) or _are_consecutive(line, next_line)
    )


def starts_dash_clause(previous_line: str, line: str) -> bool:
    """Return whether `line` starts with a dash that is punctuation, and not a list marker."""
    if line[0] not in _DASHES or line[2:3].isupper():
        return False
    previous_line = previous_line.lstrip()
    is_open = previous_line[-1] not in ":;" and not ends_with_terminator(previous_line)
    return is_open and " " in previous_line and not LIST_MARKER.match(previous_line)


def _are_consecutive(item: str, next_item: str) -> bool:
    """Return whether their markers are like `(a)` and `(b)`, or `9.` and `10.`."""
    counter, next_counter = (
        text.partition(" ")[0].strip("`([.)]")[-1:] for text in (item, next_item)
    )
    if not (counter and next_counter and LIST_MARKER.match(item) and LIST_MARKER.match(next_item)):
        return False
    return ord(next_counter) - ord(counter) == 1 or (counter, next_counter) == ("9", "0")
