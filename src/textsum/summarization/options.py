"""The options of a summary, validated once."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args

from textsum.errors import OptionError
from textsum.options import (
    Base,
    IdfFormula,
    MethodName,
    Order,
    TextOptions,
    TfFormula,
    TokenizerSource,
    check_choice,
    check_positive,
)
lazy from textsum.retrieval.weighting import Weighting
lazy from textsum.summarization.token_counting import load_tokenizer

_DEFAULT_SENTENCE_COUNT = 3
_LENGTH_PARAMETERS = ("k", "words", "ratio", "characters", "max_tokens")


@dataclass(frozen=True, repr=False, eq=False)
class SummaryOptions(TextOptions):
    """`SummaryKwargs`, validated. Exactly one of the length parameters is set."""

    k: int | None = None
    words: int | None = None
    ratio: float | None = None
    characters: int | None = None
    max_tokens: int | None = None
    tokenizer: TokenizerSource | None = None
    method: MethodName = "coverage"
    query: str | None = None
    order: Order = "document"
    tf: TfFormula | None = None
    idf: IdfFormula | None = None
    base: Base | int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("`method`", self.method, get_args(MethodName))
        check_choice("`order`", self.order, get_args(Order))
        lengths = [f"`{name}`" for name in _LENGTH_PARAMETERS if getattr(self, name) is not None]
        if len(lengths) > 1:
            raise OptionError(f"{' and '.join(lengths)} each set the length; give only one")
        if not lengths:
            object.__setattr__(self, "k", _DEFAULT_SENTENCE_COUNT)
        for name in ("k", "words", "characters", "max_tokens"):
            check_positive(name, getattr(self, name))
        if self.max_tokens is not None and self.tokenizer is None:
            raise OptionError("`max_tokens` needs `tokenizer`, the path of a tokenizer.json")
        if self.tokenizer is not None:
            if self.max_tokens is None:
                raise OptionError("`tokenizer` only counts tokens for `max_tokens`; give both")
            object.__setattr__(self, "tokenizer", load_tokenizer(self.tokenizer))
        if self.ratio is not None and not (
            hasattr(self.ratio, "__float__") and 0 < self.ratio <= 1
        ):
            raise OptionError(f"`ratio` must be above 0 and at most 1, not {self.ratio!r}")
        if self.query is not None and not (isinstance(self.query, str) and self.query.strip()):
            raise OptionError(f"`query` must be a text with a word in it, not {self.query!r}")
        if self.tf or self.idf or self.base:
            _ = self.weighting

    @cached_property
    def weighting(self) -> Weighting:
        formulas: dict[str, Any] = {"tf": self.tf, "idf": self.idf, "base": self.base}
        return Weighting(**{name: value for name, value in formulas.items() if value is not None})
