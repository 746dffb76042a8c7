"""The Markdown blocks that are not parsed for inline markup: code and HTML."""

from collections.abc import Iterator

from textsum.document import Anchor, Block
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
lazy from textsum.readers.web.page import build_blocks
lazy from textsum.readers.web.parsing import parse_page

# A note is prose without a terminator. Its limits are words per line.
_MIN_NOTE_WORDS, _MIN_LOWERCASE_LINE_WORDS = 4, 10
_MAX_SENTENCE_SYMBOL_RATIO, _MAX_NOTE_SYMBOL_RATIO = 0.04, 0.01
_MAX_MARKUP_GAP_CHARACTERS = 5000
_CODE_SYMBOL = compile_lazily(r"[=<>{}\[\]\\|_/]|\w\(| --?[a-z]|\S {3}")
_CODE_LINE_START = compile_lazily(r"(?m)^\s*(?:[#$%>]|//|/\*|\.\.\.)")
_URL = compile_lazily(r"https?://\S*[^\s.,]")
_WORD = compile_lazily(r"\w+")


def split_indented_text(text: str, first_line: int) -> Iterator[tuple[str, int, bool]]:
    """Yield each run of code or prose in an indented block, its line, and whether it is prose."""
    run: list[str] = []
    for paragraph in text.split("\n\n"):
        if _is_prose(paragraph):
            if run:
                yield "\n\n".join(run), first_line, False
                first_line += sum(code.count("\n") + 2 for code in run)
                run = []
            yield "\n".join(map(str.lstrip, paragraph.split("\n"))), first_line, True
            first_line += paragraph.count("\n") + 2
        else:
            run.append(paragraph)
    if run:
        yield "\n\n".join(run), first_line, False


def _is_prose(paragraph: str) -> bool:
    text = _URL.sub("URL", paragraph.strip())
    if not text or _CODE_LINE_START.search(text) or text.endswith((" .", "..", ";")):
        return False
    symbol_ratio = len(_CODE_SYMBOL.findall(text)) / len(text)
    if ends_with_terminator(text):
        return symbol_ratio <= _MAX_SENTENCE_SYMBOL_RATIO
    words = text.split()
    starts_as_prose = words[0].istitle() or words[0] in "-*" or "the" in words
    min_words = _MIN_NOTE_WORDS if starts_as_prose else _MIN_LOWERCASE_LINE_WORDS
    return symbol_ratio <= _MAX_NOTE_SYMBOL_RATIO and len(words) >= min_words * (
        text.count("\n") + 1
    )


def read_html_block(html: str, first_line: int) -> Iterator[Block]:
    """Yield the text of `html`. Each line is located by finding its words in the source."""
    position, line_number = 0, first_line
    for block in build_blocks(parse_page(html).paragraphs):
        anchors: list[Anchor] = []
        offset = 0
        for line in block.text.split("\n"):
            for word_index, word in enumerate(_WORD.findall(line)):
                start = html.find(word, position, position + _MAX_MARKUP_GAP_CHARACTERS)
                if start >= 0:
                    line_number += html.count("\n", position, start)
                    position = start + len(word)
                if word_index == 0:
                    anchors.append(Anchor(offset if anchors else 0, None, line_number))
            offset += len(line) + 1
        yield block._replace(anchors=tuple(anchors or [Anchor(line=line_number)]))
