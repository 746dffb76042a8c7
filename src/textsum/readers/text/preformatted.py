"""Lines that stand alone and are not prose: tables, boxes, code and the headers of `git log`."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import compress, count, repeat
from operator import contains, is_not

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language
from textsum.readers.text.lines import SourceLines, find_line_indices
from textsum.readers.text.markers import LIST_MARKER, is_rule
lazy from textsum.readers.tables import is_prose_cell

_BORDERS = "|│║"
_INDENTS = ("  ", "\t", " \xa0", "\xa0")
_CODE_HINTS = ("=", "{", "}", "$ ", ">>>", "#", "/*", "_")
_MIN_TABLE_ROWS = 3
_MAX_FRONT_MATTER_LINES = 1500
_MAX_JUSTIFIED_GAP = 6
_MAX_ROW_CHARACTERS = 250
_MAX_PREFORMATTED_FRACTION = 0.9

_BOX_LINE = compile_lazily(r"[│║┌├└╔╠╚╭╰]|\+[-=]{2}.*\+|\|.*\|")
_CELL_GAP = compile_lazily(r"(?<=[^\s.?!])(?: *\t\s*| +\| +|  +)|(?<=[.?!])(?: *\t\s*|   +)")
_CODE_LINE = compile_lazily(
    r"(?:\$|>>>|#\s?\w+|//|def|import) |/\*|[\w.\[\]* ]{1,40}[-+*|:]?=[ \"'\w]"
    r"|.*(?:[{}][;,]?|\*/|[a-z_]\((?!s\))[^ ].*[;:)]|\(\);?|[_=*\[].*;)$"
)
_COMMIT_LINE = compile_lazily(r"commit [0-9a-f]{7,64}\b")
_COMMIT_FIELD = compile_lazily(
    r"(?:Merge|(?:Author|Commit)(?:Date)?|Date|[A-Z][\w-]+-by): |\d+ files? changed,"
    r"|\S+(?: => \S+)? +\| +(?:\d+(?: [-+]+)?$|Bin )"
)
_PAGE_LEADER = compile_lazily(r"(?:\. ?){4}\s*(?:\d{1,4}|[ivx]{1,5})$")


def find_commit_headers(texts: list[str]) -> list[int]:
    """Return the indices of the lines that are no message, if `texts` is from `git log`."""
    if not any(map(_COMMIT_LINE.match, texts)):
        return []
    indices, is_patch = [], False
    for index, text in enumerate(texts):
        is_commit = _COMMIT_LINE.match(text)
        is_patch = not is_commit and (is_patch or text.startswith("diff --git "))
        if text and (is_commit or is_patch or _COMMIT_FIELD.match(text)):
            indices.append(index)
    return indices


def find_preformatted_lines(
    text: str, source: SourceLines, irregular_indices: list[int], language: Language
) -> dict[int, Role]:
    """Return the role of each line of a table, a box, indented code or a contents list.

    `source` holds the lines of `text`.
    `irregular_indices` are the lines with white space other than single spaces.
    """
    if len(source.numbers) < 2:
        return {}
    texts = source.texts
    row_candidates = [i for i in irregular_indices if "   " in texts[i] or "\t" in texts[i]]
    for border in filter(text.__contains__, _BORDERS):
        row_candidates += compress(count(), map(contains, texts, repeat(border), strict=False))
    indices = [*_find_tables(source, sorted(row_candidates))] if row_candidates else []
    if source.lines != texts:
        indices += _find_code(source, language)
    # A text that is all rows is a list of records.
    is_mixed = len(indices) < _MAX_PREFORMATTED_FRACTION * len(source.numbers)
    roles = dict.fromkeys(indices if is_mixed else (), Role.ASIDE)
    for index, line in enumerate(texts[:_MAX_FRONT_MATTER_LINES]):
        if line and line[-1] in "0123456789ivx" and _PAGE_LEADER.search(line[-20:]):
            roles[index] = Role.BOILERPLATE
    return roles


def _find_code(source: SourceLines, language: Language) -> Iterator[int]:
    lines, texts = source.lines, source.texts
    padded = compress(count(), map(is_not, lines, texts, strict=True))
    indented = [index for index in padded if lines[index].startswith(_INDENTS) and texts[index]]
    hinted = find_line_indices("\n".join([texts[index] for index in indented]), _CODE_HINTS)
    candidates = [indented[position] for position in hinted]
    candidates += [i for i in indented if i > 1 and not texts[i - 1] and texts[i - 2][-1:] == ":"]
    for paragraph in _iter_runs(texts, sorted(candidates), bool):
        if _is_code(lines[paragraph.start : paragraph.stop], language):
            yield from paragraph


def _iter_runs(
    texts: list[str], indices: list[int], predicate: Callable[[str], bool]
) -> Iterator[range]:
    """Yield, once each, the runs of lines around the ascending `indices` that pass `predicate`."""
    stop = 0
    for start in indices:
        if start >= stop and predicate(texts[start]):
            stop = start + 1
            while start and predicate(texts[start - 1]):
                start -= 1
            while stop < len(texts) and predicate(texts[stop]):
                stop += 1
            yield range(start, stop)


def _find_tables(source: SourceLines, candidates: list[int]) -> Iterator[int]:
    texts = source.texts
    for rows in _iter_runs(texts, candidates, _may_be_row):
        box_line_count = sum(bool(_BOX_LINE.match(texts[index])) for index in rows)
        if box_line_count > 1 or _are_aligned(source.lines[rows.start : rows.stop]):
            yield from rows


def _may_be_row(text: str) -> bool:
    if not 0 < len(text) <= _MAX_ROW_CHARACTERS:
        return False
    if "  " not in text and "\t" not in text and "|" not in text and text[0].isalnum():
        return False
    marker = LIST_MARKER.match(text)
    return bool(
        _BOX_LINE.match(text)
        or is_rule(text)
        or _CELL_GAP.search(text, marker.end() if marker else 0)
    )


def _are_aligned(lines: list[str]) -> bool:
    """Return whether `lines` have a common column, unlike justified prose."""
    rows = [line.rstrip() for line in lines if line.strip("-=_~+|:─═ \t")]
    if len(lines) < _MIN_TABLE_ROWS or len(rows) < 2:
        return False
    gaps = [list(_CELL_GAP.finditer(row)) for row in rows]
    if 2 * sum(is_prose_cell(_CELL_GAP.split(row)[-1]) for row in rows) >= len(rows):
        return False
    if all(any(gap[0].strip(" ") for gap in row_gaps) for row_gaps in gaps):  # tabs or bars
        return True
    wide_count = sum(any(len(gap[0]) > 2 for gap in row_gaps) for row_gaps in gaps)
    edge_counts = Counter(edge for row_gaps in gaps for gap in row_gaps for edge in gap.span())
    if all(any(len(gap[0]) > _MAX_JUSTIFIED_GAP for gap in row_gaps) for row_gaps in gaps):
        return True
    return 2 * wide_count >= len(rows) and max(edge_counts.values()) >= max(2, 0.7 * len(rows))


def _is_code(lines: list[str], language: Language) -> bool:
    if not all(line.startswith(_INDENTS) for line in lines):
        return False
    texts = [line.strip()[:_MAX_ROW_CHARACTERS] for line in lines]
    if ends_with_terminator(texts[-1]) and not _CODE_LINE.match(texts[0]):
        return False
    code_line_count = sum(_is_code_line(text, language) for text in texts)
    return 2 * code_line_count > len(texts)


def _is_code_line(text: str, language: Language) -> bool:
    function_word_count = sum(len(word) > 1 and word in language.stopwords for word in text.split())
    if _CODE_LINE.match(text):
        return function_word_count < 3 or text.startswith(("/*", "//"))
    is_command = text[0].islower() and text.isascii() and text[-1] not in ".,:?!"
    return is_command and not function_word_count and not LIST_MARKER.match(text)
