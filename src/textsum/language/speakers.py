"""The one rule for speaker labels: what a label looks like, and when labels make a conversation."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from textsum.language.characters import ends_with_terminator, is_unspaced
from textsum.language.patterns import compile_lazily

_SAMPLE_PARAGRAPHS = 60
_MAX_ONE_TIME_UNSPACED_NAME_CHARACTERS = 4
_MAX_ONE_TIME_CASELESS_NAME_WORDS = 3
_MAX_BRIEF_EXCHANGE_TURNS = 3
_MIN_LABEL_FRACTION = 0.05
_SPARSE_LABEL_FRACTION, _MIN_SPARSE_TURNS = 0.3, 6
_MAX_FIELD_FRACTION = 0.4
_MIN_SPEECH_FRACTION = 0.2

_PARTICLES = "van|von|der|den|de|del|da|di|dos|du|la|le|bin|al|el|ter|of|the"
_ROLES = "user|assistant|agent|customer|caller|interviewer|interviewee|speaker"
# Combining accents and Indic vowel signs are not word characters.
_WORD_REST = r"[\w.'’\u0300-\u036f\u0900-\u0963\u0981-\u0e4e-]{0,30}+"
NAME = (
    rf"(?:[^\W\d_a-z]|(?:{_ROLES})(?![a-z])){_WORD_REST}"
    rf"(?:,?[ \xa0](?:(?:{_PARTICLES}) ){{0,2}}(?:d['’]|#)?[^\Wa-z]{_WORD_REST}){{0,5}}"
)
"""Up to six capitalized words, such as `Ann van Oru`, `PhD F` or `Oru, Ann`."""
SPEAKER = compile_lazily(
    rf"#?(?P<name>{NAME})#?(?: ?[(\[（][^:：\n]{{1,120}}[)\]）])?(?:[ \xa0]?:(?:\s+|$)|：\s*)"
)
"""A label at the start of a text, with any role in brackets: `Ann Oru (Host): `."""

# Model-written.
_FIELD_NAMES = """
abstract action actual added address advantages after agenda aim also args arguments attendees
attention author background before benefits bug bugfix but category cause caution cc changed comment
comments conclusion conclusions cons con context correction cost critical danger date debug decision
default definition deprecated description details disadvantages duration edit effect email error
errors example examples exception exercise expected explanation fact fatal feature figure finally
first fix fixed fixes from goal hint id impact important info ingredients input issue item keywords
lemma license link location method methods myth name nb new next note notes notice objective option
output owner parameters participants phone present price priority problem proof pro pros ps p.s.
purpose raises rating reason recommendation reference references remark remember reminder removed
resolution result results returns review risk rule second see sent solution source status step
strengths subject summary symptom syntax table task theorem third time tip title to todo topic total
trace type update url usage value verdict version warn warning weaknesses when where why
bugs chapter changes day features improvements intro introduction misc outro overview part phase
plan section week monday tuesday wednesday thursday friday saturday sunday
achtung anmerkung beispiel betreff datum hinweis lösung nachteile tipp vorteile warnung
avantages exemple inconvénients objet remarque advertencia asunto ejemplo fecha nota ventajas
desventajas esempio exemplo внимание пример примечание 注 注意 备注 说明 提示 警告 例如 示例 时间
地点 主题 日期 姓名 电话 地址 优点 缺点 来源 摘要
"""
_SPEECH = (
    r"(?i)[?？؟](?!\w)|[我你您私]|\b(?:i|we|you|my|our|your|yes|yeah|okay|thanks|let's"
    r"|ich|wir|ja|je|nous|vous|oui|yo|sí|я|мы|вы|да)\b"
)
_CHANGE_VERB = (
    r"(?i)(?:add|fix|remov|updat|bump|drop|improv|renam|support|avoid|us|mak|allow)e?[ds]?\b"
)


class Turn(NamedTuple):
    speaker: str
    label_length: int
    """The characters before the speaker's words; 0 in a further paragraph of the turn."""


def is_field_name(name: str) -> bool:
    """Return whether `name` labels a note or a field, as `Warning`, `Step 2` and `Plan B` do."""
    word, _, rest = name.lower().rstrip(" 0123456789").partition(" ")
    return len(rest) <= 1 and word in _load_field_names()


def match_label(text: str) -> Turn | None:
    """Return the turn that `text` opens, if it starts with what could be a speaker's label."""
    match = SPEAKER.match(text)
    if match is None or is_field_name(name := match["name"]):
        return None
    # The pattern cannot tell the case of letters outside ASCII.
    if not name.isascii() and any(word.islower() and not word.isascii() for word in name.split()):
        return None
    return Turn(name.replace("\xa0", " "), match.end())


def find_turns(texts: Sequence[str]) -> dict[int, Turn]:
    """Return the turn of each paragraph index, or nothing if `texts` is not a conversation."""
    middle_index = len(texts) // 2
    samples = texts[:_SAMPLE_PARAGRAPHS], texts[middle_index : middle_index + _SAMPLE_PARAGRAPHS]
    sample = samples[0] if middle_index < _SAMPLE_PARAGRAPHS else [*samples[0], *samples[1]]
    if not _is_conversation(sample):
        return {}
    labels = {index: turn for index, text in enumerate(texts) if (turn := match_label(text))}
    if len(labels) < _MIN_LABEL_FRACTION * len(texts):
        return {}
    turn_counts = Counter(turn.speaker for turn in labels.values())
    turns = {}
    speaker = None
    for index in range(len(texts)):
        label = labels.get(index)
        if label and (turn_counts[label.speaker] > 1 or _is_one_time_name(label.speaker)):
            turns[index], speaker = label, label.speaker
        elif speaker:
            turns[index] = Turn(speaker, 0)
    return turns


@cache
def _load_field_names() -> frozenset[str]:
    return frozenset(_FIELD_NAMES.split())


def _is_one_time_name(name: str) -> bool:
    """Without spaces or capitals, any clause before a colon looks like a name."""
    if not is_unspaced(name[0]):
        return name.lower() != name.upper() or name.count(" ") < _MAX_ONE_TIME_CASELESS_NAME_WORDS
    return len(name) <= _MAX_ONE_TIME_UNSPACED_NAME_CHARACTERS and name[-1] not in "是说下有"


def _is_conversation(texts: Sequence[str]) -> bool:
    labelled_texts = [
        text for text in texts if (":" in text or "：" in text) and SPEAKER.match(text)
    ]
    if len(labelled_texts) < 2:
        return False
    turns = [(turn, text) for text in labelled_texts if (turn := match_label(text))]
    if len(turns) < (1 - _MAX_FIELD_FRACTION) * len(labelled_texts):
        return False
    if len(turns) < min(_MIN_SPARSE_TURNS, _SPARSE_LABEL_FRACTION * len(texts)):
        return False
    utterances = [text[turn.label_length :] for turn, text in turns]
    if not any(utterances):  # each label is a paragraph of its own
        utterances = [text for text in texts if not SPEAKER.match(text)]
    speech_count = sum(bool(re.search(_SPEECH, text[:300])) for text in utterances)
    is_speech = speech_count >= max(1, _MIN_SPEECH_FRACTION * len(utterances))
    names = [turn.speaker for turn, _ in turns]
    if len(turns) == len(texts):
        if len(set(names)) == 1:  # captions repeat the name of the only speaker
            return is_speech and " " in names[0]
        if len(texts) <= _MAX_BRIEF_EXCHANGE_TURNS and (is_speech or _are_full_names(names)):
            return is_speech or _are_statements(utterances)  # too short for a name to recur
    return _do_names_alternate(names, is_speech) and (is_speech or _are_statements(utterances))


def _are_full_names(names: list[str]) -> bool:
    """Return whether each has two words of its own, unlike `North Pier` and `South Pier`."""
    words = {word for name in names for word in name.split() if word.istitle()}
    return len(words) == 2 * len(set(names))


def _do_names_alternate(names: list[str], is_speech: bool) -> bool:
    """Return whether speakers come back, unlike the terms of a glossary."""
    changes = [name for name, _ in groupby(names)]
    name_count = len(set(names))
    if name_count == len(changes):
        return name_count > 1 and all(re.match(r"(?i)(?:speaker|person).?\d", n) for n in names)
    return name_count <= (0.8 if is_speech else 0.75) * len(changes)


def _are_statements(texts: list[str]) -> bool:
    """Return whether most are sentences, unlike the values of a form or a changelog's entries."""
    sentence_count = sum(
        ends_with_terminator(text) and not re.match(_CHANGE_VERB, text) for text in texts
    )
    return sentence_count > 0.75 * len(texts)
