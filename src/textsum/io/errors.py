"""Turns any failure to read an input into one `InputError` that names the input."""

from collections.abc import Iterator
from contextlib import contextmanager
lazy import zlib
lazy from compression import lzma, zstd

from textsum.errors import InputError

_DAMAGED_MESSAGE = "the compressed data is cut short or damaged; compress or download it again"


class UnsupportedInputError(InputError):
    """The input is intact, but is not a document that can be read. A directory skips it."""

    source = ""


def get_display_name(source: str) -> str:
    return "standard input" if source == "-" else source


@contextmanager
def translate_read_errors(source: str) -> Iterator[None]:
    """Raise `InputError` with the name of `source` before the cause."""
    name = get_display_name(source)
    try:
        yield
    except UnsupportedInputError as error:
        error.source, error.args = source, (f"{name}: {error}",)
        raise
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    except OSError as error:  # gzip and bz2 raise it too, without an error number
        cause = error.strerror.lower() if error.strerror else _DAMAGED_MESSAGE
        raise InputError(f"{name}: {cause}") from None
    except MemoryError:
        raise InputError(f"{name}: does not fit in memory; split it into parts") from None
    except RecursionError:
        raise InputError(f"{name}: is nested too deeply to read") from None
    except EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError:
        raise InputError(f"{name}: {_DAMAGED_MESSAGE}") from None
