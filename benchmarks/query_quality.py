"""Query-focused summaries on DATA/queries, beside the top hits of `search`.

Usage: python benchmarks/query_quality.py DATA

A query with `evidence` scores 100 if the selected sentences contain it. One with `references`
scores the mean of ROUGE-1 and ROUGE-2 F1. Both methods get the record's `k` and no other option.
"""

import argparse
import gzip
import json
from pathlib import Path
from statistics import fmean

from suite import print_table

import textsum
from textsum.batching.rouge import compute_rouge


def select_by_summarize(record: dict, query: str) -> list[str]:
    summary = textsum.summarize(record["text"], k=record["k"], query=query)
    return [sentence.text for sentence in summary.sentences]


def select_by_search(record: dict, query: str) -> list[str]:
    hits = textsum.search(query, record["text"], top=record["k"])
    return [hit["text"] for hit in sorted(hits, key=lambda hit: hit["index"])]


SELECTORS = {"`summarize --query`": select_by_summarize, "`search`": select_by_search}
TITLES = {"evidence": "Answers retained, percent", "references": "Mean of ROUGE-1 and ROUGE-2 F1"}


def score_selection(sentences: list[str], query: dict, language: str) -> float:
    text = " ".join(sentences)
    if "evidence" in query:
        return 100 * (query["evidence"] in text)
    return fmean(compute_rouge(text, query["references"], is_english=language == "en")[:2])


def measure_selector(select, records: list[dict]) -> float:
    return fmean(
        score_selection(select(record, query["query"]), query, record["lang"])
        for record in records
        for query in record["queries"]
    )


def read_query_sets(data_directory: Path) -> dict[str, list[dict]]:
    sets = {}
    for path in sorted(data_directory.glob("queries/*.jsonl.gz")):
        with gzip.open(path) as lines:
            sets[path.name.partition(".")[0]] = list(map(json.loads, lines))
    return sets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    sets = read_query_sets(parser.parse_args().data)
    if not sets:
        parser.error("DATA has no queries/*.jsonl.gz")
    for key, title in TITLES.items():
        if names := [name for name, records in sets.items() if key in records[0]["queries"][0]]:
            print(title, end="\n\n")
            print_table(
                {
                    label: {name: measure_selector(select, sets[name]) for name in names}
                    for label, select in SELECTORS.items()
                }
            )


if __name__ == "__main__":
    main()
