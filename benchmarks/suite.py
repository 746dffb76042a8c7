"""The quality suite: sets of documents with reference summaries that people wrote."""

import gzip
import json
import sys
from pathlib import Path
from statistics import fmean

import textsum

COLLECTIONS = ("summaries", "conversations")


def read_sets(
    data_directory: Path, split: str, collection: str = "summaries"
) -> dict[str, list[dict]]:
    """Return the records of each set in `data_directory/collection/split`."""
    sets = {}
    for path in sorted((data_directory / collection / split).glob("*.jsonl.gz")):
        with gzip.open(path) as lines:
            sets[path.name.partition(".")[0]] = list(map(json.loads, lines))
    return sets or sys.exit(f"{data_directory}: has no {collection}/{split}/*.jsonl.gz")


def measure_rouge(records: list[dict], method: str) -> tuple[float, float]:
    """Return the mean of ROUGE-1 and ROUGE-2 F1, and the summaries' mean length in words."""
    (row,) = textsum.evaluate(records, method=method, lengths=True)
    return (row["rouge1"] + row["rouge2"]) / 2, row["words"]


def print_table(columns: dict[str, dict[str, float]], digits: int = 2) -> None:
    """Print a Markdown table with a row for each set. A column that lacks a set has no mean."""
    names = list(next(iter(columns.values())))
    print("| Set |", " | ".join(columns), "|\n| --- |" + " --: |" * len(columns))
    for name in names:
        cells = (f"{c[name]:.{digits}f}" if name in c else "" for c in columns.values())
        print(f"| {name} |", " | ".join(cells), "|")
    means = (
        f"{fmean(column.values()):.{digits}f}" if len(column) == len(names) else ""
        for column in columns.values()
    )
    print("| Mean |", " | ".join(means), "|\n", flush=True)
