"""The text that keywords come from, as one array of vocabulary entries."""

import re

import numpy as np

from textsum.analyses.keywords.vocabulary import Vocabulary
from textsum.arrays import Bools, Ints, Partition
from textsum.arrays.csr import CsrMatrix
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.corpus import Corpus
from textsum.corpus.sentence_table import SentenceTable
from textsum.document import Role

MAX_GROUP_TOKENS = 1_000_000
"""A longer group is represented by an even sample of its sentences, of about this length."""
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class RunningText:
    """Words and punctuation, with the boundary entry around each sentence and in place of each
    speaker's name. Boilerplate is left out."""

    def __init__(self, corpus: Corpus, groups: Partition, stem: bool = True) -> None:
        """`groups` partitions the sentences of `corpus`."""
        self.vocabulary = vocabulary = Vocabulary(corpus.tokens, stem)
        table, boundary = corpus.sentences, vocabulary.boundary_entry
        is_retained = _sample_sentences(corpus.tokens.token_ids.rows, groups)
        is_retained = (is_retained | (table.roles == Role.TITLE)) & (table.roles < Role.BOILERPLATE)
        # The lowest bit carries `is_attached` through the expansion.
        entries, rows = vocabulary.token_expansions
        codes = RaggedArray(2 * entries + (rows.get_positions() > 0), rows)
        blocks = []
        for block, _, _ in corpus.tokens.token_ids.rows.iter_blocks():
            row_ids = np.flatnonzero(is_retained[block]) + block.start
            ids, rows = corpus.tokens.token_ids.take_rows(row_ids).expand_ids(codes)
            ids = np.insert(ids, rows.starts, 2 * boundary)
            blocks.append(RaggedArray(ids, Partition.from_lengths(rows.lengths + 1)))
        ids, self.sentences = RaggedArray.concatenate(blocks)
        del blocks
        self.entries: Ints = np.append(ids, np.int32(2 * boundary))
        self.is_attached = self.entries.astype(np.int8) & 1 == 1
        """Whether a word follows the previous one without a space."""
        self.entries >>= 1
        self.roles = table.roles[is_retained]
        self.groups = self.sentences.merge_rows(groups.filter_items(np.flatnonzero(is_retained)))
        self._mask_speakers(table, table.document_ids[is_retained])

    def count_terms(self) -> CsrMatrix:
        """Return the count of each term of the vocabulary in each group."""
        terms = RaggedArray(self.entries, self.groups).map_ids(self.vocabulary.term_ids)
        return CsrMatrix.from_token_ids(terms, len(self.vocabulary.terms))

    def _mask_speakers(self, table: SentenceTable, document_ids: Ints) -> None:
        """Mask the words of each document's speakers' names, where written the same way."""
        speakers = {(c.document_id, c.speaker) for c in table.contexts if c.speaker}
        if not speakers:
            return
        entries_by_word: dict[str, list[int]] = {}
        for entry, form in enumerate(self.vocabulary.surface_forms):
            entries_by_word.setdefault(re.sub("['’]s$", "", form), []).append(entry)
        keys = np.array(
            [
                document_id << 32 | entry
                for document_id, speaker in speakers
                for word in re.findall(r"[\w'’-]+", speaker)
                for entry in entries_by_word.get(word, ())
            ],
            np.int64,
        )
        is_name = np.zeros(len(self.vocabulary.surface_forms), bool)
        is_name[keys & 0xFFFFFFFF] = True
        positions = np.flatnonzero((is_name & self.vocabulary.is_content)[self.entries])
        documents = self.sentences.filter_items(positions).repeat_values(document_ids)
        is_speaker = np.isin(documents.astype(np.int64) << 32 | self.entries[positions], keys)
        self.entries[positions[is_speaker]] = self.vocabulary.boundary_entry


def _sample_sentences(sentences: Partition, groups: Partition) -> Bools:
    """Multiples of the golden ratio spread the sample evenly, and follow no period of the text."""
    rates = MAX_GROUP_TOKENS / np.maximum(sentences.merge_rows(groups).lengths, 1)
    is_sampled: Bools = groups.get_positions() * _GOLDEN_RATIO % 1 < groups.repeat_values(rates)
    return is_sampled
