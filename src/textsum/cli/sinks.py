"""Resolves `-o` and `--format` to a sink and a format, and refuses to overwrite an input."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from textsum.errors import InputError, OptionError
from textsum.io.paths import walk_files
from textsum.io.sink import Sink
lazy from textsum.readers.directories import list_directory

_FORMAT_BY_SUFFIX = {
    **{f".{name}": name for name in ("markdown", "json", "jsonl", "csv", "tsv", "html", "parquet")},
    ".md": "markdown",
    ".ndjson": "jsonl",
    ".htm": "html",
}
_UNWRITTEN_SUFFIXES = (
    ".pdf .doc .docx .odt .rtf .epub .ppt .pptx .odp .xls .xlsx .xlsm .ods .xml .yaml .yml "
    ".toml .db .sqlite .feather .arrow .png .jpg .svg .zip .7z .tar .tgz .lz4 .br"
)
_INPUT_PATH_OPTIONS = ("stopwords", "background", "tokenizer")


def create_sink(name: str | None, files: Sequence[str], options: Mapping[str, Any]) -> Sink:
    """Return the sink for `-o name`, which must not be among `files` or the paths in `options`."""
    sink, input_names = Sink(name), list(files or ["-"])
    for value in filter(None, map(options.get, _INPUT_PATH_OPTIONS)):
        input_names += [value] if isinstance(value, str) else value
    if sink.path and sink.path.is_file() and _is_input_file(sink.name, input_names):
        raise OptionError(f"{name}: is an input and will not be overwritten; change -o")
    return sink


def select_format(sink: Sink, format_name: str | None, formats: Sequence[str]) -> str | None:
    """Return `format_name`, else the one of `formats` that the suffix of `sink` promises, else
    `table` for a terminal, else None."""
    selected = format_name or _FORMAT_BY_SUFFIX.get(sink.suffix)
    if selected in formats:
        return selected
    if selected or sink.suffix in _UNWRITTEN_SUFFIXES.split():
        raise OptionError(
            f"{sink.name}: this command does not write {sink.suffix} files; "
            "use a suffix such as .csv, .json or .md, or give --format"
        )
    return "table" if sink.is_terminal else None


def _is_input_file(path: str, names: Sequence[str]) -> bool:
    """Return whether the file `path` is one of the inputs `names`, or is read from one of them."""
    for name in names:
        with suppress(OSError, ValueError, InputError):
            status = os.stat(path)  # noqa: PTH116
            for input_path in _list_files(name):
                if os.path.samestat(status, os.stat(0 if name == "-" else input_path)):  # noqa: PTH116
                    return True
    return False


def _list_files(name: str) -> Iterator[str]:
    for path in list_directory(name).paths if os.path.isdir(name) else [name]:  # noqa: PTH112
        yield from walk_files(path) if os.path.isdir(path) else [path]  # noqa: PTH112
