"""Imports the libraries that only an extra installs."""

from importlib import import_module
from typing import Any

from textsum.errors import TextsumError


def import_extra(module: str, *, extra: str, purpose: str) -> Any:
    """Return `module`, or raise a `TextsumError` that says how to install it.

    The commands name the library, not `textsum-cli[extra]`: this project is not on PyPI, where
    anyone could register its name.
    """
    try:
        return import_module(module)
    except ImportError as error:
        library = module.partition(".")[0]
        raise TextsumError(
            f"{purpose} needs the {extra} extra; run: pip install {library} "
            f"(pipx: pipx inject textsum-cli {library}; "
            f"uv: repeat uv tool install with --with {library})"
        ) from error
