"""Decides whether an ambiguous terminator ends a sentence, from the words on either side of it."""

from textsum.language.characters import AMBIGUOUS_QUOTES, OPENING_MARKS, is_unspaced
from textsum.language.divisions import RANK_BY_NAME
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language, Trait
from textsum.language.word_lists import load_word_list

_CONTEXT_CHARACTERS, _NEARBY_CHARACTERS = 40, 400
_LEADING_MARKS = OPENING_MARKS + AMBIGUOUS_QUOTES + "[»-–— "
_MAX_UNLISTED_ABBREVIATION_LETTERS = 5
_NUMBERED_NOUNS = frozenset({"art", "fig", "figure", "step", "table"})
_SPEECH_VERBS = frozenset("added asked cried replied said says shouted whispered wrote".split())  # noqa: SIM905
_ELLIPSES = ("...", "…")
_SECTIONS = ("titles", "abbreviations", "citation_abbreviations")

_LEADING_WORD = compile_lazily(r"[^\W\d_]+(?![\w.-])")
_CODE_START = compile_lazily(r"(?<=\.) (?:`\w|\w+\(\d?\))")
_OPEN_QUOTATION = compile_lazily(r"(?<!\S)[\"“][^\"”]+$")
_LOWERCASE_ENDING = compile_lazily(r"[a-z]{3}$")
_CLAUSE_HEADING = compile_lazily(r"\(\w{1,4}\) [A-Z][^.]*$")  # "(a) In general.--The"
_SENTENCE_INITIAL = compile_lazily(r"\.[\"”]? [\"“]?([^\W\d])")
_NUMBER = compile_lazily(r"\d{1,3}[a-zA-Z]?(?:\.\d+)*|[IVX]+|[ivx]+|[a-zA-Z]")


def list_abbreviations(language: Language) -> list[str]:
    return [word for section in _SECTIONS for word in load_word_list(language.code, section)]


def is_boundary(text: str, start: int, end: int, language: Language) -> bool:
    """Return whether `text[start:end]`, terminators and their closing marks, ends a sentence."""
    left = text[max(0, start - _CONTEXT_CHARACTERS) : start].rpartition("\n")[2]
    marks, right = text[start:end], text[end : end + _CONTEXT_CHARACTERS].partition("\n")[0]
    preceding, _, token = left.rpartition(" ")
    if right.startswith(("--", "—")):
        is_after_word = marks == "." and _LOWERCASE_ENDING.search(token) is not None
        return is_after_word and not _CLAUSE_HEADING.search(text, max(0, start - 150), start)
    if right[0] != " ":
        return _is_missing_space(token, marks, right, language)
    word, right = token.lstrip(_LEADING_MARKS), right.lstrip(_LEADING_MARKS)
    if not word and (token[-1:] in ("(", "[") or not any(map(str.isalnum, preceding))):
        return False  # "[...]", "(!)", or dots that open a paragraph
    if token.endswith(("$", "#")) and marks[0] in "?!":
        return False  # "$?" and "#!"
    if right[:1].islower() and not right[1:2].isupper() and not _CODE_START.match(text, end):
        if marks == "!" and _is_capitalized_nearby(text, start):
            return False  # "Alas! the pump failed."
        return _is_boundary_before_lowercase(left, word, marks, language)
    if marks.rstrip("_*") in (".", ".)") or marks[-1].isdigit():
        is_full_stop = _is_full_stop(preceding, word, right, language)
        return is_full_stop and not _is_numbering(preceding, word, language)
    if marks in _ELLIPSES:
        return not _continues_title(left, right)
    return not (marks[0] in "?!" and marks[-1] in "\"'”’" and _is_attribution(right))


def starts_with_function_word(text: str, language: Language) -> bool:
    """Return whether its first word is a function word, capitalized as only a sentence's is."""
    text = text.lstrip(_LEADING_MARKS)
    if not text[:1].isupper() or (match := _LEADING_WORD.match(text)) is None:
        return False
    word = match[0].lower()
    return word in language.stopwords or word in language.openers


def _is_full_stop(preceding: str, word: str, right: str, language: Language) -> bool:
    """Return whether the dot after `word` ends a sentence, and not only an abbreviation."""
    word = word.rpartition("-")[2].rpartition("—")[2]
    lowercase = word.lower()
    if lowercase in language.titles:
        return word in ("ms", "MS") and starts_with_function_word(right, language)  # not Ms
    if lowercase in load_word_list(language.code, "citation_abbreviations") and word.istitle():
        return not _continues_citation(right, language)
    is_ambiguous = (
        _is_abbreviation(word, language)
        or (_is_ordinal(word) and Trait.DOTTED_ORDINALS in language.traits)
        or (len(word) <= 3 and word.istitle() and right[:1].isdigit())  # "No. 5"
        or (len(word) <= 4 and word.isalpha() and right[:1] == "§")
    )
    return (
        not is_ambiguous
        or starts_with_function_word(right, language)
        or _is_final_abbreviation(preceding, word, right, language)
    )


def _is_final_abbreviation(preceding: str, word: str, right: str, language: Language) -> bool:
    """Return whether it is like `Acme Inc. Prices rose` or `vitamin C. Oranges have it`."""
    first, second, *_ = *right.split(" ", 2), ""
    if len(word) == 1:
        label = preceding.rpartition(" ")[2].lower()
        return first.istitle() and label in load_word_list(language.code, "letter_labels")
    if word.lower() not in load_word_list(language.code, "final_abbreviations"):
        return False
    if word.isalpha() and word.islower():
        return first[:1].isupper()
    is_appositive = first.rstrip(",.").lower() in load_word_list(language.code, "appositives")
    is_fronted = "At " in preceding[-9:] or "By " in preceding[-9:]  # "At 5 p.m. Ann left."
    is_subject = first.isalpha() and first.istitle() and second.islower()
    return (is_subject or first[:-1].lower() in language.titles) and not (
        is_appositive or is_fronted
    )


def _continues_title(left: str, right: str) -> bool:
    """Return whether an ellipsis is like that of `Once Upon a Tide... In Eastfield`."""
    words = [word for word in left.split() if len(word) > 3][-2:] + right.split()[:2]
    return len(words) == 4 and all(word.istitle() and len(word) > 1 for word in words)


def _continues_citation(right: str, language: Language) -> bool:
    """Return whether a number or an abbreviation follows, as in `Fed. R. Civ. P. 12`."""
    token = right.partition(" ")[0]
    word, dot, _ = token.partition(".")
    is_listed = word.lower() in load_word_list(language.code, "citation_abbreviations")
    is_abbreviation = is_listed or word == "Rev" or _is_abbreviation(word, language)
    return token[:1].isdigit() or token[:1] == "§" or (bool(dot) and is_abbreviation)


def _is_abbreviation(word: str, language: Language) -> bool:
    """Return whether `word` is listed, an initial, or dotted like `U.S` and `Ph.D`."""
    if "." in word:
        return all(part.isalpha() and len(part) <= 2 for part in word.split(".")[-2:])
    is_initial = len(word) == 1 and word.swapcase() != word
    return is_initial or word.lower() in language.abbreviations


def _is_ordinal(word: str) -> bool:
    return (word.isdigit() and len(word) <= 3) or (word != "" and not word.strip("IVX"))


def _is_numbering(preceding: str, word: str, language: Language) -> bool:
    """Return whether `word` numbers what follows, as in `2. Stir` and `SEC. 2. FINDINGS`."""
    if not _NUMBER.fullmatch(word):
        return False
    label = preceding.lstrip(_LEADING_MARKS).rstrip(".").lower()
    if not label or label in RANK_BY_NAME or label in _NUMBERED_NOUNS:
        return True
    last_word = label.rpartition(" ")[2]
    is_abbreviation = last_word in language.titles or _is_abbreviation(last_word, language)
    follows_abbreviation = preceding[-1] == "." and is_abbreviation
    return word.isdigit() and preceding[-1] in ".!?:;" and not follows_abbreviation


def _is_capitalized_nearby(text: str, offset: int) -> bool:
    """Return whether the paragraph's sentences around `offset` all start with capitals."""
    left = text[max(0, offset - _NEARBY_CHARACTERS) : offset].rpartition("\n")[2]
    right = text[offset : offset + _NEARBY_CHARACTERS].partition("\n")[0]
    initials = _SENTENCE_INITIAL.findall(left + right)
    return len(initials) > 1 and all(map(str.isupper, initials))


def _is_boundary_before_lowercase(left: str, word: str, marks: str, language: Language) -> bool:
    """Return whether the next sentence only lacks its capital, as in chat and tokenized text."""
    if marks[-1] >= "\u2600" or ":" in marks:  # an emoji or emoticon
        return True
    if len(marks) > 1 or marks == "…":
        return False
    if marks != ".":
        return (left.islower() or word.islower()) and not _OPEN_QUOTATION.search(left)
    if word.lower() in language.titles or _is_abbreviation(word, language):
        return False
    if word.isdigit():
        return left.islower() and len(word) > 3
    is_full_word = word.islower() and len(word) > _MAX_UNLISTED_ABBREVIATION_LETTERS
    return not word or left.islower() or is_full_word


def _is_missing_space(token: str, marks: str, right: str, language: Language) -> bool:
    """Return whether this is `late.Passengers`, and not `ASP.NET` or `os.Path(x)`."""
    if not right[0].isalpha():  # a symbol, as in `pump./Valve`
        return False
    if not right[0].isupper():  # a script without letter case
        if marks == ".":
            return all(map(_is_chinese_or_japanese, (token[-1:], right[0])))
        return bool(token) and marks[0] not in ".…"
    word, next_word = token.strip(_LEADING_MARKS + ")"), right.partition(" ")[0].rstrip(",;:.!?")
    if len(word) < 2 or not word.isalnum() or word.lower() in language.titles:
        return False
    if not next_word.replace("'", "").replace("’", "").isalpha() or marks.startswith(".."):
        return False
    if starts_with_function_word(next_word, language):
        return True
    is_plain = len(word) > 2 and word[1:].islower() and not _is_abbreviation(word, language)
    is_year = len(word) == 4 and word.isdigit()
    return (is_year or (is_plain and (word.islower() or marks != "."))) and next_word[1:].islower()


def _is_chinese_or_japanese(character: str) -> bool:
    return character >= "\u3000" and is_unspaced(character) and character.isalpha()


def _is_attribution(right: str) -> bool:
    """Return whether `right` is like the `Ann asked.` after a quoted question."""
    words = right.partition(".")[0].partition(",")[0].split()
    return 2 <= len(words) <= 4 and not _SPEECH_VERBS.isdisjoint(words[1:3])
