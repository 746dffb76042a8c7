"""Prints a benchmark's results as a Markdown table, one row as soon as it is measured."""

import sys
from collections.abc import Callable, Iterable

from timing import CommandError


def print_results[Case](
    header: dict[str, str], cases: Iterable[Case], measure_case: Callable[[Case], list[str]]
) -> None:
    """`header` maps titles to alignments. A failed case is reported and makes the status 1."""
    _print_row(header)
    _print_row(header.values())
    failure_count = 0
    for case in cases:
        try:
            _print_row(measure_case(case))
        except CommandError as error:
            print(error, file=sys.stderr)
            failure_count += 1
    if failure_count:
        sys.exit(f"{failure_count} cases failed")


def _print_row(cells: Iterable[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)
