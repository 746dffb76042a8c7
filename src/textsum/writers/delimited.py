"""CSV and TSV cells: quoting, and the guard against spreadsheet formula injection."""

from collections.abc import Iterable

DELIMITERS = {"csv": ",", "tsv": "\t"}

_FORMULA_PREFIXES = tuple("-=+@－＝＋＠")


def guard_formula(text: str) -> str:
    """Prefix `text` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    is_formula = text.lstrip().startswith(_FORMULA_PREFIXES) or text.startswith(("\t", "\r"))
    return "'" + text if is_formula else text


def quote_cell(text: str, delimiter: str) -> str:
    """Quote `text` as RFC 4180 does, if a parser of `delimiter` would otherwise misread it."""
    # cut and awk ignore quoting, so TSV gets the minimum. A spreadsheet may split CSV at a
    # semicolon or a tab too.
    needs_quotes = "\t" in text or "\n" in text or "\r" in text or text.startswith('"')
    if not needs_quotes and delimiter != "\t":
        needs_quotes = "," in text or '"' in text or ";" in text or delimiter in text
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def format_cell(text: str, delimiter: str) -> str:
    """Guard and quote `text` that is new to a spreadsheet format."""
    return quote_cell(guard_formula(text), delimiter)


def join_row(cells: Iterable[str], delimiter: str) -> str:
    """Quote and join `cells`, without a line terminator and without guarding them."""
    # Parsers skip a blank line, so a single empty cell is quoted.
    return delimiter.join([quote_cell(cell, delimiter) for cell in cells]) or '""'
