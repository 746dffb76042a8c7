"""The words that make a query a question or a request, and are no part of its subject."""

from enum import IntFlag
from functools import cache
from pathlib import Path

from textsum.language.registry import Language

_MAX_EXPRESSION_WORDS = 3


class QuestionKind(IntFlag):
    NONE = 0
    INTERROGATIVE = 1
    QUANTITY = 2
    OVERVIEW = 4


def classify_question_words(words: list[str], language: Language) -> list[QuestionKind]:
    """Return, for each of the normalized `words`, the kinds of expression that it is part of."""
    expressions, kinds = _load_expressions(language), [QuestionKind.NONE] * len(words)
    for start in range(len(words)):
        for stop in range(start + 1, min(start + _MAX_EXPRESSION_WORDS, len(words)) + 1):
            if kind := expressions.get("".join(words[start:stop])):
                kinds[start:stop] = [other | kind for other in kinds[start:stop]]
    return kinds


@cache
def _load_expressions(language: Language) -> dict[str, QuestionKind]:
    """Keys have no spaces, so that they match however a word segmenter divides them."""
    expressions: dict[str, QuestionKind] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        code, _, definition = line.partition(" ")
        if code == language.code:
            kind, _, listed = definition.partition(":")
            keys = language.normalize_text(listed).replace(" ", "").split(",")
            expressions |= dict.fromkeys(keys, QuestionKind[kind.upper()])
    return expressions
