"""The front matter of minutes, such as attendance lists, and their numbered item headings."""

from collections.abc import Sequence

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily

MAX_FRONT_BLOCKS = 60
_MAX_ITEM_HEADING_WORDS = 10
_MAX_PARTICLE_CHARACTERS = 3
_MIN_RUN_IN_HEADINGS = 2

_LABEL = compile_lazily(
    r"(?i)(?:\d\d?\.? )?(?:"
    r"(?:(?:\w+ )?(?:members|directors|councillors|staff|also|others|those|not|nicht) )?"
    r"(?:present|absent|attendees|attending|(?:in )?attendance|participants|guests|regrets"
    r"|apologies(?: for absence)?(?:(?: were)? (?:received|accepted) from:?(?=\s|$))?"
    r"|anwesende?|entschuldigt|teilnehmer|présents|excusés|asistentes)(?::|$|(?<=from)|(?<=:))"
    r"|(?:meeting )?(?:date|time|location|venue|start|end):"
    r"|(?:\w+ )?minutes of (?:the |a )?.{0,80}\bmeeting\b.{0,100}(?<![.:])$)"
)
# Plain text is first tested for these, so that most documents never compile `_LABEL`.
_LABEL_STEMS = (
    *("present", "absent", "attend", "participants", "apologies", "minutes of", "meeting "),
    *("anwesend", "teilnehmer", "présents", "asistentes"),
)
_MAX_STEM_OFFSET = 30
_ITEM_NUMBER = compile_lazily(r"\d\d?(\.\d\d?)*[.)]? (?=[A-Z])")
_RUN_IN_HEADING = compile_lazily(
    r"\d\d?(?:\.\d\d?)*\.? (?:[A-Z][\w'’/-]* (?:(?:[a-z]{2,3}|&|\d+) ){0,3}){0,6}?[A-Z][\w'’/-]+"
    r"(?=\s(?:(?:The|There|It|This|These|We|Upon) \w|(?:An?|No|All|After|Following) [a-z]|a\) ))"
)


def find_front_matter(texts: Sequence[str], roles: Sequence[int]) -> list[int]:
    """Return the indices of the body blocks that give a meeting's name, date and attendance."""
    starts = "\n".join([text[:_MAX_STEM_OFFSET] for text in texts[:MAX_FRONT_BLOCKS]]).lower()
    if not any(map(starts.__contains__, _LABEL_STEMS)):
        return []
    indices, is_in_list = [], False
    for index, (text, role) in enumerate(zip(texts, roles, strict=True)):
        if index >= MAX_FRONT_BLOCKS and not is_in_list:
            break
        if (label := _LABEL.match(text)) and _is_name_list(text[label.end() :]):
            is_in_list = True
        elif role == Role.HEADING or not _continues_list(text):
            is_in_list = False
        if is_in_list and role == Role.BODY:
            indices.append(index)
    return indices


def is_item_heading(previous_text: str, text: str, next_text: str) -> bool:
    """Return whether `text` is like `4. Matters Arising:`, and is not part of a numbered list."""
    number = _ITEM_NUMBER.match(text)
    if not number or text[-1] in ".,;!?" or text.count(" ") > _MAX_ITEM_HEADING_WORDS:
        return False
    # An item may be a sentence, so a colon overrules a numbered predecessor.
    neighbors = (next_text,) if text[-1] == ":" else (previous_text, next_text)
    if any(m and bool(m[1]) == bool(number[1]) for m in map(_ITEM_NUMBER.match, neighbors)):
        return False
    words = [word for word in text[number.end() :].split() if len(word) > _MAX_PARTICLE_CHARACTERS]
    return 2 * sum(map(str.islower, words)) < len(words)


def find_run_in_headings(texts: Sequence[str]) -> dict[int, int]:
    """Return by index the length of each heading like that of `9. Closure There being no...`."""
    lengths = {
        index: match.end()
        for index, text in enumerate(texts)
        if text[0].isdigit() and (match := _RUN_IN_HEADING.match(text))
    }
    return lengths if len(lengths) >= _MIN_RUN_IN_HEADINGS else {}


def _continues_list(text: str) -> bool:
    is_sentence = ends_with_terminator(text) and ("," not in text or text.isupper())
    return not (is_sentence or _ITEM_NUMBER.match(text)) and _is_name_list(text)


def _is_name_list(text: str) -> bool:
    """Return whether at most a quarter of the words lack a capital, apart from user names."""
    words = [word for word in text.split() if word not in ("and", "of") and "@" not in word]
    return 4 * sum(word[0].isalpha() and not word[0].isupper() for word in words) <= len(words)
