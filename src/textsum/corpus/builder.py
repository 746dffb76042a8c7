"""Concatenates chunks as they arrive, so that each column is held only once."""

import numpy as np

from textsum.arrays import Partition
from textsum.arrays.buffer import ArrayBuffer
from textsum.arrays.text_column import TextColumn
from textsum.corpus.chunks import SentenceChunk
from textsum.corpus.sentence_table import Context, DocumentInfo, Heading, SentenceTable
from textsum.corpus.sentence_texts import SentenceTexts
from textsum.document import Role
from textsum.tokenization.tokens import Tokens


class SentenceTableBuilder:
    def __init__(self) -> None:
        self._stored_texts, self._text_references = TextColumn(), ArrayBuffer(np.int32)
        self._roles, self._starts_paragraph = ArrayBuffer(np.int8), ArrayBuffer(bool)
        self._lines, self._context_ids = ArrayBuffer(np.int32), ArrayBuffer(np.int32)
        self._contexts: list[Context] = []
        self._documents: list[DocumentInfo] = []
        self._section: tuple[Heading, ...] = ()

    def append(self, chunk: SentenceChunk) -> None:
        rows = np.arange(len(chunk.roles))
        if chunk.stores_texts:
            self._text_references.extend(~(rows + len(self._stored_texts)))
            self._stored_texts.extend(chunk.texts)
        else:
            self._text_references.extend(rows + len(self._roles))
        self._roles.extend(chunk.roles)
        self._starts_paragraph.extend(chunk.starts_paragraph)
        self._lines.extend(chunk.lines)
        self._context_ids.extend(chunk.context_ids + len(self._contexts))
        document_ids = []
        for document in chunk.documents:
            if document is not None:
                self._documents.append(document)
            document_ids.append(len(self._documents) - 1)
        for context in chunk.contexts:
            self._append_context(context, document_ids[context.document_id])

    def find_document_rows(self) -> Partition:
        document_ids = np.array([context.document_id for context in self._contexts], np.int32)
        first_contexts = document_ids.searchsorted(np.arange(len(self._documents) + 1))
        return Partition(
            self._context_ids.get_array().searchsorted(first_contexts.astype(np.int32))
        )

    def build(self, tokens: Tokens, documents: Partition) -> SentenceTable:
        roles = self._roles.get_array()
        counts = np.concatenate([[0], roles != Role.CODE], dtype=np.int32).cumsum(dtype=np.int32)
        indices = np.maximum(counts[1:] - documents.broadcast_values(counts[documents.starts]), 1)
        return SentenceTable(
            SentenceTexts(tokens, self._stored_texts, self._text_references.get_array()),
            roles,
            self._starts_paragraph.get_array(),
            indices,
            self._lines.get_array(),
            self._context_ids.get_array(),
            self._contexts,
            self._documents,
        )

    def _append_context(self, context: Context, document_id: int) -> None:
        """Give `context` its document's id and the path of the headings above it."""
        if self._contexts and self._contexts[-1].document_id != document_id:
            self._section = ()
        for text, level, _ in context.section:
            outer = [heading for heading in self._section if heading.level < level]
            self._section = (*outer, Heading(text, level, len(self._contexts)))
        self._contexts.append(Context(document_id, self._section, *context[2:]))
