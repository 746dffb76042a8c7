"""File name suffixes, and directory listings in natural order."""

import os
from collections.abc import Iterator

from textsum.language.patterns import compile_lazily

DECOMPRESSION_COMMANDS = {".gz": "gzip", ".zst": "zstd", ".xz": "xz", ".bz2": "bzip2"}
PARQUET_SUFFIXES = (".parquet", ".pq")

_DIGIT_RUN = compile_lazily(r"(\d+)")


def get_suffix(name: str) -> str:
    """Return the lower-case suffix before any compression suffix. `Apache-2.0` has none."""
    name = name.lower()
    if name.endswith(tuple(DECOMPRESSION_COMMANDS)):
        name = name.rpartition(".")[0]
    stem, _, suffix = name.rpartition(".")
    return f".{suffix}" if stem and suffix.isalnum() and not suffix.isdigit() else ""


def walk_files(directory: str) -> Iterator[str]:
    """Yield the visible regular files under `directory`, `chapter-2` before `chapter-10`.

    Links to directories are not followed. A directory that cannot be listed is yielded itself, so
    that reading it reports the cause.
    """
    stack = [(directory, True)]
    while stack:
        path, is_directory = stack.pop()
        if not is_directory:
            yield path
            continue
        try:
            stack += reversed(_list_entries(path))
        except OSError:
            yield path


def is_dataset_metadata(path: str) -> bool:
    """Return whether `path` is a file such as `_SUCCESS`, which Spark puts in a Parquet dataset."""
    return path.rpartition(os.sep)[2].startswith("_")


def _list_entries(directory: str) -> list[tuple[str, bool]]:
    """Return (path, is a directory) pairs."""
    with os.scandir(directory) as scan:
        # Word and Excel lock an open file with a copy whose name starts with `~$`.
        entries = [entry for entry in scan if not entry.name.startswith((".", "~$"))]
    entries.sort(key=lambda entry: _get_natural_key(entry.name))
    return [
        (entry.path.removeprefix("./"), is_directory)
        for entry in entries
        if (is_directory := entry.is_dir(follow_symlinks=False)) or _is_regular_file(entry)
    ]


def _is_regular_file(entry: os.DirEntry[str]) -> bool:
    """Only a link needs a system call. `DirEntry.is_file` would raise for a cyclic one."""
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()  # noqa: PTH113


def _get_natural_key(name: str) -> tuple[list[str | int], str]:
    # The dot sorts first, so that `notes.txt` precedes `notes-old.txt`.
    parts = _DIGIT_RUN.split(name.casefold().replace(".", "\0"))
    parts[1::2] = map(int, parts[1::2])
    return parts, name
