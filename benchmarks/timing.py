"""Measures the wall time and the peak memory of whole processes."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

# A user's Python caches bytecode and buffers its output.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}
TEXTSUM = Path(sys.executable).with_name("textsum")
MB = 1_000_000

_SAMPLE_INTERVAL_SECONDS = 0.005
_MAX_SECONDS_PER_COMMAND = 40  # so a command that takes over 20 s runs once


class CommandError(Exception):
    """A measured command exited with a non-zero status."""


class Command(NamedTuple):
    arguments: Sequence[str | Path]
    piped_input: Path | None = None


class Timing(NamedTuple):
    seconds: float
    rss_megabytes: float
    """The peak of the largest process. Linux reports at least that of the calling process."""


def time_command(command: Command) -> Timing:
    start_time = time.perf_counter()
    with _start_process(command) as process:
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start_time
        process.returncode = os.waitstatus_to_exitcode(status)
    return Timing(seconds, usage.ru_maxrss * 1024 / MB)


def time_alternately(commands: list[Command], min_runs: int, min_seconds: float) -> list[Timing]:
    """Return each command's mean. They alternate, so that drift in the machine affects all."""
    timings: list[list[Timing]] = [[] for _ in commands]

    def needs_run(runs: list[Timing]) -> bool:
        total = sum(run.seconds for run in runs)
        is_affordable = not runs or total + total / len(runs) <= _MAX_SECONDS_PER_COMMAND
        return is_affordable and (len(runs) < min_runs or total < min_seconds)

    while pending := [index for index, runs in enumerate(timings) if needs_run(runs)]:
        index = min(pending, key=lambda index: sum(run.seconds for run in timings[index]))
        timings[index].append(time_command(commands[index]))
    return [Timing(*map(fmean, zip(*runs, strict=True))) for runs in timings]


def measure_peak_megabytes(command: Command) -> float:
    """Sample the process tree's total PSS, which counts a page that forked workers share once.

    Sampling slows the command, so this run is not timed.
    """
    peak_bytes = 0
    with _start_process(command) as process:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):  # a process exited during the sample
                tree = [root, *root.children(recursive=True)]
                peak_bytes = max(peak_bytes, sum(member.memory_full_info().pss for member in tree))
            time.sleep(_SAMPLE_INTERVAL_SECONDS)
    return peak_bytes / MB


@contextmanager
def _start_process(command: Command) -> Iterator[subprocess.Popen]:
    """Discard the command's output, and raise `CommandError` on exit if it failed."""
    with ExitStack() as stack:
        stderr, stdin = stack.enter_context(TemporaryFile()), subprocess.DEVNULL
        if command.piped_input:
            producer = subprocess.Popen(["cat", command.piped_input], stdout=subprocess.PIPE)
            stdin = stack.enter_context(producer).stdout
        with subprocess.Popen(
            command.arguments,
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            env=ENVIRONMENT,
        ) as process:
            yield process
        if process.returncode:
            stderr.seek(0)
            raise CommandError(
                f"{shlex.join(map(str, command.arguments))} exited with status "
                f"{process.returncode}: {stderr.read().decode(errors='replace').strip()}"
            )
