"""Finds the inputs that a directory stands for."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textsum.errors import InputError
from textsum.io.paths import PARQUET_SUFFIXES, get_suffix, is_dataset_metadata, walk_files
from textsum.readers.registry import find_reader_by_suffix

_MAX_SUFFIXES_SHOWN = 8
# The name of a message in a Maildir starts with a time and ends with a host name, not a suffix.
_MAILDIR_PATTERN = r"(?:^|/)(?:cur|new)/\d{9,}\.[^/]+\.[^/]+$"


class DirectoryListing(NamedTuple):
    paths: list[str]
    """Files, and directories of Parquet datasets, in natural order."""
    skipped_paths: list[str]


def list_directory(directory: str) -> DirectoryListing:
    """List the files that have a reader's suffix or, like `README`, none."""
    listing = DirectoryListing([], [])
    for path in _collapse_datasets(directory, list(walk_files(directory))):
        is_input = find_reader_by_suffix(path) or _is_unsuffixed_input(path)
        (listing.paths if is_input else listing.skipped_paths).append(path)
    if not listing.paths and not listing.skipped_paths:
        raise InputError(f"{directory}: no readable files in this directory")
    return listing


def describe_skipped_files(directories: Iterable[str], paths: Sequence[str]) -> str:
    counts = Counter(get_suffix(path) or "without a suffix" for path in paths).most_common()
    parts = [f"{count:,} {suffix}" for suffix, count in counts[:_MAX_SUFFIXES_SHOWN]]
    if other_count := sum(count for _, count in counts[_MAX_SUFFIXES_SHOWN:]):
        parts.append(f"{other_count:,} other")
    return (
        f"{', '.join(directories)}: skipped {len(paths):,} unsupported "
        f"file{'s' * (len(paths) > 1)} ({', '.join(parts)}); name a file to see why"
    )


def _collapse_datasets(root: str, paths: list[str]) -> Iterable[str]:
    """Replace the files of each outermost directory that holds only Parquet by that directory."""
    parts = {path for path in paths if path.lower().endswith(PARQUET_SUFFIXES)}
    if not parts:
        return paths
    others = [path for path in paths if path not in parts and not is_dataset_metadata(path)]
    datasets = _collect_parents(root, parts) - _collect_parents(root, others)
    return dict.fromkeys(
        next((parent for parent in _list_parents(root, path) if parent in datasets), path)
        for path in paths
    )


def _collect_parents(root: str, paths: Iterable[str]) -> set[str]:
    return {parent for path in paths for parent in _list_parents(root, path)}


def _list_parents(root: str, path: str) -> list[str]:
    """Return the directories from `root` down to the parent of `path`."""
    names = os.path.relpath(path, root).split(os.sep)  # noqa: PTH206
    return [os.path.join(root, *names[:depth]) for depth in range(len(names))]  # noqa: PTH118


def _is_unsuffixed_input(path: str) -> bool:
    """Return whether `path` is a directory, or has no suffix and is neither empty nor a program."""
    if get_suffix(path) and not re.search(_MAILDIR_PATTERN, path):
        return os.path.isdir(path)  # noqa: PTH112
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            head = stream.read(4)
    except OSError:
        return True  # reading it reports the cause
    return head not in (b"", b"\x7fELF", b"\xcf\xfa\xed\xfe")
