"""Text that is not a document's own: contents lists, reference lists and legal notices."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from textsum.document import Block, Role
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.readers.legal_notices import find_gutenberg_frame, find_legal_notices

_MAX_LIST_HEADING_CHARACTERS = 50
_MAX_ENTRY_CHARACTERS = 150
_MIN_PARAGRAPH_CHARACTERS = 100
_MIN_CONTENTS_ENTRIES, _MIN_NOTICE_COPIES = 3, 4
_MAX_NOTICE_FRACTION = 0.1
_MIN_PROSE_LOWERCASE_RATIO = 0.6
_MIN_FUNCTION_WORD_RATIO, _MAX_FUNCTION_WORD_CHARACTERS = 0.25, 4

_CONTENTS_HEADING = compile_lazily(
    r"(?i)(?:(?:table of |brief )?contents?|list of (?:figures|tables)|inhalt(?:sverzeichnis)?"
    r"|table des matières|sommaire|[íi]ndice|contenido|sumário|inhoud(?:sopgave)?|目录|目次"
    r"|содержание|оглавление)\s*:?"
)
_REFERENCES_HEADING = compile_lazily(
    r"(?i)(?:(?:appendix )?(?:[\dIVX]+|[A-Z])[.:]?\s+)?(?:references|bibliography|works cited"
    r"|literature cited|footnotes|index|external links|further reading|literatur(?:verzeichnis)?"
    r"|einzelnachweise|références|bibliographie|referencias|bibliografía|参考文献"
    r"|список литературы)\s*:?"
)
_LEADER_AND_PAGE = compile_lazily(r"(?:(?:[.·] ?){4}|……)\s*(?:\d{1,4}|[ivx]{1,5})$")
_NUMBERED_REFERENCE = compile_lazily(r"\[\d{1,3}\]\s")
_NUMBERED_ENTRY = compile_lazily(r"(?i)(?:chapter |part |section )?(?:\d[\d.]*|[IVXL]+\.)\s")
_REFERENCE_ENTRY = compile_lazily(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|^\[|\d\W{0,3}$|\A.{,50}\Z")
_CITATION_SYNTAX = compile_lazily(
    r"\b[A-Z]\.|\b[A-Z]{1,2},|\(\d{4}|et al|https?:|doi:|\bpp\.|^\[|[,.] \d{4}[a-z]?[.;]|\d[:(]\d"
)
# A citation starts with a number or an author, or ends with a year, pages or an address.
_CITATION_EDGE = compile_lazily(
    r"^(?:\[|[\w'’ -]{1,30}(?:, \w+\.|,? [A-Z]{1,2}[.,]| \(\d{4}\))|[A-Z]\. )"
    r"|[,.:–-] ?\d{1,4}\)?\.$|https?:|doi:"
)


def is_list_section_heading(text: str) -> bool:
    """Return whether `text` names a contents list or a reference list."""
    return len(text) < _MAX_LIST_HEADING_CHARACTERS and bool(
        _CONTENTS_HEADING.fullmatch(text) or _REFERENCES_HEADING.fullmatch(text)
    )


def is_contents_heading(text: str) -> bool:
    return _CONTENTS_HEADING.fullmatch(text) is not None


def mark_boilerplate(blocks: list[Block]) -> None:
    """Give the role BOILERPLATE to the lists and notices in `blocks`, in place."""
    finders = (
        _find_list_entries,
        _find_unlabelled_contents,
        _find_recurring_notices,
        _find_numbered_references,
        find_legal_notices,
        find_gutenberg_frame,
    )
    for index in [index for find_indices in finders for index in find_indices(blocks)]:
        if blocks[index].role not in (Role.CODE, Role.TITLE):
            blocks[index] = blocks[index]._replace(role=Role.BOILERPLATE, heading_level=0)


def mark_listed_headings(blocks: list[Block], level: int) -> None:
    """Make a heading of each short paragraph that a contents list names, in place."""
    names: set[str] = set()
    is_in_contents = False
    for index, (text, role, *_) in enumerate(blocks):
        if role == Role.HEADING:
            is_in_contents = is_contents_heading(text)
        elif role == Role.BOILERPLATE and is_in_contents:
            names.add(_normalize_entry(text))
        elif role == Role.BODY and names and len(text) <= _MAX_ENTRY_CHARACTERS:
            name = _normalize_entry(text)
            if name and name in names and text[-1] != ".":
                names.remove(name)
                blocks[index] = blocks[index]._replace(role=Role.HEADING, heading_level=level)


def _find_unlabelled_contents(blocks: Sequence[Block]) -> list[int]:
    """Find the runs of paragraphs that each repeat a later heading."""
    headings = {text: i for i, (text, role, *_) in enumerate(blocks) if role == Role.HEADING}

    def is_entry(index: int) -> bool:
        text, role, *_ = blocks[index]
        return role != Role.HEADING and headings.get(text, 0) > index

    runs = (list(run) for key, run in groupby(range(len(blocks)), is_entry) if key)
    return [index for run in runs if len(run) >= _MIN_CONTENTS_ENTRIES for index in run]


def _find_recurring_notices(blocks: Sequence[Block]) -> list[int]:
    """Find the copies of a paragraph that recurs throughout, such as a notice in every chapter."""
    counts = Counter(text for text, role, *_ in blocks if role == Role.BODY)
    notices = {
        text
        for text, count in counts.items()
        if _MIN_NOTICE_COPIES <= count < _MAX_NOTICE_FRACTION * len(blocks)
        and len(text) >= _MIN_PARAGRAPH_CHARACTERS
    }
    if 2 * sum(map(counts.__getitem__, notices)) > counts.total():
        return []
    return [index for index, block in enumerate(blocks) if block.text in notices]


def _find_numbered_references(blocks: Sequence[Block]) -> list[int]:
    """Find the entries that start like `[1]`, unless that is how paragraphs are numbered."""
    indices = [index for index, block in enumerate(blocks) if _NUMBERED_REFERENCE.match(block.text)]
    prose_length = sum(
        len(blocks[index].text) for index in indices if _is_prose(blocks[index].text[5:])
    )
    total_length = sum(len(block.text) for block in blocks if block.role == Role.BODY)
    return [] if 2 * prose_length > total_length else indices


def _find_list_entries(blocks: Sequence[Block]) -> list[int]:
    indices = [index for index, block in enumerate(blocks) if _has_page_leader(block.text)]
    entries = set(indices)
    starts = [
        index
        for index, block in enumerate(blocks)
        if block.role in (Role.HEADING, Role.TITLE) and index not in entries
    ]
    for start, end in pairwise([*starts, len(blocks)]):
        if is_list_section_heading(heading := blocks[start].text):
            texts = [block.text for block in blocks[start + 1 : end]]
            count = _count_contents if is_contents_heading(heading) else _count_references
            indices += (
                index
                for index, text in enumerate(texts[: count(texts)], start + 1)
                if len(text) < _MIN_PARAGRAPH_CHARACTERS or not _is_prose(text)
            )
    return indices


def _has_page_leader(text: str) -> bool:
    return text[-1] in "0123456789ivx" and bool(_LEADER_AND_PAGE.search(text[-20:]))


def _normalize_entry(text: str) -> str:
    return "".join(filter(str.isalpha, text)).casefold()


def _count_contents(texts: Sequence[str]) -> int:
    """Return the length of the leading list. It ends at prose, or at a heading that it lists."""
    listed_names = set()
    for index, text in enumerate(texts):
        name = _normalize_entry(text)
        is_sentence = ends_with_terminator(text) and text[-1] != "?"
        if len(text) > _MAX_ENTRY_CHARACTERS:
            is_entry = text[-1].isdigit() and not is_sentence
        else:
            is_entry = not is_sentence or bool(_NUMBERED_ENTRY.match(text))
        precedes_prose = any(map(_is_prose, texts[index + 1 : index + 2]))
        if not is_entry or (precedes_prose and (name in listed_names or text[-1] == ":")):
            return index
        listed_names.add(name)
    return len(texts)


def _count_references(texts: Sequence[str]) -> int:
    """Return the length of the prefix in which citations most outnumber other paragraphs."""
    votes = (1 if _REFERENCE_ENTRY.search(text) and not _is_prose(text) else -1 for text in texts)
    totals = list(accumulate(votes, initial=0))
    return max(range(len(totals)), key=totals.__getitem__)


def _is_prose(text: str) -> bool:
    """Prose is mostly lower case or, where nouns are capitalized, rich in function words."""
    if not ends_with_terminator(text):
        return False
    word_count = len(words := text.split())
    lowercase_words = [word for word in words if word[0].islower()]
    short_count = sum(len(word) <= _MAX_FUNCTION_WORD_CHARACTERS for word in lowercase_words)
    if short_count >= _MIN_FUNCTION_WORD_RATIO * word_count and not _CITATION_EDGE.search(text):
        return True
    is_lowercase = len(lowercase_words) >= _MIN_PROSE_LOWERCASE_RATIO * word_count
    return is_lowercase and not _CITATION_SYNTAX.search(text)
