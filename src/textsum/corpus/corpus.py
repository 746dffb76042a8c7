"""Sentences, their tokens, and their division into groups."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np

from textsum.arrays import Ints, Partition
from textsum.corpus.config import PipelineConfig
from textsum.corpus.sentence_table import SentenceTable
from textsum.tokenization.tokens import Tokens


@dataclass(frozen=True, repr=False, eq=False)
class Corpus:
    config: PipelineConfig
    sentences: SentenceTable
    tokens: Tokens
    """A row for each sentence."""
    groups: Partition
    """The sentences of each result: of all inputs, or of a document, section, speaker or value."""
    group_names: list[str] | None = None
    """Set under `group_by`."""
    input_count: int = 1
    """Includes the inputs that could not be read."""

    @cached_property
    def parts(self) -> Partition:
        """The runs of sentences with the same group and document. Positions count within these."""
        document_ids = self.sentences.document_ids
        is_boundary = np.ones(len(document_ids) + 1, bool)
        np.not_equal(document_ids[1:], document_ids[:-1], out=is_boundary[1:-1])
        is_boundary[self.groups.offsets] = True
        return Partition(np.flatnonzero(is_boundary))

    def extract_terms(self, text: str) -> list[str]:
        """Return the terms of a query, analyzed in each language of the corpus."""
        analyzer = self.config.analyzer
        first, *others = (
            analyzer.extract_terms(text, language) for language in self.sentences.languages
        )
        return first + list(dict.fromkeys(term for term in chain(*others) if term not in first))

    def regroup(self, rows: Ints, groups: Partition, names: list[str]) -> Self:
        """Keep only the sentences `rows`, in that order, divided into `groups`."""
        tokens = replace(self.tokens, token_ids=self.tokens.token_ids.take_rows(rows))
        sentences = self.sentences.take(rows)
        return replace(self, sentences=sentences, tokens=tokens, groups=groups, group_names=names)

    def merge_files(self) -> Self:
        """Under the unit `file`, make each part one sentence. Otherwise change nothing."""
        if self.config.unit != "file":
            return self
        table, parts = self.sentences, self.parts
        sentences = replace(
            table.take(parts.starts),
            texts=table.texts.merge_rows(parts),
            roles=np.zeros(len(parts), np.int8),
            starts_paragraph=np.ones(len(parts), bool),
            contexts=[context._replace(speaker=None) for context in table.contexts]
            if self.config.keeps_labels
            else table.contexts,
            documents=[document._replace(unit="file", title="") for document in table.documents],
        )
        token_ids = self.tokens.token_ids
        merged_ids = token_ids._replace(rows=token_ids.rows.merge_rows(parts))
        tokens = replace(self.tokens, token_ids=merged_ids)
        groups = self.groups.filter_items(parts.starts)
        return replace(self, sentences=sentences, tokens=tokens, groups=groups)
