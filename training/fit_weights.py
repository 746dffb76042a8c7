"""Rebuild the weights of `--method coverage`.

Usage: python training/fit_weights.py DATA [--check]

A logistic regression learns which unigrams and bigrams the reference summaries contain. Then the
sentence features that `weights.json` lists for each genre are weighted, for ROUGE and for the
grades in `labels.jsonl` at once. The graded documents are read from DATA/graded; without that
directory, the genres that depend on them keep their weights, as `diversity` always does. `--check`
writes nothing, and prints the scores under three-fold cross-validation.
"""

import argparse
import json
import sys
from pathlib import Path
from unittest.mock import patch

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))

import numpy as np
from fitting.grade_loss import GradeLoss
from fitting.grades import MEASURES, GradedDataset
from fitting.references import ReferenceDataset
from fitting.regression import Regression
from fitting.rouge_loss import RougeLoss
from fitting.tuning import fit_vector
from suite import COLLECTIONS, measure_rouge, print_table, read_sets

from textsum.summarization.methods.coverage.model import WEIGHTS_PATH, Weights, load_weights

FOLD_COUNT = 3
PASS_COUNT = 3
UNGRADED_GENRES = ("any", "chat")
# Per unit of a feature's variance.
L2_PENALTIES, DEFAULT_L2_PENALTY = {"any": 1.5, "chat": 0.3, "structured": 0.08}, 0.15
MIN_VARIANCE = 0.015
# What readers expect, where the training documents have too few examples or ROUGE is indifferent.
FIXED_WEIGHTS = {
    "any": {"first": 0.1, "malformed": -0.3},
    "structured": {"legal_notice": -1.3},
    "exposition": {"abstract": 0.8, "overview": 0.3, "appendix": -1.3, "defines_topic": 2},
    "minutes": {"decision": 1.3},
    "speech": {"decision": 0.4, "topic_statement": 0.7, "too_long": -0.8, "disfluency": -1.45},
    "story": {"too_long": -2},
    "mail": {"opening_message": 0.3, "closing_message": 0.5},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    directory = arguments.data / "graded"
    graded = GradedDataset(directory) if directory.is_dir() else None
    trainer = Trainer(ReferenceDataset(read_records(arguments.data)), graded)
    if not arguments.check:
        WEIGHTS_PATH.write_text(json.dumps(trainer.fit_weights(), indent=2) + "\n")
        return
    weights_by_fold = list(map(trainer.fit_weights, range(FOLD_COUNT)))
    print_held_out_scores(arguments.data, weights_by_fold)
    if graded:
        print_held_out_grades(graded, weights_by_fold)


class Trainer:
    def __init__(self, references: ReferenceDataset, graded: GradedDataset | None) -> None:
        self._references, self._graded = references, graded
        self._regression = Regression(references)
        self._genres = list(references.features.genres) if graded else UNGRADED_GENRES
        self._keys = [
            (genre, name)
            for genre in self._genres
            for name in load_weights()[genre]
            if name not in FIXED_WEIGHTS.get(genre, {})
        ]
        self._penalties = np.array(
            [
                L2_PENALTIES.get(genre, DEFAULT_L2_PENALTY)
                * max((graded or references).compute_variance(name), MIN_VARIANCE)
                for genre, name in self._keys
            ]
        )

    def fit_weights(self, excluded_fold: int | None = None) -> Weights:
        """Each pass adds the alternatives that the weights so far would consider."""
        references, keys = self._references, self._keys
        folds = np.array([record["fold"] for record in references.records])
        sample_weights = references.sample_weights * (folds != excluded_fold)
        sample_weights /= sample_weights.sum()
        weights = load_weights() | self._regression.fit_weights(sample_weights)
        weights |= {genre: dict(FIXED_WEIGHTS.get(genre, {})) for genre in self._genres}
        vector, rouge_losses, losses = np.zeros(len(keys)), [], {}
        if self._graded:
            is_included = np.arange(len(self._graded.labels)) % FOLD_COUNT != excluded_fold
            losses[GradeLoss(self._graded, weights, keys, is_included)] = 1
        for _ in range(PASS_COUNT):
            rouge_losses.append(RougeLoss(references, weights, keys, sample_weights))
            losses |= dict.fromkeys(rouge_losses, 1 / len(rouge_losses))
            vector = fit_vector(losses, self._penalties, vector)
            for (genre, name), value in zip(keys, vector.tolist(), strict=True):
                weights[genre][name] = value
        return {
            section: {name: round(value, 3) for name, value in values.items()}
            for section, values in weights.items()
        }


def read_records(data_directory: Path) -> list[dict]:
    records = [
        record
        | {"collection": collection, "set": name}
        | {"fold": index % FOLD_COUNT if split == "dev" else -1}
        for collection in COLLECTIONS
        for split in ("dev", "train")
        for name, members in read_sets(data_directory, split, collection).items()
        for index, record in enumerate(members)
    ]
    return sorted(records, key=lambda record: record["lang"])


def print_held_out_scores(data_directory: Path, weights_by_fold: list[Weights]) -> None:
    for collection in COLLECTIONS:
        scores = {}
        for name, records in read_sets(data_directory, "dev", collection).items():
            folds = [(records[fold::FOLD_COUNT], w) for fold, w in enumerate(weights_by_fold)]
            total = sum(len(members) * score_records(members, w) for members, w in folds)
            scores[name] = total / len(records)
        print(f"### Score of `coverage` with documents held out: {collection}\n")
        print_table({"Score": scores})


def print_held_out_grades(graded: GradedDataset, weights_by_fold: list[Weights]) -> None:
    indices = np.arange(len(graded.labels))
    tables = np.array(list(map(graded.measure_summaries, weights_by_fold)))
    table = tables[indices % FOLD_COUNT, indices]
    kinds = np.array([Path(label["file"]).parent.name for label in graded.labels])
    print("### Model-labelled grades of `coverage` with documents held out\n")
    print_table(
        {
            measure: {kind: values[kinds == kind].mean() for kind in dict.fromkeys(kinds.tolist())}
            for measure, values in zip(MEASURES, table.T, strict=True)
        }
    )


def score_records(records: list[dict], weights: Weights) -> float:
    with patch("textsum.summarization.methods.coverage.load_weights", lambda: weights):
        return measure_rouge(records, "coverage")[0]


if __name__ == "__main__":
    main()
