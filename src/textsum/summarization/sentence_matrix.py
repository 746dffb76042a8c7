"""What a method works on: the sentences of all groups, as the rows of one matrix.

No two groups share a column, so one pass of array operations scores each group as if it were alone.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textsum.arrays import Bools, Floats, Ints, Partition
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.corpus import Corpus
from textsum.document import Role
from textsum.summarization.group_vocabulary import GroupVocabulary, build_group_vocabularies
lazy from textsum.retrieval.weighting import Weighting


@dataclass(frozen=True, repr=False, eq=False)
class SentenceMatrix:
    corpus: Corpus
    queries: list[str | None]
    """One for each group."""

    @property
    def groups(self) -> Partition:
        return self.corpus.groups

    @property
    def counts(self) -> CsrMatrix:
        """A row for each sentence, and a column for each term of each group."""
        return self._matrix[0]

    @property
    def vocabularies(self) -> Partition:
        """The columns of each group."""
        return self._matrix[1]

    @cached_property
    def is_candidate(self) -> Bools:
        """The body. A group without one falls back on its other text, and last on boilerplate."""
        roles = self.corpus.sentences.roles
        priorities = (roles == Role.BODY).astype(np.int8) + (roles < Role.BOILERPLATE)
        is_best: Bools = priorities == self.groups.repeat_values(self.groups.max(priorities))
        return is_best

    @cached_property
    def is_content(self) -> Bools:
        """The candidates, and the titles, headings and asides around them."""
        is_content: Bools = self.is_candidate | (self.corpus.sentences.roles < Role.BOILERPLATE)
        return is_content

    @cached_property
    def is_conversation(self) -> Bools:
        """For each group, whether its sentences are printed after their speakers: whether the
        input has several speakers, unless the group already names its own."""
        table, config = self.corpus.sentences, self.corpus.config
        speakers: defaultdict[int, set[str]] = defaultdict(set)
        for context in table.contexts if config.grouping.kind != "speaker" else ():
            if context.speaker:
                speakers[context.document_id * config.groups_by_document].add(context.speaker)
        scopes = table.document_ids[self.groups.starts] * config.groups_by_document
        return np.array([len(speakers.get(scope, ())) > 1 for scope in scopes.tolist()], bool)

    @cached_property
    def is_record(self) -> Bools:
        """Whether each sentence is from a record, such as a review or a ticket."""
        table = self.corpus.sentences
        has_records = np.array([document.has_records for document in table.documents])
        is_record: Bools = has_records[table.document_ids]
        return is_record

    @cached_property
    def follows_previous(self) -> Bools:
        """Whether each sentence continues the text of the row before it."""
        table = self.corpus.sentences
        follows: Bools = np.diff(table.indices, prepend=0) == 1
        follows[self.corpus.parts.starts] = False
        return follows & ~(self.is_record & table.starts_paragraph)

    @cached_property
    def frequencies(self) -> Ints:
        """The frequency of each column's term in its group."""
        return self.counts.sum_columns().astype(np.int64)

    def get_printed_speakers(self, rows: Ints) -> list[str | None]:
        table = self.corpus.sentences
        is_printed = self.is_conversation[self.groups.locate_items(rows)[0]].tolist()
        pairs = zip(table.context_ids[rows].tolist(), is_printed, strict=True)
        return [table.contexts[index].speaker if flag else None for index, flag in pairs]

    def compute_term_probabilities(self) -> Floats:
        """Return each column's share of the term occurrences in its group."""
        totals = self.vocabularies.repeat_values(self.vocabularies.sum(self.frequencies))
        probabilities: Floats = self.frequencies / totals
        return probabilities

    def compute_tfidf(self, weighting: Weighting) -> CsrMatrix:
        """Return TF-IDF within each group, with a sentence as a document."""
        return weighting.compute_tfidf(
            self.counts, self.vocabularies.repeat_values(self.groups.lengths)
        )

    def index_terms(self) -> tuple[GroupVocabulary, Partition]:
        """Return the column of each term occurrence, and the occurrences of each sentence."""
        tokens = self.corpus.tokens
        term_ids, sentences = tokens.get_terms()
        groups = sentences.merge_rows(self.groups)
        return build_group_vocabularies(term_ids, groups, len(tokens.lexicon.terms)), sentences

    @cached_property
    def _matrix(self) -> tuple[CsrMatrix, Partition]:
        (columns, vocabularies, _), sentences = self.index_terms()
        counts = CsrMatrix.from_token_ids(RaggedArray(columns, sentences), vocabularies.item_count)
        return counts, vocabularies
