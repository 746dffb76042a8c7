"""The options that each command forwards to the library, so that mypy can check the call.

A key is absent unless the user gave its option.
"""

from textsum.corpus.sources import Sources
from textsum.options import Base, IdfFormula, Layout, Norm, Rank, TextKwargs, TfFormula


class RankingKwargs(TextKwargs, total=False):
    top: int


class SearchKwargs(RankingKwargs, total=False):
    rank: Rank


class KeywordsKwargs(RankingKwargs, total=False):
    max_words: int
    group_by: str
    depth: int
    background: Sources


class PpmiKwargs(RankingKwargs, total=False):
    window: int
    pair: tuple[tuple[str, str], ...]
    word: tuple[str, ...]
    neighbors: tuple[str, ...]
    min_count: int
    markers: bool


class TermKwargs(RankingKwargs, total=False):
    term: tuple[str, ...]
    markers: bool


class BowKwargs(TermKwargs, total=False):
    layout: Layout


class TfKwargs(BowKwargs, total=False):
    tf: TfFormula


class IdfKwargs(TermKwargs, total=False):
    idf: IdfFormula
    base: Base


class TfidfKwargs(TfKwargs, IdfKwargs, total=False):
    norm: Norm
    background: Sources


class ComparisonKwargs(RankingKwargs, total=False):
    tf: TfFormula
    idf: IdfFormula
    base: Base
    keywords: int
    markers: bool
