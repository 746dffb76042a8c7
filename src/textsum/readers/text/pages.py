"""Running headers, footers and page numbers in a paginated plain text."""

from bisect import bisect_left
from collections import Counter
from itertools import compress, count, pairwise

from textsum.language.characters import ends_with_terminator, normalize_whitespace
from textsum.language.divisions import parse_division
from textsum.language.patterns import compile_lazily
from textsum.readers.text.lines import NumberedText, SourceLines, find_line_indices
from textsum.readers.text.markers import LIST_MARKER
from textsum.readers.text.wrapping import measure_indent

_PAGE_LABEL = compile_lazily(
    r"(?:.*\[Page \w+\]|(?:.*\S\s\s+|- )?(?:Page|Seite) \d+(?: (?:of|von) \d+)?(?: -)?|- \d+ -)$"
)
_PAGE_NUMBER = compile_lazily(r"-? ?(?:\d{1,4}|[ivx]{1,5}) ?-?")
_DIGITS = compile_lazily(r"\d+")
_MAX_LINE_CHARACTERS = 160
_MAX_EDGE_LINES = 2
_MIN_PAGE_LINES = 4


def extract_running_lines(source: SourceLines) -> tuple[SourceLines, list[NumberedText]]:
    """Return `source` without its running lines, and those lines."""
    indices = list(compress(count(), source.texts))
    running = _find_running_lines(source, indices)
    if not running:
        return source, []
    lines, texts, is_kept = source.lines, source.texts, bytearray(b"\1" * len(source.lines))
    body = [position for position in range(len(indices)) if position not in running]
    for position in running:
        lines[indices[position]] = ""
    for previous, following in pairwise(body):
        # Close the gap within a sentence. The usual rules then decide whether to join.
        start, stop = indices[previous] + 1, indices[following]
        if following > previous + 1 and _may_continue(lines[start - 1], lines[stop]):
            is_kept[start:stop] = bytes(stop - start)
    extracted = [
        (source.numbers[p], normalize_whitespace(texts[indices[p]])) for p in sorted(running)
    ]
    lines = list(compress(lines, is_kept))
    numbers = [source.numbers[position] for position in body]
    return source._replace(lines=lines, texts=[*map(str.strip, lines)], numbers=numbers), extracted


def _find_running_lines(source: SourceLines, indices: list[int]) -> set[int]:
    """Return their positions in `indices`, the indices of the lines that are not blank."""
    text = "\n".join(source.lines)
    labels = {
        bisect_left(indices, index)
        for index in find_line_indices(text, ("Page ", "Seite ", " -\n"))
        if len(source.texts[index]) < _MAX_LINE_CHARACTERS
        and _PAGE_LABEL.match(source.texts[index])
    }
    page_starts = {bisect_left(indices, index) for index in find_line_indices(text, "\f")}
    if not (page_starts or labels) or len(labels) * _MIN_PAGE_LINES > len(indices):
        return set()
    page_starts |= {*labels, *(position + 1 for position in labels), 0, len(indices)}
    # Each edge lists its lines from the page break inwards.
    edges = [
        [position for position in positions if 0 <= position < len(indices)]
        for start in page_starts
        for positions in (
            range(start, start + _MAX_EDGE_LINES),
            range(start - 1, start - 1 - _MAX_EDGE_LINES, -1),
        )
    ]
    texts = {position: source.texts[indices[position]] for edge in edges for position in edge}
    keys = {position: _build_key(text) for position, text in texts.items()}
    key_counts = Counter(filter(None, keys.values()))
    running = labels.copy()
    for edge in edges:
        for position in edge:
            if key_counts[keys[position]] < 2 and not _PAGE_NUMBER.fullmatch(texts[position]):
                break
            running.add(position)
    # The header of later pages often repeats the title.
    return running if 0 in labels or "  " in texts.get(0, "") else running - {0}


def _may_continue(line: str, next_line: str) -> bool:
    next_line = next_line.lstrip("\f")
    is_outdented = measure_indent(next_line) < measure_indent(line) and not next_line.islower()
    is_open = not ends_with_terminator(line.rstrip())
    return is_open and not (is_outdented and LIST_MARKER.match(next_line.lstrip()))


def _build_key(text: str) -> str:
    """Return what stays the same from page to page, or nothing if `text` is like a sentence."""
    if len(text) > _MAX_LINE_CHARACTERS or text[0].islower() or ends_with_terminator(text):
        return ""
    text = " ".join(text.split())
    key = text if parse_division(text) else _DIGITS.sub("", text).strip()
    return key if any(map(str.isalpha, key)) else ""
