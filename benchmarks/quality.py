"""Print Markdown tables of summary quality: ROUGE of each method, and counts of readability faults.

Usage: python benchmarks/quality.py DATA [--method NAME]...

The shipped weights of `coverage` were fitted on these documents. `training/fit_weights.py --check`
gives its scores on held-out ones.
"""

import argparse
from pathlib import Path
from statistics import fmean
from typing import get_args

from readability import measure_dangling_openers, measure_disfluencies, measure_fragments
from suite import COLLECTIONS, measure_rouge, print_table, read_sets

from textsum.options import MethodName

MEETING_SET = "qmsum"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--method", action="append", choices=get_args(MethodName))
    arguments = parser.parse_args()
    for collection in COLLECTIONS:
        sets = read_sets(arguments.data, "dev", collection)
        print_rouge_tables(collection, sets, arguments.method or get_args(MethodName))
    sets = read_sets(arguments.data, "dev")
    print_readability_tables(sets)
    peers = read_peer_scores(arguments.data, list(sets))
    best = {name: max(scores.get(name, 0) for scores in peers.values()) for name in sets}
    print("### Score of the peers, as given with the data\n")
    print_table({"Best": best, **peers})


def print_rouge_tables(collection: str, sets: dict[str, list[dict]], methods: list[str]) -> None:
    results = {
        f"`{method}`": {name: measure_rouge(records, method) for name, records in sets.items()}
        for method in methods
    }
    for title, index, digits in (("Score", 0, 2), ("Words per summary", 1, 0)):
        print(f"### {title}: {collection}\n")
        columns = {
            method: {name: result[index] for name, result in by_set.items()}
            for method, by_set in results.items()
        }
        print_table(columns, digits)


def print_readability_tables(sets: dict[str, list[dict]]) -> None:
    english = {name: records for name, records in sets.items() if records[0]["lang"] == "en"}
    columns = {
        "Dangling opener, `-k 3`": {
            name: measure_dangling_openers(records, counts_self_references=False)
            for name, records in english.items()
        },
        'The same, counting "This paper"': {
            name: measure_dangling_openers(records, counts_self_references=True)
            for name, records in english.items()
        },
        "Sentence under 5 words, `--words 60`": {
            name: measure_fragments(records) for name, records in english.items()
        },
    }
    print("### Percentage of English summaries with a fault\n")
    print_table(columns, 1)
    sizes = list(map(len, english.values()))
    rates = ", ".join(f"{fmean(column.values(), sizes):.1f}%" for column in columns.values())
    print(f"Over all {sum(sizes)} documents: {rates}.\n")
    rate = measure_disfluencies(sets[MEETING_SET])
    print(f'Of the sentences selected in {MEETING_SET}, {rate:.1f}% have an "um" or a stutter.\n')


def read_peer_scores(data_directory: Path, names: list[str]) -> dict[str, dict[str, float]]:
    """Read the table of the data's README that starts with `| Set | k |`."""
    table = "Set | k |" + (data_directory / "README.md").read_text().partition("| Set | k |")[2]
    lines = table.partition("\n\n")[0].replace("*", "").splitlines()
    header, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return {
        peer: {row[0]: float(row[index]) for row in rows if row[0] in names and row[index]}
        for index, peer in enumerate(header[2:], 2)
    }


if __name__ == "__main__":
    main()
