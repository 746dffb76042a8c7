"""The library's exceptions. Each message names the cause and any fix.

Messages and notices write a parameter in backticks, as `ratio` or `method='lead'`. The command
line rewrites those as options: --ratio, --method lead.
"""


class TextsumError(Exception):
    """Base of every error that textsum raises on purpose."""


class InputError(TextsumError):
    """A file or text cannot be used. The command exits with status 1."""


class OutputError(TextsumError):
    """The result cannot be written. The command exits with status 1."""


class OptionError(TextsumError, ValueError):
    """An option is unknown, out of range or conflicts with another. The command exits with 2."""
