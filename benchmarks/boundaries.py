"""Sentence boundary F1 inside paragraphs, compared with sentencex if it is installed.

Usage: python benchmarks/boundaries.py DIRECTORY [--errors]

DIRECTORY holds files named LANGUAGE-*.jsonl.gz, with one {"sentences": [...]} for each paragraph.
"""

import gzip
import json
import sys
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

from textsum.language.characters import ends_with_terminator
from textsum.language.registry import find_language
from textsum.segmentation.boundaries import split_sentences

Splitter = Callable[[str, str], list[str]]


def split_with_textsum(code: str, paragraph: str) -> list[str]:
    return split_sentences([paragraph], find_language(code)).texts


def find_boundaries(sentences: Iterable[str]) -> set[int]:
    """Return the end of each sentence but the last, in characters other than white space."""
    ends = list(accumulate(len("".join(sentence.split())) for sentence in sentences))
    return set(ends) - {0, ends[-1]}


def compute_f1(split: Splitter, code: str, paragraphs: list[list[str]], show_errors: bool) -> float:
    true_positive_count = total = 0
    for sentences in paragraphs:
        text = " ".join(("" if code == "zh" else " ").join(sentences).split())
        expected, predicted = find_boundaries(sentences), find_boundaries(split(code, text))
        true_positive_count += len(expected & predicted)
        total += len(expected) + len(predicted)
        for end in sorted(expected ^ predicted) if show_errors else ():
            offset = [index for index, character in enumerate(text) if character != " "][end]
            kind = "missed" if end in expected else "extra "
            print(kind, f"{text[:offset][-30:]}|{text[offset:][:30]}", file=sys.stderr)
    return 2 * true_positive_count / total


def main() -> None:
    splitters: dict[str, Splitter] = {"textsum": split_with_textsum}
    if find_spec("sentencex"):
        import sentencex

        splitters["sentencex"] = sentencex.segment
    print("| Set | Splitter | F1 | F1 on sentences that end in a terminator |")
    print("| --- | --- | --: | --: |")
    for path in sorted(Path(sys.argv[1]).glob("*.jsonl.gz")):
        code = path.name.partition("-")[0]
        with gzip.open(path) as lines:
            paragraphs = [json.loads(line)["sentences"] for line in lines]
        terminated = list(
            filter(
                None, (list(filter(ends_with_terminator, sentences)) for sentences in paragraphs)
            )
        )
        for name, split in splitters.items():
            show_errors = "--errors" in sys.argv and name == "textsum"
            scores = (
                compute_f1(split, code, paragraphs, show_errors),
                compute_f1(split, code, terminated, False),
            )
            cells = [path.name.partition(".")[0], name, *(f"{score:.3f}" for score in scores)]
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
