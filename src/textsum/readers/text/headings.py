"""Finds the headings of a plain text."""

from collections.abc import Iterable

from textsum.document import Role
from textsum.language.characters import ends_with_terminator, is_unspaced
from textsum.language.divisions import Division, is_top_level_name, parse_division
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language
from textsum.language.speakers import SPEAKER
from textsum.readers.text.columns import TextBlocks
from textsum.readers.text.markers import LIST_MARKER, is_rule
from textsum.segmentation.boundaries import split_sentences

MAX_LABEL_CHARACTERS = 160
MAX_TITLE_WORDS, _MAX_HEADING_WORDS = 18, 10
_MIN_CONTENTS_ENTRIES = 3
_MAX_LEAD_IN_WORDS = 3
_MIN_LIST_LINES = 4
_QUOTES = "\"'`“”‘’"
_SECTION_NUMBER = compile_lazily(r"(?:[A-Z]+\.? )?[\dIVX]+[A-Z]?(?:\.\d+)*\.(?: |$)")


def is_label(text: str, max_words: int = _MAX_HEADING_WORDS) -> bool:
    """Return whether `text` is short, and ends neither as a sentence nor as a clause."""
    if len(text) > MAX_LABEL_CHARACTERS or text[-1] in ",;，；" or ends_with_terminator(text):
        return False
    return (len(text) // 2 if is_unspaced(text[-1]) else text.count(" ") + 1) <= max_words


def is_heading(texts: list[str], index: int, language: Language) -> bool:
    """Return whether the paragraph at `index` is a heading, given that prose is punctuated."""
    text = texts[index]
    number = _SECTION_NUMBER.match(text)
    if text.rstrip(_QUOTES)[-1:] == ".":
        is_numbered = number is not None and _is_capitalized(texts, index)
        is_candidate = is_numbered or (text.isupper() and is_top_level_name(text))
    else:
        is_candidate = is_label(text) and not (
            text[0].islower() or _is_narrative(texts, index) or _has_prefix(text)
        )
    return is_candidate and not has_inner_full_stop(text[number.end() if number else 0 :], language)


def _is_narrative(texts: list[str], index: int) -> bool:
    """Return whether an unterminated paragraph is a lead-in, or speech that breaks off."""
    text = texts[index]
    if text[-1] == ":":
        precedes_speech = "".join(texts[index + 1 : index + 2])[:1] in _QUOTES
        return sum(map(str.islower, text.split())) > (0 if precedes_speech else _MAX_LEAD_IN_WORDS)
    return text.rstrip(_QUOTES).endswith(("--", "—"))


def _is_capitalized(texts: list[str], index: int) -> bool:
    """True for `SEC. 2. FINDINGS.` and `6. Limits of Liability.`, not for `2. Open the valve.`."""
    words = texts[index].split()[1:]
    if len(words) == 1 and words[0].istitle():  # `8. Termination.`, unless it is in a list
        neighbors = [*texts[max(0, index - 1) : index], *texts[index + 1 : index + 2]]
        return len(neighbors) == 2 and not any(text[0].isdigit() for text in neighbors)
    long_words = [word for word in words if len(word) > 4]
    return texts[index].isupper() or (len(long_words) > 1 and all(map(str.istitle, long_words)))


def _has_prefix(text: str) -> bool:
    """Return whether `text` starts with a bullet, a shell prompt or a speaker's label."""
    if text[0] in "$#" and text[1:3].islower():
        return True
    is_item = not text[0].isdigit() and LIST_MARKER.match(text)
    return bool(is_item or ((":" in text or "：" in text) and SPEAKER.match(text)))


def has_inner_full_stop(text: str, language: Language) -> bool:
    if ". " not in text and "。" not in text:
        return False
    return any(sentence[-1] in ".。" for sentence in split_sentences([text], language).texts[:-1])


def mark_divisions(blocks: TextBlocks, candidates: Iterable[int]) -> dict[int, Division]:
    """Mark chapter headings and their kin, each with a title below it, and return them by index."""
    texts, roles = blocks.texts, blocks.roles
    divisions = {
        index: division
        for index in candidates
        if roles[index] != Role.BOILERPLATE and (division := parse_division(texts[index]))
    }
    for entries in _find_contents_lists(texts, divisions):
        blocks.set_roles(entries, Role.BOILERPLATE)
    divisions = {index: value for index, value in divisions.items() if not roles[index]}
    for index, division in divisions.items():
        roles[index], title_index = Role.HEADING, index + 1
        if division.has_title or title_index in divisions or title_index + 1 >= len(texts):
            continue
        if not roles[title_index] and _is_division_title(texts[title_index]):
            roles[title_index] = Role.HEADING
            blocks.merged_indices.add(title_index)
    return divisions


def mark_underlined_headings(blocks: TextBlocks, wordless_indices: list[int]) -> dict[int, str]:
    """Mark them, and return by index the underline's character, doubled if also overlined."""
    texts = blocks.texts
    styles: dict[int, str] = {}
    for rule_index in wordless_indices:
        index, rule = rule_index - 1, texts[rule_index]
        if index < 0 or not is_rule(rule) or rule.strip(rule[0]):
            continue
        text = texts[index]
        if not blocks.follows_line(rule_index) or blocks.roles[index] > Role.HEADING:
            continue
        follows_line = blocks.follows_line(index)
        is_overlined = follows_line and texts[index - 1] == rule and index - 2 not in styles
        is_heading_like = is_label(text) and not text[0].islower()
        fits_rule = abs(len(rule) - len(text)) <= 1 and text[-1] != "."
        if fits_rule or (is_heading_like and (is_overlined or not follows_line)):
            blocks.roles[index], styles[index] = Role.HEADING, rule[0] * (1 + is_overlined)
    return styles


def unmark_lists(blocks: TextBlocks, heading_indices: list[int]) -> None:
    """Make asides of the labels on many consecutive lines: they are a list, not headings."""
    runs: list[list[int]] = []
    for index in heading_indices:
        if not (runs and runs[-1][-1] == index - 1 and blocks.follows_line(index)):
            runs.append([])
        runs[-1].append(index)
    for run in runs:
        if len(run) >= _MIN_LIST_LINES:
            blocks.set_roles(range(run[0], run[-1] + 1), Role.ASIDE)


def _is_division_title(text: str) -> bool:
    if text[0].isdigit() or text[0].islower() or text[0] in '"“[(' or text[-1] in ":—-":
        return False
    is_capitalized = text.isupper() or (text.istitle() and "," not in text and " " in text)
    return is_label(text.rstrip(".?!") or text if is_capitalized else text, MAX_TITLE_WORDS)


def _find_contents_lists(texts: list[str], divisions: dict[int, Division]) -> list[range]:
    """Return the runs of division headings that have no text between them."""
    runs: list[list[int]] = []
    for index in divisions:
        gap = index - runs[-1][-1] if runs else 0
        if gap == 1 or (gap == 2 and _is_division_title(texts[index - 1])):
            runs[-1].append(index)
        else:
            runs.append([index])
    lists = []
    for run in runs:
        labels = [divisions[index].label for index in run]
        # The book itself starts where the first entry recurs.
        restart = len(labels) - 1 - labels[::-1].index(labels[0])
        entries = run[:restart] if restart else run
        ranks = [divisions[index].rank for index in entries]
        if ranks.count(max(ranks)) >= _MIN_CONTENTS_ENTRIES - bool(restart):
            lists.append(range(run[0], run[restart] if restart else run[-1] + 1))
    return lists
