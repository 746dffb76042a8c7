"""The options that commands and functions share: as keyword arguments, and once validated."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, TypedDict, get_args

from textsum.errors import OptionError

Unit = Literal["auto", "line", "sentence", "paragraph", "file"]
TokenRule = Literal["words", "whitespace"]
TfFormula = Literal["count", "tokens", "distinct", "log", "binary"]
IdfFormula = Literal["plain", "shifted", "smooth", "none"]
Base = Literal["2", "e", "10"]
Norm = Literal["none", "l2"]
Layout = Literal["long", "tdm", "dtm"]
Order = Literal["document", "score"]
Rank = Literal["bm25", "tfidf"]
MethodName = Literal[
    "coverage", "cosine", "lexrank", "textrank", "lsa", "luhn", "sumbasic", "kl", "lead"
]
type StopWordSource = str | os.PathLike[str] | Iterable[str]
"""`auto`, `none`, the path of a file, or the words themselves."""
type TokenizerSource = str | os.PathLike[str] | Callable[[str], int]
"""The path of a `tokenizer.json`, or a function from a text to its token count."""


class TextKwargs(TypedDict, total=False):
    """The keyword arguments that every analysis takes."""

    unit: Unit
    language: str | None
    stopwords: StopWordSource
    extra_stopwords: str | Iterable[str]
    stem: bool | None
    tokens: TokenRule
    jobs: int | None


class SummaryKwargs(TextKwargs, total=False):
    """The keyword arguments of `summarize` and `batch`. At most one may set the length."""

    k: int | None
    words: int | None
    ratio: float | None
    characters: int | None
    max_tokens: int | None
    tokenizer: TokenizerSource | None
    method: MethodName
    query: str | None
    order: Order
    tf: TfFormula | None
    idf: IdfFormula | None
    base: Base | int | None


@dataclass(frozen=True, repr=False, eq=False)
class TextOptions:
    """`TextKwargs`, validated and with their defaults."""

    unit: Unit = "auto"
    language: str | None = None
    stopwords: StopWordSource = "auto"
    extra_stopwords: str | Iterable[str] = ()
    stem: bool | None = None
    tokens: TokenRule = "words"
    jobs: int | None = 1
    """The number of processes, or None for one per usable core."""

    @classmethod
    def from_kwargs(cls, kwargs: Mapping[str, Any]) -> Self:
        for name in kwargs:
            check_choice("option", name, cls.__dataclass_fields__)
        return cls(**kwargs)

    def __post_init__(self) -> None:
        check_choice("`unit`", self.unit, get_args(Unit))
        check_choice("`tokens`", self.tokens, get_args(TokenRule))
        check_positive("jobs", self.jobs)
        if self.stem not in (None, True, False):
            raise OptionError(f"`stem` must be True, False or None, not {self.stem!r}")
        if not isinstance(self.stopwords, os.PathLike | Iterable):
            raise OptionError("`stopwords` must be 'auto', 'none', a path or a list of words")


class GroupOptions:
    """How sentences are grouped: by `section`, `speaker`, `thread` or a record's field."""

    def __init__(self, group_by: str | None = None, depth: int | None = None) -> None:
        if group_by is not None and not (isinstance(group_by, str) and group_by.strip()):
            raise OptionError(
                f"`group_by` must be section, speaker, thread or a field's name, not {group_by!r}"
            )
        check_positive("depth", depth)
        self.group_by, self.depth = group_by, depth or 1
        self.kind = group_by and group_by.strip().lower()
        if depth and self.kind != "section":
            raise OptionError("`depth` counts heading levels; it needs `group_by='section'`")


def check_choice(description: str, value: object, choices: Iterable[str]) -> None:
    names = list(choices)
    if value not in names:
        raise OptionError(f"unknown {description} {value!r}; choose from {', '.join(names)}")


def check_positive(parameter: str, value: int | None) -> None:
    if value is not None and not (hasattr(value, "__index__") and value >= 1):
        raise OptionError(f"`{parameter}` must be an integer of at least 1, not {value!r}")
