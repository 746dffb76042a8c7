"""Fit the weights of `keywords`, and score them on documents and on sets that were held out.

Usage: python training/fit_keyword_weights.py DATA

The model is a conditional logit: a softmax over each document's candidates, with people's keywords
as the targets. Every document is used twice, on its own and as part of its set.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))
from keyword_quality import TOP, normalize_phrase, print_table, read_sets, score_rankings

from textsum.analyses.keywords import ranking
from textsum.analyses.keywords.running_text import RunningText
from textsum.analyses.keywords.surface_forms import find_surface_forms
from textsum.analyses.keywords.term_statistics import TermStatistics
from textsum.arrays import find_equal_runs
from textsum.corpus.config import PipelineConfig
from textsum.options import TextOptions
from textsum.pipeline import build_corpus

FOLD_COUNT = 4
L2_PENALTY = 1e-3
NEWTON_STEP_SIZES = (0.5, 0.5, 1, 1, 1, 1)
# Set by hand. The sets are too varied to show how a term that all related files share should be
# demoted, and crowd workers accept general words that tell a reader nothing.
FIXED_WEIGHTS = {"distinctiveness": 1.0, "general_word": -0.5}
# Other sets have weight 1. zh-csl alone determines the CJK weights, and only kpcrowd has English
# references that are mostly single words.
SET_WEIGHTS = {"zh-csl": 2, "kpcrowd": 1.3}


class Block(NamedTuple):
    """The candidates of some documents of one set."""

    set_name: str
    is_collection: bool
    first_document: int
    """The index, in its set, of the document that is group 0."""
    candidates: ranking.Candidates


class Examples(NamedTuple):
    """A row for each candidate, list by list. A list is one document in one block."""

    features: np.ndarray
    targets: np.ndarray
    """What a candidate would add to its set's mean F1: 0 unless it is a reference."""
    list_ids: np.ndarray
    folds: np.ndarray
    set_names: np.ndarray


def iter_blocks(name: str, records: list[dict]) -> Iterator[Block]:
    config = PipelineConfig.from_options(TextOptions())
    config = config._replace(keeps_labels=False, groups_by_document=True)
    texts = [record["text"] for record in records]
    for first_document, sources in [(0, texts), *enumerate(texts)]:
        corpus = build_corpus(sources, config)
        text = RunningText(corpus, corpus.groups)
        statistics = TermStatistics(text, TOP)
        statistics.compare(None)
        for candidates in ranking.iter_candidates(text, statistics, ranking.DEFAULT_MAX_WORDS):
            yield Block(name, sources is texts, first_document, candidates)


def build_examples(block: Block, records: list[dict], feature_names: list[str]) -> Examples:
    words, phrases, _, features = block.candidates
    group_ids = words.group_ids[phrases.first_starts]
    order = group_ids.argsort(kind="stable")
    documents, language = group_ids[order] + block.first_document, records[0]["lang"]
    references = {
        document: {normalize_phrase(keyword, language) for keyword in records[document]["keywords"]}
        for document in set(documents.tolist())
    }
    targets = [
        (normalize_phrase(text, language) in references[document])
        / (TOP + len(references[document]))
        for text, document in zip(
            find_surface_forms(words, phrases, order), documents.tolist(), strict=True
        )
    ]
    return Examples(
        np.array([features[name] for name in feature_names], np.float32).T[order],
        np.array(targets) * SET_WEIGHTS.get(block.set_name, 1) / len(records),
        2 * documents + block.is_collection,
        documents % FOLD_COUNT,
        np.full(len(order), block.set_name, object),
    )


def fit_weights(examples: Examples, is_used: np.ndarray, feature_names: list[str]) -> dict:
    """Minimize the penalized cross-entropy of the rows `is_used`, by Newton's method."""
    features, targets = examples.features[is_used], examples.targets[is_used]
    lists = find_equal_runs(examples.list_ids[is_used])
    targets = targets / targets.sum()
    list_weights = lists.repeat_values(lists.sum(targets))
    weights = np.zeros(len(feature_names), np.float32)
    for step_size in NEWTON_STEP_SIZES:
        odds = np.exp(features @ weights)
        probabilities = (odds / lists.repeat_values(lists.sum(odds))).astype(np.float32)
        means = np.add.reduceat(features * probabilities[:, None], lists.starts)
        centered = features - lists.repeat_values(means)
        expected = (probabilities * list_weights).astype(np.float32)
        hessian = (centered.T * expected) @ centered + L2_PENALTY * np.eye(len(weights))
        gradient = (targets - expected).astype(np.float32) @ centered - L2_PENALTY * weights
        weights += step_size * np.linalg.solve(hessian, gradient)
    return {
        name: round(float(w), 2) for name, w in zip(feature_names, weights, strict=True)
    } | FIXED_WEIGHTS


def score_set(blocks: list[Block], records: list[dict], weights_by_fold: list[dict]) -> list[float]:
    """Return F1 one at a time and as a collection, each document under its fold's weights."""
    rankings = {is_collection: [[] for _ in records] for is_collection in (False, True)}
    for block in blocks:
        documents = np.unique(block.candidates.words.group_ids) + block.first_document
        for fold in set((documents % FOLD_COUNT).tolist()):
            group_ids, texts, _ = block.candidates.select(weights_by_fold[fold], TOP)
            for document, text in zip(group_ids + block.first_document, texts, strict=True):
                if document % FOLD_COUNT == fold:
                    rankings[block.is_collection][document].append(text)
    return [value for lists in rankings.values() for value in score_rankings(lists, records)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    sets = read_sets(parser.parse_args().data)
    blocks = {name: list(iter_blocks(name, records)) for name, records in sets.items()}
    all_blocks = [block for set_blocks in blocks.values() for block in set_blocks]
    names = [name for name in all_blocks[0].candidates.features if name not in FIXED_WEIGHTS]
    parts = [build_examples(block, sets[block.set_name], names) for block in all_blocks]
    examples = Examples(*map(np.concatenate, zip(*parts, strict=True)))

    weights = fit_weights(examples, examples.folds >= 0, names)
    ranking.WEIGHTS_PATH.write_text(json.dumps(weights, indent=2) + "\n")
    columns = ["F1@10, one at a time", "Nested, %", "F1@10, collection", "Nested, %"]
    print(f"Held-out documents ({FOLD_COUNT} folds)\n")
    by_fold = [fit_weights(examples, examples.folds != fold, names) for fold in range(FOLD_COUNT)]
    print_table(columns, {name: score_set(blocks[name], sets[name], by_fold) for name in sets})
    print("\nEach set held out\n")
    by_set = {name: fit_weights(examples, examples.set_names != name, names) for name in sets}
    print_table(
        columns,
        {name: score_set(blocks[name], sets[name], [by_set[name]] * FOLD_COUNT) for name in sets},
    )


if __name__ == "__main__":
    main()
