"""Measures the accuracy of article extraction from saved pages, and the speed of reading a PDF.

Usage: python benchmarks/reading.py DATA [PDF...]

DATA holds pages.jsonl.gz, with the `html` of each page and the `article` that people marked.
Each PDF is repeated to 500 pages. Without one, the two-column test document is used.
"""

import gzip
import json
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

import pypdfium2
from timing import ENVIRONMENT

from textsum.readers.web import html

ROOT = Path(__file__).resolve().parents[1]
PAGE_COUNT, ROUND_COUNT = 500, 15
BARE_EXTRACTION = """
import sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    page.get_textpage().get_text_range()
"""
READING = "import sys, textsum; textsum.read(sys.argv[1])"


def count_shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(zip(words, words[1:], words[2:], words[3:], strict=False))


def score_page(page: dict[str, str]) -> float:
    body = html.read_page(page["html"])
    actual = count_shingles(
        body if isinstance(body, str) else " ".join(block.text for block in body)
    )
    expected = count_shingles(page["article"])
    return 2 * (actual & expected).total() / (actual.total() + expected.total())


def repeat_pages(source: Path, target: Path) -> None:
    original, repeated = pypdfium2.PdfDocument(source), pypdfium2.PdfDocument.new()
    repeated.import_pages(original, list(islice(cycle(range(len(original))), PAGE_COUNT)))
    repeated.save(target)


def measure_cpu_seconds(*arguments: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=ENVIRONMENT)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report_pdf(source: Path, long_pdf: Path) -> None:
    repeat_pages(source, long_pdf)
    commands = [
        ("-c", BARE_EXTRACTION, long_pdf),
        ("-c", READING, long_pdf),
        ("-m", "textsum", "summarize", ROOT / "sample_texts" / "article.txt"),
        ("-m", "textsum", "summarize", long_pdf),
    ]
    rounds = [[measure_cpu_seconds(*command) for command in commands] for _ in range(ROUND_COUNT)]
    bare, reading, start_up, summary = map(fmean, zip(*rounds, strict=True))
    print(
        f"{source.name}, {PAGE_COUNT} pages: bare extraction {bare:.2f} s,"
        f" start-up {start_up:.2f} s;"
        f" read takes {reading / bare:.2f} times the extraction,"
        f" and summarize, less start-up, {(summary - start_up) / bare:.2f} times"
    )


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    data, *pdfs = map(Path, sys.argv[1:])
    with gzip.open(data / "pages.jsonl.gz") as lines:
        scores = [score_page(json.loads(line)) for line in lines]
    print(f"{len(scores)} pages: mean shingle F1 {fmean(scores):.3f}, lowest {min(scores):.3f}")
    with tempfile.TemporaryDirectory() as directory:
        for source in pdfs or [ROOT / "tests" / "readers" / "fixtures" / "chromium-columns.pdf"]:
            report_pdf(source, Path(directory, "long.pdf"))


if __name__ == "__main__":
    main()
