"""Time and peak memory of whole textsum processes, against peers on the same input.

Usage: python benchmarks/speed.py DATA [--only TEXT]... [--peers DIRECTORY] [--textsum PATH]
"""

import argparse
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

from inputs import WORK_DIRECTORY, prepare_input, write_speed_input
from tables import print_results
from timing import ENVIRONMENT, TEXTSUM, Command, measure_peak_megabytes, time_alternately

MIN_RUNS, MIN_SECONDS = 3, 3  # for each side
MAX_RESAMPLED_PEER_SECONDS = 5  # a slower peer gets no extra run for memory


class Peer(NamedTuple):
    label: str
    environment: str | None
    """A virtual environment that `make peers` creates, or None for textsum itself."""
    arguments: str
    """An executable of that environment or a script in peers/, and what precedes the input."""


class BenchmarkCase(NamedTuple):
    arguments: str
    input_name: str
    peer: Peer
    target_ratio: float | None = None

    @property
    def label(self) -> str:
        return f"{self.arguments} {self.input_name} {self.peer.label}"


LEDE = Peer("lede", "lede", "lede")
LEDE_LOOP = Peer("a loop over lede", "lede", "lede_loop.py")
SUMY = Peer("sumy", "sumy", "sumy lex-rank --length=3 --file")
SKLEARN_IDF = Peer("scikit-learn", "sklearn", "sklearn_idf.py")
SKLEARN_TFIDF = Peer("scikit-learn", "sklearn", "sklearn_tfidf.py")
BM25S = Peer("bm25s", "bm25s", "bm25s_search.py jury")
NLTK = Peer("NLTK", "sumy", "nltk_ppmi.py")
SPARSE_DOT_TOPN = Peer("sparse_dot_topn", "sparse_dot_topn", "sparse_dot_topn_pairs.py")
ONE_JOB = Peer("`--jobs 1`", None, "summarize --each --jobs 1")
CASES = [
    BenchmarkCase("summarize", "en-article.txt", LEDE, 0.45),
    BenchmarkCase("summarize", "en-5MB.txt", LEDE, 4),
    BenchmarkCase("summarize", "en-50MB.txt", LEDE, 10),
    BenchmarkCase("summarize", "en-100MB-lines.txt", LEDE, 25),
    BenchmarkCase("summarize", "brown.txt", LEDE, 2),
    BenchmarkCase("summarize", "wrapped-5MB.txt", LEDE),
    BenchmarkCase("summarize", "en-article.txt", SUMY, 3),
    BenchmarkCase("summarize", "en-2000-lines.txt", SUMY, 80),
    BenchmarkCase("summarize --each", "10000-notes", LEDE_LOOP, 2),
    BenchmarkCase("summarize --each --jobs 2", "50-pdfs", ONE_JOB, 1.6),
    BenchmarkCase("batch --jobs 2", "10000-articles.jsonl", LEDE_LOOP, 3),
    BenchmarkCase("idf", "en-100MB-lines.txt", SKLEARN_IDF, 6),
    BenchmarkCase("tfidf", "brown.txt", SKLEARN_TFIDF, 2),
    BenchmarkCase("search jury", "brown.txt", BM25S, 2),
    BenchmarkCase("ppmi --top 20", "brown.txt", NLTK, 2),
    BenchmarkCase("cosine --top 20", "50000-unlike-lines.txt", SPARSE_DOT_TOPN, 1),
    BenchmarkCase("keywords", "en-50MB.txt", Peer("`summarize`", None, "summarize")),
]
HEADER = {"Command": "---", "Input": "---", "Seconds": "--:", "MB": "--:", "Peer": "---"}
HEADER |= dict.fromkeys(["Peer's seconds", "Peer's MB", "Ratio", "Target"], "--:")


def build_peer_command(peer: Peer, path: Path, options: argparse.Namespace) -> Command:
    if peer.environment is None:
        return Command([options.textsum, *peer.arguments.split(), path])
    executables = options.peers / peer.environment / "bin"
    program, *arguments = peer.arguments.split()
    if program.endswith(".py"):
        script = Path(__file__).parent / "peers" / program
        return Command([executables / "python", script, *arguments, path])
    return Command([executables / program, *arguments, path])


def measure_case(options: argparse.Namespace, case: BenchmarkCase) -> list[str]:
    directory_name = "inputs" if options.scale == 1 else f"inputs-{options.scale}"
    path = WORK_DIRECTORY / directory_name / case.input_name
    prepare_input(path, write_speed_input, options.data, options.scale)
    command = Command([options.textsum, *case.arguments.split(), path])
    peer_command = build_peer_command(case.peer, path, options)
    megabytes = measure_peak_megabytes(command)  # first, since it also warms the caches
    timing, peer_timing = time_alternately(
        [command, peer_command], MIN_RUNS, MIN_SECONDS * options.scale
    )
    if case.peer.environment and peer_timing.seconds > MAX_RESAMPLED_PEER_SECONDS:
        peer_megabytes = peer_timing.rss_megabytes
    else:
        peer_megabytes = measure_peak_megabytes(peer_command)
    return [
        *(f"`{case.arguments}`", path.stem, f"{timing.seconds:.2f}", f"{megabytes:.0f}"),
        *(case.peer.label, f"{peer_timing.seconds:.2f}", f"{peer_megabytes:.0f}"),
        *(f"{peer_timing.seconds / timing.seconds:.2f}", str(case.target_ratio or "")),
    ]


def install_nltk_data(data: Path) -> None:
    """Copy the Punkt tables that sumy needs. NLTK refuses files that others can write to."""
    directory = shutil.copytree(
        data / "nltk_data", WORK_DIRECTORY / "nltk_data", dirs_exist_ok=True
    )
    subprocess.run(["chmod", "-R", "u+w,go-w", directory], check=True)
    ENVIRONMENT["NLTK_DATA"] = os.fspath(directory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", action="append", help="run the rows that contain this text")
    parser.add_argument("--peers", type=Path, default=WORK_DIRECTORY / "peers")
    parser.add_argument("--textsum", type=Path, default=TEXTSUM, help="the executable to time")
    parser.add_argument("--scale", type=float, default=1, help="shrink the inputs, for a dry run")
    options = parser.parse_args()
    cases = [case for case in CASES if any(text in case.label for text in options.only or [""])]
    if not cases:
        parser.error(f"no row contains {options.only}")
    for environment in filter(None, (case.peer.environment for case in cases)):
        if not (options.peers / environment).is_dir():
            parser.error(f"{options.peers / environment} does not exist; run `make peers`")
    install_nltk_data(options.data)
    print_results(HEADER, cases, partial(measure_case, options))


if __name__ == "__main__":
    main()
