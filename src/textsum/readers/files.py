"""Reads files, streams and directories."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import BinaryIO, NamedTuple

from textsum.document import Document
from textsum.errors import InputError
from textsum.io.errors import UnsupportedInputError, get_display_name, translate_read_errors
from textsum.io.source import open_source
from textsum.options import check_choice
from textsum.readers.reader import RawInput, Reader
from textsum.readers.registry import (
    READERS,
    decode_head,
    detect_reader_by_text,
    detect_reader_without_decoding,
)
from textsum.utf8_text import Utf8Text
lazy from textsum.readers.directories import describe_skipped_files, list_directory
lazy from textsum.readers.tabular.blocks import read_dataset

_NO_TEXT_MESSAGE = "holds no text"


class ReadOptions(NamedTuple):
    input_format: str = "auto"
    encoding: str | None = None
    field: str | None = None


def read(
    path: str | os.PathLike[str],
    *,
    input_format: str = "auto",
    encoding: str | None = None,
    field: str | None = None,
) -> Document | list[Document]:
    """Return the document in a file, or the list of documents under a directory.

    `field` names the text field of records. The first document of a directory carries the notices
    about the files that were skipped or could not be read.
    """
    source, options = os.fspath(path), ReadOptions(input_format, encoding, field)
    if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir is slower)
        return _read_directory(source, options)
    return _read_decoded(source, source, options)


def read_stream(
    stream: BinaryIO,
    source: str,
    *,
    input_format: str = "auto",
    encoding: str | None = None,
    field: str | None = None,
) -> Document:
    """Read an open file. A `source` of `-` stands for standard input."""
    return _read_decoded(stream, source, ReadOptions(input_format, encoding, field))


def read_inputs(
    files: Sequence[str | BinaryIO], sources: Sequence[str], options: ReadOptions
) -> list[Document | InputError]:
    """Return the document in each of `files`, or the error that reading it raised.

    An input is a stream, a file, or the directory of a Parquet dataset. Each stage runs on all
    inputs before the next one starts: a call of chardet evicts the CPU caches, which would slow
    the other stages on small files.
    """
    check_choice("input format", options.input_format, ["auto", *READERS])
    raws = [RawInput(b"", source, options.encoding, options.field) for source in sources]
    readers = _run_stage(partial(_load_data, READERS.get(options.input_format)), raws, files)
    readers_or_heads = _run_stage(lambda raw, reader: reader or decode_head(raw), raws, readers)
    return _run_stage(_read_document, raws, readers_or_heads)


def _read_decoded(file: str | BinaryIO, source: str, options: ReadOptions) -> Document:
    """Read one input for the Python API, which gives plain text of any size as a `str`."""
    [outcome] = read_inputs([file], [source], options)
    if isinstance(outcome, InputError):
        raise outcome
    is_encoded = isinstance(outcome.body, Utf8Text)
    return outcome._replace(body=str(outcome.body)) if is_encoded else outcome


def _run_stage[Value, Result](
    stage: Callable[[RawInput, Value], Result],
    raws: list[RawInput],
    values: Sequence[Value | InputError],
) -> list[Result | InputError]:
    """Apply `stage` to each input and its value from the previous stage, unless that failed."""
    results: list[Result | InputError] = []
    for raw, value in zip(raws, values, strict=True):
        try:
            with translate_read_errors(raw.source):
                results.append(value if isinstance(value, InputError) else stage(raw, value))
        except InputError as error:
            results.append(error)
    return results


def _load_data(named_reader: Reader | None, raw: RawInput, file: str | BinaryIO) -> Reader | None:
    """Set `raw.data`, and return its reader, or None if only the decoded text can show it."""
    try:
        with open_source(file) as byte_source:
            raw.data = byte_source.read_all()
    except IsADirectoryError:
        return Reader("dataset", (), read_dataset)
    if not raw.data:
        raise InputError(_NO_TEXT_MESSAGE)
    return named_reader or detect_reader_without_decoding(raw)


def _read_document(raw: RawInput, reader_or_head: Reader | str) -> Document:
    if isinstance(reader_or_head, str):
        reader_or_head = detect_reader_by_text(raw, reader_or_head)
    body = reader_or_head.read(raw)
    if not body or (isinstance(body, str | Utf8Text) and body.isspace()):
        raise InputError("; ".join([_NO_TEXT_MESSAGE, *raw.notices]))
    name = get_display_name(raw.source)
    return Document(raw.source, body, tuple([f"{name}: {notice}" for notice in raw.notices]))


def _read_directory(directory: str, options: ReadOptions) -> list[Document]:
    paths, skipped_paths = list_directory(directory)
    documents, notices = [], []
    for path in paths:
        try:
            documents.append(_read_decoded(path, path, options))
        except UnsupportedInputError:
            if path == directory:  # a dataset
                raise
            skipped_paths.append(path)
        except InputError as error:
            notices.append(str(error))
    if skipped_paths:
        notices.append(describe_skipped_files([directory], skipped_paths))
    if not documents:
        raise InputError(notices[0])
    first, *others = documents
    return [first._replace(notices=(*first.notices, *notices)), *others]
