"""Threads whose line ends were lost in an export: a message per line, with `>` in mid-line."""

import re
from itertools import groupby
from operator import itemgetter

from textsum.document import Anchor, Block, Role
from textsum.language.characters import split_lines
from textsum.language.html_remnants import strip_html_remnants
from textsum.readers.conversation.mail.boilerplate import SIGN_OFF
from textsum.readers.conversation.mail.quotes import SHINGLE_WORDS, ShingleIndex

_MAX_WRAPPED_LINE_CHARACTERS = 100
_MAX_ENDING_CHARACTERS = 400
_MAX_ENDING_LOWER_FRACTION = 0.4
_QUOTE_MARKER = re.compile(r"((?<!\S)(?:> ?)++(?<= ))")
_SENTENCE_START = re.compile(r"(?<=[.?!:)] )(?=[^a-z])|(?<=[.?!] )")
_SIGNATURE_START = re.compile(rf"^|(?<= )(?=-- )|{_SENTENCE_START.pattern}")
_CONTACT = re.compile(r"\w@\w+\.\w|\d{3}[ .-]\d{4}\b|\+\d\d? \(?\d")
_ENDING_START = re.compile(
    rf"(?:^|(?<=[^a-z,] ))(?:--|___|{SIGN_OFF}, (?![a-z]))|\b(?:On|At) [^!?]{{5,100}} wrote: $"
)


def parse_flattened_thread(text: str) -> list[Block] | None:
    """Return the blocks of `text`, or None unless its lines quote earlier ones."""
    index = ShingleIndex()
    blocks, has_repeated_quote = [], False
    for line_number, line in enumerate(split_lines(strip_html_remnants(text)), 1):
        own_text, *parts = _QUOTE_MARKER.split(line.strip())
        pieces = _split_ending(own_text)
        for marker, rest in zip(parts[::2], parts[1::2], strict=True):
            length = _measure_quote(rest, index)
            is_operator = not length and _is_open(pieces) and rest[:1].isalnum()
            pieces.append((marker + rest[:length], Role.BODY if is_operator else Role.BOILERPLATE))
            pieces += _split_ending(rest[length:])
            if length and len(line) > _MAX_WRAPPED_LINE_CHARACTERS:
                has_repeated_quote |= index.contains(rest[:length])
        for role, run in groupby(filter(itemgetter(0), pieces), itemgetter(1)):
            if run_text := "".join(piece for piece, _ in run).strip():
                blocks.append(Block(run_text, role, anchors=(Anchor(line=line_number),)))
        if line:
            index.add(line)
    return blocks if has_repeated_quote else None


def _is_open(pieces: list[tuple[str, Role]]) -> bool:
    """Return whether `pieces` end inside a body sentence."""
    text, role = next(filter(itemgetter(0), reversed(pieces)), ("", Role.BOILERPLATE))
    return role == Role.BODY and text.rstrip()[-1:].islower()


def _measure_quote(text: str, index: ShingleIndex) -> int:
    """Nothing marks the end of a quote, so it ends at the first sentence that is not in `index`."""
    length = 0
    for sentence in _SENTENCE_START.split(text):
        is_too_short = length == 0 and len(sentence.split()) < SHINGLE_WORDS
        if not (is_too_short or index.contains(sentence)):
            break
        length += len(sentence)
    return length


def _split_ending(text: str) -> list[tuple[str, Role]]:
    """Separate a signature or an attribution from the end of `text`."""
    start = max(len(text) - _MAX_ENDING_CHARACTERS, 0)
    matches = _ENDING_START.finditer(text, start)
    offset = next((m.start() for m in matches if not _is_prose(text[m.end() :])), len(text))
    offset = min(offset, _find_contact_details(text, start))
    return [(text[:offset], Role.BODY), (text[offset:], Role.BOILERPLATE)]


def _find_contact_details(text: str, start: int) -> int:
    """Return the offset after the last prose sentence, if an address or a phone number follows."""
    offset = len(text)
    for match in reversed([*_SIGNATURE_START.finditer(text, start)]):
        if _is_prose(text[match.start() : offset]):
            break
        offset = match.start()
    return offset if _CONTACT.search(text, offset) else len(text)


def _is_prose(text: str) -> bool:
    words = text.split()
    lower_count = sum(word.islower() and word.rstrip(".,?!").isalpha() for word in words)
    return lower_count > _MAX_ENDING_LOWER_FRACTION * len(words)
