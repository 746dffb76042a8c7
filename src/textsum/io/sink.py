"""The destination of a result: standard output, an open stream, or an atomically replaced file."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO
lazy from compression import bz2, gzip, lzma, zstd

from textsum.errors import OptionError, OutputError

type _Writable = BinaryIO | BufferedIOBase

# Low levels keep compression from being the slowest stage. No header holds a name or a time.
_COMPRESSORS: dict[str, Callable[[BinaryIO], AbstractContextManager[_Writable]]] = {
    ".gz": lambda stream: gzip.GzipFile("", "wb", compresslevel=1, fileobj=stream, mtime=0),
    ".zst": lambda stream: zstd.ZstdFile(stream, "wb"),
    ".xz": lambda stream: lzma.LZMAFile(stream, "wb", preset=1),
    ".bz2": lambda stream: bz2.BZ2File(stream, "wb"),
}
_DESCRIPTOR_PATTERN = r"(?:/dev|/proc/(?P<pid>\d+)(?:/task/\d+)?)/fd/(?P<descriptor>\d{1,9})"
_MAX_SYMLINK_DEPTH = 40


class Sink:
    """A destination, validated on construction so that a bad one fails before any work."""

    def __init__(self, name: str | None = None) -> None:
        """`name` is a path; None and `-` mean standard output."""
        if name == "":  # an unset shell variable
            raise OptionError("`output` is empty; give it a file name")
        self.path = None if name is None or name == "-" else Path(name)
        self.name = "standard output" if self.path is None else str(name)
        self.suffix, self._compression_suffix = _split_suffixes(self.path)
        """`suffix` names the format, in lower case: `.csv` for `x.CSV.gz`."""
        self.is_atomic = False
        """Whether this is a regular file, which is replaced only after a complete write."""
        self.is_terminal = self.path is None and is_terminal(sys.stdout)
        self._descriptor: int | None = None
        if self.path is not None:
            with translate_write_errors(self.name):
                self._inspect_path(self.path)

    def write(self, chunks: Iterable[bytes]) -> None:
        """Write all `chunks`. If the iterable raises, a regular file keeps its old content."""
        compress = _COMPRESSORS.get(self._compression_suffix, nullcontext)
        with (
            translate_write_errors(self.name),
            self._open_stream() as stream,
            compress(stream) as compressed,
        ):
            compressed.writelines(chunks)

    def _inspect_path(self, path: Path) -> None:
        if match := _match_descriptor_path(path):
            # Replacing or truncating the file behind a descriptor would defeat `>> log`.
            if match["pid"] in (None, str(os.getpid())):
                self._descriptor = int(match["descriptor"])
                os.fstat(self._descriptor)  # if closed, fail before its number is reused
                self.is_terminal = os.isatty(self._descriptor)
            return
        if path.is_dir() or self.name.endswith(os.sep):
            raise OutputError(f"{self.name}: is a directory; give `output` a file name")
        if not path.parent.is_dir():
            raise OutputError(f"{self.name}: cannot write: the directory does not exist")
        if path.exists() and not os.access(path, os.W_OK):
            raise OutputError(f"{self.name}: cannot write: the file is read-only")
        self.is_atomic = path.is_file() or not path.exists()

    def _open_stream(self) -> AbstractContextManager[BinaryIO]:
        if self.path is None:
            return _open_standard_output()
        if self._descriptor is not None:
            return open(self._descriptor, "wb", closefd=False)
        return _open_atomically(self.path.resolve()) if self.is_atomic else self.path.open("ab")


def is_terminal(stream: object) -> bool:
    """Return whether `stream` is a terminal. A closed standard stream is None."""
    return bool(getattr(stream, "isatty", bool)())


@contextmanager
def translate_write_errors(sink_name: str) -> Iterator[None]:
    """Raise `OutputError` for an `OSError`, except a broken pipe, which is no failure."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"{sink_name}: cannot write: {error.strerror or error}") from error


def _split_suffixes(path: Path | None) -> tuple[str, str]:
    """Return the format suffix and the compression suffix; either may be empty."""
    lowered = Path(path.name.lower() if path else "")
    if lowered.suffix in _COMPRESSORS:
        return Path(lowered.stem).suffix, lowered.suffix
    return lowered.suffix, ""


def _match_descriptor_path(path: Path) -> re.Match[str] | None:
    """Follow symbolic links one at a time, until one names an open file descriptor."""
    for _ in range(_MAX_SYMLINK_DEPTH):
        path = path.parent.resolve() / path.name
        if match := re.fullmatch(_DESCRIPTOR_PATTERN, str(path)):
            return match
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    raise OSError("too many levels of symbolic links")


@contextmanager
def _open_standard_output() -> Iterator[BinaryIO]:
    if sys.stdout is None:
        raise OutputError("standard output is closed; give `output` a file name")
    yield sys.stdout.buffer
    sys.stdout.buffer.flush()


@contextmanager
def _open_atomically(path: Path) -> Iterator[BinaryIO]:
    temporary_path = path.with_name(f".textsum-{os.urandom(6).hex()}.tmp")
    try:
        with temporary_path.open("xb") as stream:
            if path.exists():
                temporary_path.chmod(stat.S_IMODE(path.stat().st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)
