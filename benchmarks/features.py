"""Time and peak memory of every reader, option, method, output format and command.

Usage: python benchmarks/features.py DATA [--only TEXT]... [--megabytes N] [--textsum PATH]
"""

import argparse
import json
import re
import shlex
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

from formats import WRITERS
from formats.sections import clean_prose, split_sections
from inputs import WORK_DIRECTORY, prepare_input, read_prose, resize_text
from tables import print_results
from timing import MB, TEXTSUM, Command, measure_peak_megabytes, time_alternately, time_command

from textsum.options import MethodName

GROWTH_FACTOR = 10
BASELINE_RUNS = 5
TOKENIZER_PATH = WORK_DIRECTORY / "tokenizer.json"
TOKENIZER_VOCABULARY_SIZE = 10_000
CHINESE_INPUT = "chinese.txt"


class FeatureCase(NamedTuple):
    command: str
    options: dict[str, object]
    """The keyword arguments of the Python function, from which the command line is derived."""
    input_name: str = "prose.txt"

    @property
    def arguments(self) -> list[str]:
        arguments = [self.command]
        for name, value in self.options.items():
            if (self.command, name) != ("search", "query"):
                arguments.append("-k" if name == "k" else "--" + name.replace("_", "-"))
            if value is not True:
                arguments.append(str(value))
        return arguments

    @property
    def label(self) -> str:
        return shlex.join([argument.rpartition("/")[2] for argument in self.arguments])


def build_summarize_case(input_name: str = "prose.txt", **options: object) -> FeatureCase:
    return FeatureCase("summarize", options, input_name)


CASES = [
    *(build_summarize_case(name) for name in [*WRITERS, CHINESE_INPUT] if name != "corpus.jsonl"),
    build_summarize_case(locations=True),
    FeatureCase("sentences", {"locations": True}),
    build_summarize_case("prose.md", group_by="section"),
    build_summarize_case("transcript.txt", group_by="speaker"),
    build_summarize_case("prose.mbox", group_by="thread"),
    build_summarize_case("prose.csv", group_by="topic"),
    FeatureCase("keywords", {"group_by": "section"}, "prose.md"),
    build_summarize_case(query="water supply"),
    build_summarize_case(k=100),
    build_summarize_case(words=500),
    build_summarize_case(characters=3000),
    build_summarize_case(max_tokens=500, tokenizer=str(TOKENIZER_PATH)),
    build_summarize_case(ratio=0.1),
    build_summarize_case(ratio=0.5, explain=True),
    *(build_summarize_case(method=name) for name in get_args(MethodName) if name != "coverage"),
    *(
        build_summarize_case(all=True, format=name)
        for name in ("plain", "table", "markdown", "json", "jsonl", "csv", "tsv", "html")
    ),
    *(FeatureCase(name, {}) for name in ("sentences", "keywords", "bow", "tf", "idf", "tfidf")),
    FeatureCase("search", {"query": "water supply"}),
    *(FeatureCase(name, {"top": 20}) for name in ("ppmi", "cosine", "jaccard", "euclidean")),
    FeatureCase("batch", {}, "corpus.jsonl"),
    FeatureCase("evaluate", {"method": "coverage"}, "corpus.jsonl"),
]


def write_feature_input(path: Path, data: Path, megabytes: float) -> None:
    if path.name == CHINESE_INPUT:
        content = resize_text(read_prose(data, "zh"), megabytes * MB)
    else:
        prose = resize_text(clean_prose(read_prose(data)), megabytes * MB)
        content = WRITERS[path.name](split_sections(prose))
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_tokenizer(path: Path, data: Path) -> None:
    counts = Counter(re.findall(r"\w+", read_prose(data)))
    words = ["[UNK]", *dict(counts.most_common(TOKENIZER_VOCABULARY_SIZE))]
    vocabulary = {word: token_id for token_id, word in enumerate(words)}
    model = {"type": "WordLevel", "vocab": vocabulary, "unk_token": words[0]}
    definition = {"version": "1.0", "pre_tokenizer": {"type": "Whitespace"}, "model": model}
    path.write_text(json.dumps(definition))


def build_file_command(options: argparse.Namespace, case: FeatureCase, megabytes: float) -> Command:
    path = WORK_DIRECTORY / f"features-{megabytes:g}MB" / case.input_name
    prepare_input(path, write_feature_input, options.data, megabytes)
    return Command([options.textsum, *case.arguments, path])


def time_other_interfaces(case: FeatureCase, file_command: Command) -> list[str]:
    """Return the seconds through a pipe and through Python, which has no output formats."""
    executable, *arguments, path = file_command.arguments
    commands = [Command([executable, *arguments], piped_input=Path(path))]
    if "format" not in case.options:
        python, script = (
            Path(executable).with_name("python"),
            Path(__file__).with_name("call_api.py"),
        )
        commands.append(Command([python, script, case.command, path, json.dumps(case.options)]))
    cells = [f"{time_command(command).seconds:.2f}" for command in commands]
    return [*cells, ""][:2]


def measure_case(
    options: argparse.Namespace, baseline_seconds: float, case: FeatureCase
) -> list[str]:
    sizes = options.megabytes / GROWTH_FACTOR, options.megabytes
    commands = [build_file_command(options, case, megabytes) for megabytes in sizes]
    small_megabytes, megabytes = map(measure_peak_megabytes, commands)
    small_seconds, seconds = (time_command(command).seconds for command in commands)
    return [
        *(f"`{case.label}`", case.input_name, f"{seconds:.2f}", f"{megabytes:.0f}"),
        f"{seconds / baseline_seconds:.1f}",
        f"{seconds / small_seconds:.1f} / {megabytes / small_megabytes:.1f}",
        *time_other_interfaces(case, commands[-1]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", action="append", help="run the rows that contain this text")
    parser.add_argument("--megabytes", type=float, default=3, help="of prose in the larger input")
    parser.add_argument("--textsum", type=Path, default=TEXTSUM, help="the executable to time")
    options = parser.parse_args()
    filters = options.only or [""]
    cases = [c for c in CASES if any(text in f"{c.label} {c.input_name}" for text in filters)]
    if not cases:
        parser.error(f"no row contains {options.only}")
    prepare_input(TOKENIZER_PATH, write_tokenizer, options.data)
    baseline_command = build_file_command(options, build_summarize_case(), options.megabytes)
    time_command(baseline_command)  # warms the caches
    (baseline,) = time_alternately([baseline_command], BASELINE_RUNS, 0)
    titles = [
        f"Seconds, {options.megabytes:g} MB",
        "MB",
        "× plain text",
        "Growth",
        "Pipe",
        "Python",
    ]
    header = {"Command": "---", "Input": "---"} | dict.fromkeys(titles, "--:")
    print_results(header, cases, partial(measure_case, options, baseline.seconds))


if __name__ == "__main__":
    main()
