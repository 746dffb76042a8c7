"""The documents that a command line names."""

import os
import stat
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO

import click

from textsum.cli.messages import report_error, report_notices
from textsum.corpus.sources import DeferredDocument, SourceStream
from textsum.document import Document
from textsum.errors import InputError
from textsum.io.errors import UnsupportedInputError
from textsum.io.sink import is_terminal
from textsum.readers.files import ReadOptions, read_inputs
lazy from textsum.readers.directories import describe_skipped_files, list_directory

_TEXT_FILE_COST, _PDF_COST, _MARKUP_COST_FACTOR = 2_000, 100_000, 6


class Inputs(SourceStream):
    """The documents of a command line. A bad one is reported, and the others are still read."""

    def __init__(
        self,
        names: Sequence[str],
        input_format: str = "auto",
        encoding: str | None = None,
        field: str | None = None,
        parent: Inputs | None = None,
    ) -> None:
        self.names = names
        """As typed: files, directories and `-`."""
        self.failed, self._parent = False, parent
        self._options = ReadOptions(input_format, encoding, field)
        self._directories: list[str] = []
        self._skipped_paths: list[str] = []
        self.paths = list(self._expand_directories(names or ["-"]))
        self._discovered_paths = set(self.paths).difference(names, "-")
        if self._directories:
            # Some files are found to be unsupported only when they are read.
            click.get_current_context().call_on_close(self._report_skipped_files)

    def __iter__(self) -> Iterator[Document | DeferredDocument]:
        if not self.names:
            check_standard_input_is_piped()
        load = partial(_read_paths, self._options)
        for path in self.paths:
            yield DeferredDocument(path, _estimate_cost(path), load)

    def create_secondary_inputs(self, names: Sequence[str]) -> Inputs:
        """Return further inputs, such as a background collection, with the same options."""
        return Inputs(names, *self._options, parent=self)

    def handle_error(self, error: InputError) -> None:
        if isinstance(error, UnsupportedInputError) and error.source in self._discovered_paths:
            self._skipped_paths.append(error.source)
        else:
            report_error(str(error))
            self.failed = (self._parent or self).failed = True

    def handle_no_text(self) -> None:
        if self._skipped_paths:
            message = describe_skipped_files(self._directories, self._skipped_paths)
            self._skipped_paths.clear()
            self.handle_error(InputError(message))
        if self.failed:
            raise click.exceptions.Exit(1)

    def _expand_directories(self, names: Sequence[str]) -> Iterator[str]:
        for name in names:
            if name == "-" or not os.path.isdir(name):  # noqa: PTH112
                yield name
                continue
            try:
                listing = list_directory(name)
            except InputError as error:
                self.handle_error(error)
                continue
            self._directories.append(name)
            self._skipped_paths += listing.skipped_paths
            yield from listing.paths

    def _report_skipped_files(self) -> None:
        if self._skipped_paths:
            report_notices([describe_skipped_files(self._directories, self._skipped_paths)])


def check_standard_input_is_piped() -> None:
    """Show the help of a command without arguments, rather than wait for the keyboard."""
    if is_terminal(sys.stdin):
        raise click.exceptions.NoArgsIsHelpError(click.get_current_context())


def resolve_file(name: str) -> str | BinaryIO:
    """Return standard input for `-`, and else `name`."""
    if name != "-":
        return name
    if sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    return sys.stdin.buffer


def _read_paths(options: ReadOptions, paths: list[str]) -> list[Document | InputError]:
    try:
        files = list(map(resolve_file, paths))
    except InputError as error:  # standard input is a pipe, and so is alone in its batch
        return [error]
    return read_inputs(files, paths, options)


def _estimate_cost(path: str) -> int | None:
    """Return the work of reading `path`, in characters of plain text; None for a pipe or device."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError, ValueError:
        return None
    if path == "-" or path.startswith(("/dev/", "/proc/")) or not stat.S_ISREG(status.st_mode):
        return None
    if path.endswith(".txt"):
        return status.st_size + _TEXT_FILE_COST
    return status.st_size * _MARKUP_COST_FACTOR + (
        _PDF_COST if path.endswith(".pdf") else _TEXT_FILE_COST
    )
