"""CPU time from plain text to sentences, as a ratio to sentencex on ready-made paragraphs.

Usage: python benchmarks/splitting.py FILE...
"""

import sys
import time
import timeit
from pathlib import Path

import sentencex

from textsum.language.detection import detect_language
from textsum.readers.text.parsing import parse_text
from textsum.segmentation.boundaries import split_sentences

ROUND_COUNT = 7


def measure_file(path: Path) -> None:
    text = path.read_text("utf-8")
    language = detect_language(text)
    paragraphs = parse_text(text, language, "paragraph").texts
    cases = (
        lambda: [sentencex.segment(language.code, paragraph) for paragraph in paragraphs],
        lambda: split_sentences(paragraphs, language),
        lambda: split_sentences(parse_text(text, language, "sentence").texts, language),
    )
    rounds = [
        [timeit.timeit(case, number=1, timer=time.process_time) for case in cases]
        for _ in range(ROUND_COUNT)
    ]
    peer, boundaries, total = map(min, zip(*rounds, strict=True))
    milliseconds_per_megabyte = total * 1e9 / path.stat().st_size
    print(
        f"{path.name}\t{boundaries / peer:.2f}\t{total / peer:.2f}\t{milliseconds_per_megabyte:.0f}"
    )


if __name__ == "__main__":
    print("file\tboundaries alone / sentencex\twith layout / sentencex\twith layout, ms per MB")
    for name in sys.argv[1:]:
        measure_file(Path(name))
