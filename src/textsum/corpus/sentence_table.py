"""The one container of sentences: a row for each, with its role and location."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from textsum.arrays import Bools, Ints, Partition
from textsum.corpus.sentence_texts import SentenceTexts
from textsum.language.registry import Language

SECTION_SEPARATOR = " > "
LOCATION_COLUMNS = ("page", "line", "time", "speaker", "section")


class DocumentInfo(NamedTuple):
    source: str
    language: Language
    unit: str
    """What one row is: a line, sentence, paragraph, record or file."""
    title: str
    notices: tuple[str, ...]
    has_records: bool
    field_names: tuple[str, ...]
    """Those of the first record, other than its text."""


class Heading(NamedTuple):
    text: str
    level: int
    context_id: int = 0
    """Tells apart the sections that have the same name."""


class Context(NamedTuple):
    """What a run of consecutive sentences has in common."""

    document_id: int
    section: tuple[Heading, ...] = ()
    """Outermost first. Until fragments are concatenated, only a heading's own context has it."""
    speaker: str | None = None
    thread: str | None = None
    field_value: str | None = None
    """For a record, the value of the field that `group_by` names."""
    page: int | None = None
    time_ms: int | None = None


@dataclass(frozen=True, repr=False, eq=False)
class SentenceTable:
    texts: SentenceTexts
    roles: Ints
    starts_paragraph: Bools
    indices: Ints
    """The number of each sentence in its document, from 1. Code repeats the one before it."""
    lines: Ints
    """0 where unknown."""
    context_ids: Ints
    contexts: list[Context]
    documents: list[DocumentInfo]

    def __len__(self) -> int:
        return len(self.roles)

    @cached_property
    def document_ids(self) -> Ints:
        return self.map_contexts([context.document_id for context in self.contexts])

    @cached_property
    def document_rows(self) -> Partition:
        """The sentences of each document, if the table is in document order."""
        return Partition.from_row_ids(self.document_ids, len(self.documents))

    @cached_property
    def languages(self) -> list[Language]:
        """The distinct languages, in order of first occurrence."""
        return list(dict.fromkeys(document.language for document in self.documents))

    @property
    def unit(self) -> str:
        units = {document.unit for document in self.documents}
        return units.pop() if len(units) == 1 else "sentence"

    @property
    def file_name(self) -> str:
        """The name for an error message, if the table holds one named file."""
        is_one_file = len(self.documents) == 1 and self.documents[0].source not in ("-", "1")
        return self.documents[0].source if is_one_file else ""

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(notice for document in self.documents for notice in document.notices)

    def map_contexts(self, values_by_context: list[int]) -> Ints:
        """Return, for each sentence, the value of its context."""
        return np.array(values_by_context, np.int32).take(self.context_ids)

    def take(self, rows: Ints) -> Self:
        return replace(
            self,
            texts=self.texts.take(rows),
            roles=self.roles[rows],
            starts_paragraph=self.starts_paragraph[rows],
            indices=self.indices[rows],
            lines=self.lines[rows],
            context_ids=self.context_ids[rows],
        )

    def get_sources(self, rows: Ints | slice) -> list[str]:
        documents = self.documents
        return [documents[document_id].source for document_id in self.document_ids[rows].tolist()]

    def get_locations(self, rows: Ints | slice) -> dict[str, list[Any]]:
        """Return the `LOCATION_COLUMNS` of `rows`, with None for an unknown value."""
        context_ids = self.context_ids[rows].tolist()
        contexts = list(map(self.contexts.__getitem__, context_ids))
        section_names = {i: format_section(self.contexts[i].section) for i in set(context_ids)}
        return {
            "page": [context.page for context in contexts],
            "line": [line or None for line in self.lines[rows].tolist()],
            "time": [None if c.time_ms is None else c.time_ms / 1000 for c in contexts],
            "speaker": [context.speaker for context in contexts],
            "section": [section_names[context_id] or None for context_id in context_ids],
        }


def format_section(headings: tuple[Heading, ...]) -> str:
    return SECTION_SEPARATOR.join([heading.text for heading in headings])
