"""Numbered divisions of books and statutes: `Chapter 5`, `PART II. Winter`, `第一章`."""

from enum import IntEnum
from typing import NamedTuple

from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily


class Rank(IntEnum):
    """From the outermost division to the innermost."""

    VOLUME = 1
    BOOK = 2
    PART = 3
    CHAPTER = 4
    SECTION = 5


class Division(NamedTuple):
    rank: Rank
    label: str
    """Its name and number, in lower case."""
    has_title: bool


_ENGLISH_NAMES = {
    Rank.VOLUME: "volume vol",
    Rank.BOOK: "book title",
    Rank.PART: "part subtitle",
    Rank.CHAPTER: "chapter chap letter act canto stave lecture lesson appendix annex",
    Rank.SECTION: "section sec article scene §",
}
_OTHER_NAMES = {
    Rank.VOLUME: "tome tomo том",
    Rank.BOOK: "buch livre libro livro boek księga книга",
    Rank.PART: "teil partie parte deel część часть частина μέρος",
    Rank.CHAPTER: "kapitel chapitre capítulo capitulo capitolo capítol capitolul hoofdstuk"
    " kapittel kapitola rozdział poglavlje fejezet luku bölüm bab chương глава розділ κεφάλαιο"
    " κεφαλαιο الفصل فصل פרק अध्याय anhang annexe anexo",
    Rank.SECTION: "abschnitt artikel artículo articolo artigo статья",
}
RANK_BY_NAME = {
    name: rank
    for table in (_ENGLISH_NAMES, _OTHER_NAMES)
    for rank, names in table.items()
    for name in names.split()
}
_TOP_LEVEL_NAMES = frozenset(
    """abstract acknowledgements acknowledgments afterword appendix bibliography conclusion
    conclusions contents epilogue foreword glossary index introduction preface prologue references
    einleitung epilog nachwort prolog vorwort épilogue préface epílogo introducción prólogo
    предисловие пролог эпилог 序 序言 前言 后记 尾声""".split()  # noqa: SIM905
)
_RANK_BY_COUNTER = dict(
    zip("卷巻部编編篇章回节節부장", (1, 1, 3, 3, 3, 3, 4, 4, 5, 5, 3, 4), strict=True)
)
_MAX_HEADING_CHARACTERS, _MAX_NAME_LAST_CHARACTERS = 160, 30
_NUMBER = (
    r"\d{1,4}[A-Z]?(?:\.\d+)*|[IVXLC]+|[A-Z]|[ivxl]+"
    r"|(?i:(?:the )?(?:(?:twenty|thirty|forty|fifty|sixty)[- ])?(?:one|two|three|five|twelve"
    r"|first|second|third|fifth|eighth|ninth|twelfth|last|(?:twen|thir|for|fif|six)t(?:y|ieth)"
    r"|(?:(?:thir|fif|eigh)teen|(?:four|six|seven|eight|nine)(?:teen)?|ten|eleven)(?:th)?))"
)
_NUMBER_AND_TITLE = compile_lazily(rf"({_NUMBER})(?:\.?|(?:\.? ?(?:[:—–]|--|- )|\.? ) ?(.+))")
_COUNTED_HEADING = compile_lazily(
    r"([第제] ?[\d〇零一二三四五六七八九十百千两]+ ?(\w))(?:[ :：、.]+(.*)|(\w{0,12}))"
)


def is_top_level_name(text: str) -> bool:
    return text.rstrip(".:").lower() in _TOP_LEVEL_NAMES


def parse_division(text: str) -> Division | None:
    """Return the division that the one-line `text` is the heading of, if any."""
    if len(text) > _MAX_HEADING_CHARACTERS:
        return None
    if text[0] in "第제":
        return _parse_counted_heading(text)
    name, _, rest = text.partition(" ")
    rank = RANK_BY_NAME.get(name.rstrip(".").lower())
    if rank and not name.islower() and (match := _NUMBER_AND_TITLE.fullmatch(rest)):
        number, title = match.groups()
        is_heading = title is None or _is_title(title, name.isupper())
        return Division(rank, f"{name} {number}".lower(), bool(title)) if is_heading else None
    if len(text) > _MAX_NAME_LAST_CHARACTERS or " " in rest or name.islower():
        return None
    # Outside English any word may be the number: `Chapitre premier`, `Erstes Kapitel`.
    for word in (name.lower(), rest.rstrip(".").lower()):
        if rest and word in RANK_BY_NAME and word in _OTHER_NAMES[RANK_BY_NAME[word]].split():
            is_heading = RANK_BY_NAME[word] == Rank.CHAPTER or text[-1] != "."
            return Division(RANK_BY_NAME[word], text.lower(), False) if is_heading else None
    return None


def _parse_counted_heading(text: str) -> Division | None:
    match = _COUNTED_HEADING.fullmatch(text)
    if match is None or match[2] not in _RANK_BY_COUNTER or text[-1] in "。，；：.":
        return None
    return Division(Rank(_RANK_BY_COUNTER[match[2]]), match[1], bool(match[3] or match[4]))


def _is_title(text: str, follows_uppercase: bool) -> bool:
    """Return whether `text` is a title, unlike the rest of `Chapter 5 describes pumps.`."""
    if text[0].islower() or text[-1] in ",;:":
        return False
    if text[-1] in "?!" or not ends_with_terminator(text):
        return True
    is_title_case = not any(word.islower() for word in text.split() if len(word) > 4)
    return is_title_case or (follows_uppercase and ". " not in text and text.count(" ") < 8)
