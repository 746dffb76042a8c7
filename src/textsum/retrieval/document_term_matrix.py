"""A corpus as term counts, with a row for each file, record, line or sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import count, repeat
from typing import Self

import numpy as np

from textsum.arrays import Array, Ints, Partition, intern_items
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sources import Sources
from textsum.pipeline import build_corpus
from textsum.table import to_object_array

START_MARKER, END_MARKER = "<s>", "</s>"


@dataclass(frozen=True, repr=False, eq=False)
class DocumentTermMatrix:
    corpus: Corpus
    by_file: bool
    """Whether a file is one document, unless it holds records. Else each sentence or line is."""
    has_markers: bool = False

    @classmethod
    def read(cls, sources: Sources, config: PipelineConfig, has_markers: bool = False) -> Self:
        """Read records by record, several other inputs by file, and one by line or sentence."""
        corpus = build_corpus(sources, config._replace(prefers_lines=True))
        are_files = corpus.input_count > 1 and corpus.sentences.unit != "record"
        by_file = config.unit == "file" or (config.unit == "auto" and are_files)
        return cls(corpus, by_file, has_markers)

    @classmethod
    def read_background(
        cls, sources: Sources, config: PipelineConfig, has_markers: bool = False
    ) -> Self:
        """Read a corpus for its document frequencies. One file is never one document."""
        unit = "auto" if config.unit == "file" else config.unit
        return cls.read(sources, config._replace(unit=unit), has_markers)

    @cached_property
    def documents(self) -> Partition:
        """The sentences of each document."""
        sentences = self.corpus.sentences
        if not self.by_file:
            return Partition(np.arange(len(sentences) + 1))
        files = sentences.document_rows
        file_ids, positions = self._files.get_row_ids(), self._files.get_positions()
        return Partition(np.append(files.starts[file_ids] + positions, files.item_count))

    @property
    def terms(self) -> list[str]:
        return self._indexed_terms[0] if self.has_markers else self.corpus.tokens.lexicon.terms

    @property
    def term_ids(self) -> RaggedArray:
        """The terms of each document in order, as indices into `terms`."""
        return self._indexed_terms[1]

    @cached_property
    def counts(self) -> CsrMatrix:
        return CsrMatrix.from_token_ids(self.term_ids, len(self.terms))

    @cached_property
    def names(self) -> Array:
        """Each document's file, its number in a single file, or `file:number`."""
        sentences = self.corpus.sentences
        if self.by_file:
            names = [
                f"{file.source}:{number}" if file.unit == "record" else file.source
                for file, total in zip(sentences.documents, self._files.lengths, strict=True)
                for number in range(1, total + 1)
            ]
            numbers = np.arange(1, len(names) + 1)
            return numbers if names == list(map(str, numbers)) else to_object_array(names)
        if len(sentences.documents) == 1:
            return sentences.indices
        pairs = zip(sentences.get_sources(slice(None)), sentences.indices.tolist(), strict=True)
        return to_object_array([f"{source}:{index}" for source, index in pairs])

    @property
    def notices(self) -> tuple[str, ...]:
        return self.corpus.sentences.notices

    def count_document_frequencies(self) -> Ints:
        """Return the df of each of `terms`, without holding all counts at once."""
        if self.has_markers:
            return self.counts.count_document_frequencies()
        tokens = self.corpus.tokens
        terms_by_token = tokens.token_expansions.map_ids(tokens.lexicon.term_ids)

        def count_shard(documents: RaggedArray) -> Ints:
            counts = CsrMatrix.from_token_ids(documents.expand_ids(terms_by_token), len(self.terms))
            return counts.count_document_frequencies()

        ids, sentences = tokens.token_ids
        documents = RaggedArray(ids, sentences.merge_rows(self.documents))
        return reduce(np.add, tokens.map_shards(count_shard, documents))

    def find_term_ids(self, terms: Sequence[str]) -> Ints:
        """Return the index of each of `terms` in `self.terms`, or -1."""
        return np.fromiter(map(self._id_by_term.get, terms, repeat(-1)), np.int64, len(terms))

    def describe(self) -> str:
        sentences, total = self.corpus.sentences, len(self.documents)
        unit = "file" + " or record" * (total > len(sentences.documents))
        unit = unit if self.by_file else sentences.unit
        return f"{total:,} document{'s' * (total != 1)}, one per {unit}"

    @cached_property
    def _files(self) -> Partition:
        """The documents of each file, under `by_file`."""
        sentences = self.corpus.sentences
        has_records = [file.unit == "record" for file in sentences.documents]
        return Partition.from_lengths(np.where(has_records, sentences.document_rows.lengths, 1))

    @cached_property
    def _indexed_terms(self) -> tuple[list[str], RaggedArray]:
        tokens = self.corpus.tokens
        ids, sentences = tokens.get_terms()
        terms, term_ids = (
            tokens.lexicon.terms,
            RaggedArray(ids, sentences.merge_rows(self.documents)),
        )
        return _insert_markers(terms, term_ids) if self.has_markers else (terms, term_ids)

    @cached_property
    def _id_by_term(self) -> dict[str, int]:
        return dict(zip(self.terms, count()))


def _insert_markers(terms: list[str], term_ids: RaggedArray) -> tuple[list[str], RaggedArray]:
    # Terms are in order of first occurrence, so the end marker follows the first document's.
    split = int(term_ids.ids[term_ids.rows[0]].max(initial=-1)) + 1
    all_terms, new_ids = intern_items([START_MARKER, *terms[:split], END_MARKER, *terms[split:]])
    rows = Partition.from_lengths(term_ids.rows.lengths + 2)
    ids = np.zeros(rows.item_count, np.int32)
    ids[rows.offsets[1:] - 1] = new_ids[split + 1]
    inner_items = np.arange(len(term_ids.ids)) + 2 * term_ids.rows.get_row_ids() + 1
    ids[inner_items] = np.delete(new_ids, [0, split + 1])[term_ids.ids]
    return all_terms, RaggedArray(ids, rows)
