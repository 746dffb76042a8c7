"""Real documents whose sentences have model-labelled grades.

A sentence has grade 3 if it belongs in the summary, 2 if it is useful, 0 if it would spoil the
summary, and else 1. A main point of a document is a list of the sentences that convey it.
"""

import hashlib
import json
import re
from pathlib import Path

import numpy as np

import textsum
from fitting.dataset import Dataset
from textsum.arrays import Floats
from textsum.summarization.methods.coverage.model import Weights

LABELS_PATH = Path(__file__).parents[1] / "labels.jsonl"
SUMMARY_SENTENCE_COUNT = 5
MEASURES = ("Mean grade", "Grade 0, %", "Main points, %")
_GAINS_BY_GRADE = np.array([0, 0, 0.3, 1])
_POINT_FACTOR, _DISFLUENCY_FACTOR = 1.5, 0.2


class GradedDataset(Dataset):
    def __init__(self, directory: Path) -> None:
        self.labels = list(map(json.loads, LABELS_PATH.read_text("utf-8").splitlines()))
        documents = [
            textsum.read(directory / each["file"], field=each["field"]) for each in self.labels
        ]
        super().__init__(documents, [SUMMARY_SENTENCE_COUNT] * len(documents))
        self._digests = np.array(list(map(digest_sentence, self.matrix.corpus.sentences.texts)))
        self.grades = np.ones(len(self._digests), np.int64)
        self._conveys_point = np.zeros(len(self._digests), bool)
        for label, span in zip(self.labels, self.matrix.groups, strict=True):
            for grade, digests in label["grades"].items():
                self.grades[span][np.isin(self._digests[span], digests.split())] = int(grade)
            self._conveys_point[span] = np.isin(
                self._digests[span], " ".join(label["points"]).split()
            )

    def compute_gains(self) -> Floats:
        """Return what each sentence is worth. The grades forgive an "um", and a reader does not."""
        gains = _GAINS_BY_GRADE[self.grades] * _POINT_FACTOR**self._conveys_point
        return gains * _DISFLUENCY_FACTOR ** (self.features.cues.disfluency_counts > 0)

    def measure_summaries(self, weights: Weights) -> Floats:
        """Return a row of `MEASURES` for each document."""
        (selected, summaries), table = self.select_sentences(weights), []
        for label, span in zip(self.labels, summaries, strict=True):
            grades, digests = self.grades[selected[span]], {*self._digests[selected[span]]}
            is_covered = [not digests.isdisjoint(point.split()) for point in label["points"]]
            table.append((grades.mean(), 100 * np.mean(grades == 0), 100 * np.mean(is_covered)))
        return np.array(table)


def digest_sentence(text: str) -> str:
    """Identify a sentence by its opening letters and digits, whatever item number it has."""
    opening = re.sub(r"^[\W\d_]+|[\W_]+", "", text.lower())[:120]
    return hashlib.blake2b(opening.encode(), digest_size=3).hexdigest()
