"""Finished summaries. They hold only the sentences that they list, so they pickle small."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from typing import Any, NamedTuple

import numpy as np

from textsum.corpus.sentence_table import LOCATION_COLUMNS
from textsum.options import Order
from textsum.table import Table
lazy from textsum.summarization.sentence import Sentence

_DTYPES = {"index": np.int64, "rank": np.int64, "score": np.float64, "selected": np.bool_}


class SummaryStatistics(NamedTuple):
    selected_sentences: int
    total_sentences: int
    selected_words: int
    total_words: int


@dataclass(frozen=True, repr=False, eq=False)
class Summary:
    """The selected sentences of one group. `str(summary)` has one on each line."""

    method: str
    values: dict[str, list[Any]]
    """A list for each field of `Sentence`, in document order. With `all`, of every sentence."""
    columns: tuple[str, ...]
    """Those of `table()`."""
    order: Order
    statistics: SummaryStatistics
    sources: tuple[str, ...]
    title: str
    """The title of its document, if it has one document and that has a title."""
    group: str | None
    is_conversation: bool
    """Whether `lines` starts each sentence with its speaker."""
    remark: str
    notices: tuple[str, ...]

    @cached_property
    def sentences(self) -> list[Sentence]:
        """The selected sentences or, with `all`, every one."""
        columns = map(self.get_column, self.values)
        return list(map(Sentence, *columns, strict=True))

    @property
    def lines(self) -> list[str]:
        """The selected sentences as plain output has them."""
        texts = self.get_column("text")
        if self.is_conversation:
            texts = list(map(format_line, self.get_column("speaker"), texts, strict=True))
        return list(compress(texts, self.get_column("selected")))

    def get_column(self, name: str) -> list[Any]:
        """Return a field of each listed sentence, in the order that was asked for."""
        values = self.values[name]
        if self.order == "document":
            return values
        return list(map(values.__getitem__, np.argsort(self.values["rank"]).tolist()))

    def table(self) -> Table:
        return _build_table([self], self.describe(), "score", self.notices)

    def describe(self) -> str:
        selected, total, selected_words, total_words = self.statistics
        return (
            f"{selected:,} of {total:,} sentence{'s' * (total != 1)}, "
            f"{selected_words:,} of {total_words:,} words, by {self.method}"
        ) + f"; {self.remark}" * bool(self.remark)

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def __repr__(self) -> str:
        return f"<Summary{'' if self.group is None else f' of {self.group!r}'}: {self.describe()}>"


class SummaryList(list[Summary]):
    """One summary for each input or group."""

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for summary in self for sentence in summary.sentences]

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(notice for summary in self for notice in summary.notices))

    def table(self) -> Table:
        """Return the rows of each summary in turn."""
        if len(self) == 1:
            return self[0].table()
        caption = f"{len(self):,} summaries, by {self[0].method}"
        return _build_table(self, caption, None, self.notices)


def format_line(speaker: str | None, text: str) -> str:
    return f"{speaker}: {text}" if speaker else text


def list_columns(
    *, lists_all: bool, explains: bool, has_locations: bool, has_groups: bool
) -> tuple[str, ...]:
    return (
        *("source", "index", "rank", "score", "text"),
        *("selected",) * lists_all,
        *("why", "terms") * explains,
        *LOCATION_COLUMNS * has_locations,
        *("group",) * has_groups,
    )


def _build_table(
    summaries: Sequence[Summary], caption: str, ranked_by: str | None, notices: tuple[str, ...]
) -> Table:
    columns: dict[str, Any] = {}
    for name in summaries[0].columns:
        values = list(chain.from_iterable(summary.get_column(name) for summary in summaries))
        if name == "terms":
            values = list(map(", ".join, values))
        columns[name] = np.array(values, _DTYPES[name]) if name in _DTYPES else values
    return Table.from_columns(columns, caption, ranked_by, notices)
