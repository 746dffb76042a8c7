"""F1@10 of `keywords` against people's labels, one document at a time and as a collection.

Usage: python benchmarks/keyword_quality.py DATA

The shipped weights have seen these documents. `training/fit_keyword_weights.py` prints the scores
of weights that have not.
"""

import argparse
import gzip
import json
import re
import sys
from functools import cache
from pathlib import Path
from statistics import fmean

import Stemmer

import textsum

TOP = 10
type Phrase = tuple[str, ...]


def read_sets(data: Path) -> dict[str, list[dict]]:
    sets = {}
    for path in sorted((data / "keywords").glob("*.jsonl.gz")):
        with gzip.open(path) as lines:
            sets[path.name.partition(".")[0]] = list(map(json.loads, lines))
    return sets or sys.exit(f"{data}: no keywords/*.jsonl.gz here")


@cache
def load_stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language)


def normalize_phrase(phrase: str, language: str) -> Phrase:
    """Return the case-folded Snowball stems of `phrase`, or in Chinese its characters."""
    words = re.findall(r"\w+(?:['’]\w+)*", phrase.casefold())
    return tuple("".join(words) if language == "zh" else load_stemmer(language).stemWords(words))


def compute_f1(keywords: list[str], record: dict) -> float:
    predicted, references = (
        {normalize_phrase(phrase, record["lang"]) for phrase in phrases}
        for phrases in (keywords, record["keywords"])
    )
    return 200 * len(predicted & references) / (TOP + len(references))


def count_nested(keywords: list[str], language: str) -> int:
    """Count the `keywords` whose stems are a contiguous part of another's."""
    texts = [f" {' '.join(normalize_phrase(keyword, language))} " for keyword in keywords]
    return sum(sum(text in other for other in texts) > 1 for text in texts)


def score_rankings(rankings: list[list[str]], records: list[dict]) -> tuple[float, float]:
    """Return the mean F1@10, and the percentage of keywords that lie inside another."""
    nested_count = sum(count_nested(keywords, records[0]["lang"]) for keywords in rankings)
    return fmean(map(compute_f1, rankings, records, strict=True)), 100 * nested_count / sum(
        map(len, rankings)
    )


def extract_rankings(records: list[dict]) -> list[list[str]]:
    """Run `keywords` once, with `records` as its collection."""
    rankings = [[] for _ in records]
    for row in textsum.keywords([record["text"] for record in records], top=TOP):
        rankings[row["document"] - 1].append(row["keyword"])
    return rankings


def print_table(columns: list[str], rows: dict[str, list[float]]) -> None:
    print("| Set |", " | ".join(columns), "|\n| --- |" + " --: |" * len(columns))
    means = list(map(fmean, zip(*rows.values(), strict=True)))
    for name, values in (rows | {"Mean": means}).items():
        print(f"| {name} |", " | ".join(f"{value:.1f}" for value in values), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    rows = {}
    for name, records in read_sets(parser.parse_args().data).items():
        single = score_rankings([extract_rankings([record])[0] for record in records], records)
        rows[name] = [*single, *score_rankings(extract_rankings(records), records)]
    print_table(["F1@10, one at a time", "Nested, %", "F1@10, collection", "Nested, %"], rows)


if __name__ == "__main__":
    main()
