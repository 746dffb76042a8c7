"""Documents with reference summaries that people wrote."""

from collections import Counter
from itertools import pairwise

import numpy as np

from fitting.dataset import Dataset
from textsum.arrays import Floats, Partition
from textsum.batching.rouge import compute_rouge
from textsum.summarization.result import format_line
from textsum.tokenization.tokens import Lexicon, TokenKind

COLLECTION_WEIGHTS = {"summaries": 1.0, "conversations": 0.4}


class ReferenceDataset(Dataset):
    def __init__(self, records: list[dict]) -> None:
        super().__init__([each["text"] for each in records], [each["k"] for each in records])
        self.records, texts = records, self.matrix.corpus.sentences.texts
        speakers = self.matrix.get_printed_speakers(np.arange(len(texts)))
        self._lines = list(map(format_line, speakers, texts, strict=True))
        self._score_cache: dict[tuple[int, ...], float] = {}
        set_sizes = Counter(record["set"] for record in records)
        # A large set counts for a little more than a small one, not in proportion.
        sample_weights = np.array([set_sizes[record["set"]] ** -0.8 for record in records])
        sample_weights *= [COLLECTION_WEIGHTS[record["collection"]] for record in records]
        self.sample_weights = sample_weights / sample_weights.sum()

    def score_summary(self, group_id: int, rows: set[int]) -> float:
        """Return the mean of ROUGE-1 and ROUGE-2 F1."""
        if (key := tuple(sorted(rows))) not in self._score_cache:
            record, text = self.records[group_id], "\n".join(self._lines[row] for row in key)
            scores = compute_rouge(text, record["references"], is_english=record["lang"] == "en")
            self._score_cache[key] = (scores[0] + scores[1]) / 2
        return self._score_cache[key]

    def compute_labels(self) -> tuple[Floats, Floats]:
        """Return, for each unigram and each bigram, the fraction of references that contain it."""
        tokens, bigrams = self.features.statistics.tokens, self.features.bigrams
        unigrams = _list_unigrams(self.matrix.corpus.tokens.lexicon)[tokens.column_entries]
        fractions, group_ids = self._count_reference_ngrams(), tokens.vocabularies.get_row_ids()
        pairs = zip(unigrams[bigrams.left_columns], unigrams[bigrams.right_columns], strict=True)
        unigram_keys = zip(group_ids.tolist(), unigrams, strict=True)
        bigram_keys = zip(group_ids[bigrams.left_columns].tolist(), pairs, strict=True)
        return (
            np.array([fractions.get(key, 0.0) for key in unigram_keys]),
            np.array([fractions.get(key, 0.0) for key in bigram_keys]),
        )

    def _count_reference_ngrams(self) -> Counter[tuple]:
        corpus = self.matrix.corpus
        references = Partition.from_lengths([len(record["references"]) for record in self.records])
        tokens = corpus.config.analyzer.tokenize(
            (document.language, [" ".join(text.split()) for text in record["references"]])
            for document, record in zip(corpus.sentences.documents, self.records, strict=True)
        )
        is_word = tokens.lexicon.kinds != TokenKind.PUNCTUATION
        entries, rows = tokens.map_words(np.where(is_word, np.arange(len(is_word)), -1))
        unigrams = _list_unigrams(tokens.lexicon)[entries]
        fractions: Counter[tuple] = Counter()
        for group_id, row in zip(references.get_row_ids().tolist(), rows, strict=True):
            for ngram in {*unigrams[row], *pairwise(unigrams[row])}:
                fractions[group_id, ngram] += 1 / references.lengths[group_id]
        return fractions


def _list_unigrams(lexicon: Lexicon) -> np.ndarray:
    """Return each entry's term or, for a stop word, its normalized form after a space."""
    entries = zip(lexicon.term_ids.tolist(), lexicon.normalized, strict=True)
    return np.array([lexicon.terms[i] if i >= 0 else f" {word}" for i, word in entries], object)
