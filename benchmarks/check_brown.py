"""Checks textsum against values counted by brute force on the Brown corpus.

Usage: check_brown.py CORPUS, where CORPUS is the whole corpus, tokenized, a sentence per line.
"""

import sys
from collections.abc import Iterator

import textsum

PRETOKENIZED = {"unit": "line", "tokens": "whitespace", "stopwords": "none"}
OTHER_WEEKDAYS = {"tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}

# In the first 1,000 sentences. Term: df, and tfidf in document 1.
EXPECTED_TFIDF = {
    "county": (31, 3.442019),
    "investigation": (7, 4.828314),
    "produced": (1, 6.214608),
}
# Pair: count, ppmi with markers, and ppmi without.
EXPECTED_PPMI = {
    ("expected", "approve"): (1, 5.817555, 5.775231),
    ("mentally", "in"): (1, 2.347989, 2.267165),
    ("send", "bed"): (0, 0, 0),
}
EXPECTED_PAIR_COUNTS = {True: 210_926, False: 191_684}

type Check = tuple[str, object, bool]


def check_tfidf(text: str) -> Iterator[Check]:
    options = {"idf": "shifted", "term": list(EXPECTED_TFIDF), "markers": True, **PRETOKENIZED}
    df = {row["term"]: row["df"] for row in textsum.idf(text, **options)}
    table = textsum.tfidf(text, tf="count", **options)
    first = {row["term"]: row["tfidf"] for row in table if row["document"] == 1}
    for term, expected in EXPECTED_TFIDF.items():
        actual = df[term], round(first[term], 6)
        yield f"tfidf of {term}", actual, actual == expected


def check_ppmi(text: str, markers: bool) -> Iterator[Check]:
    label = "with markers" if markers else "without markers"
    table = textsum.ppmi(text, pair=list(EXPECTED_PPMI), markers=markers, **PRETOKENIZED)
    for row, (count, marked, unmarked) in zip(table, EXPECTED_PPMI.values(), strict=True):
        actual = row["count"], round(row["ppmi"], 6)
        expected = count, marked if markers else unmarked
        yield f"ppmi of {row['word']}, {row['context']} {label}", actual, actual == expected
    total = sum(textsum.ppmi(text, markers=markers, **PRETOKENIZED)["count"])
    yield f"pairs {label}", total, total == EXPECTED_PAIR_COUNTS[markers]


def check_neighbors(text: str) -> Iterator[Check]:
    for label, options in {"by default": {}, "as tokenized": PRETOKENIZED}.items():
        actual = textsum.ppmi(text, neighbors="monday", **options)["neighbor"]
        are_weekdays = actual[0] in OTHER_WEEKDAYS and len(OTHER_WEEKDAYS.intersection(actual)) >= 4
        yield f"neighbors of monday {label}", " ".join(actual), are_weekdays


def main(path: str) -> int:
    text = textsum.read(path, input_format="text").body
    head = "\n".join(text.splitlines()[:1000])
    checks = [*check_tfidf(head), *check_ppmi(head, True), *check_ppmi(head, False)]
    checks += check_neighbors(text)
    for name, actual, has_passed in checks:
        print(f"{'ok' if has_passed else 'WRONG':5} {name}: {actual}")
    return 0 if all(has_passed for _, _, has_passed in checks) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
