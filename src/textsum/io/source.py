"""The bytes of a file or a pipe, decompressed, for documents and records alike."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, BinaryIO
lazy from compression import bz2, gzip, lzma, zstd

from textsum.io import limits

HEAD_BYTES = 1 << 18
_CHUNK_BYTES = 1 << 20
_MAX_UNMEASURED_BYTES = 1 << 27

_DECOMPRESSORS: dict[tuple[bytes, ...], Callable[[Any], Any]] = {
    (b"\x1f\x8b",): lambda stream: gzip.GzipFile(fileobj=stream),
    (b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18"): lambda stream: zstd.ZstdFile(stream),
    (b"\xfd7zXZ\0",): lambda stream: lzma.LZMAFile(stream),
    tuple(
        b"BZh%d%s" % (level, block) for level in range(1, 10) for block in (b"1AY&SY", b"\x17rE8")
    ): lambda stream: bz2.BZ2File(stream),
}


class ByteSource:
    """A decompressed `stream`, whose first `HEAD_BYTES` are in `head` before it is read."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._file_size = file, _get_file_size(file)
        self.is_plain_file = self._file_size > 0
        """Whether `stream` supports random access."""
        if self.is_plain_file:
            self._attach(file, min(self._file_size, HEAD_BYTES))
        else:  # a buffer over a buffered stream fills in one read, even from a pipe
            self._attach(_BorrowingReader(file))  # type: ignore[arg-type]
        for signatures, decompress in _DECOMPRESSORS.items():
            if self.head.startswith(signatures):
                self.is_plain_file = False
                self._attach(decompress(self.stream))
                break

    def read_all(self) -> bytes:
        """Return all the bytes, if they are within the limit for one input."""
        if self.is_plain_file:
            limits.check_size(self._file_size)
            return self.stream.read(self._file_size)  # one allocation, and no copy
        buffer = io.BytesIO()
        while chunk := self.stream.read(_CHUNK_BYTES):
            buffer.write(chunk)
            limits.check_size(buffer.tell())
            if buffer.tell() == _MAX_UNMEASURED_BYTES and self._file_size:
                # Seeking decompresses and discards, so a refusal takes no more memory.
                limits.check_size(self.stream.seek(limits.MAX_INPUT_BYTES + 1))
                self.stream.seek(buffer.tell())
        return buffer.getvalue()

    def open_text(self, encoding: str, errors: str) -> io.TextIOWrapper:
        """Return `stream` as text, with its line ends unchanged."""
        # A wrapper that is collected while the file is open would warn that it is unclosed.
        self._text = io.TextIOWrapper(self.stream, encoding, errors, newline="")
        return self._text

    def get_progress(self) -> float | None:
        """Return the fraction of the file that has been read; None for a pipe."""
        return self._file.tell() / self._file_size if self._file_size else None

    def _attach(self, file: Any, buffer_size: int = HEAD_BYTES) -> None:
        self.stream = _BorrowingReader(file, buffer_size)
        self.head = self.stream.peek()


class _BorrowingReader(io.BufferedReader):
    def close(self) -> None:
        """Leave the underlying stream open: it may be standard input."""


@contextmanager
def open_source(file: str | BinaryIO) -> Iterator[ByteSource]:
    """Open a path, or wrap an open stream, which stays open."""
    with io.FileIO(file) if isinstance(file, str) else nullcontext(file) as stream:
        source = ByteSource(stream)
        yield source


def _get_file_size(file: BinaryIO) -> int:
    """Return 0 for a pipe, a device, or a file that is partly read."""
    try:
        if file.tell():
            return 0
        size = file.seek(0, io.SEEK_END)
    except OSError:
        return 0
    file.seek(0)
    return size
