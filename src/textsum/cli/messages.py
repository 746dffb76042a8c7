"""Errors and notices on standard error, in the command line's terms."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import click

from textsum.io.sink import is_terminal

_PARAMETER_PATTERN = r"`([a-z_]+)(?:=([^`]+))?`"
_PRINTED_NOTICES_KEY = "textsum.printed_notices"


def report_error(message: str, hint: str = "") -> None:
    """Print `message` as one line, and `hint` on the next."""
    _print_message(message, "red", hint)


def report_notices(notices: Iterable[str]) -> None:
    """Print each of `notices` as one line, unless the running command has printed it before."""
    printed = click.get_current_context().meta.setdefault(_PRINTED_NOTICES_KEY, set())
    for notice in notices:
        if notice not in printed:
            printed.add(notice)
            _print_message(notice, "yellow")


def rewrite_parameters(message: str, command: click.Command) -> str:
    """Rewrite `ratio` as --ratio and `method='lead'` as --method lead, if `command` has them."""
    options = {option.name: option for option in command.params if isinstance(option, click.Option)}
    return re.sub(_PARAMETER_PATTERN, partial(_rewrite_parameter, options), message)


def _rewrite_parameter(options: dict[str, click.Option], match: re.Match[str]) -> str:
    name, value = match.groups()
    if (option := options.get(name)) is None:
        return match[0]
    if value == "False" and option.secondary_opts:
        return option.secondary_opts[0]
    flag = option.opts[0] if name == "output" else option.opts[-1]
    if value is None or option.is_flag:
        return flag
    return f"{flag} {value if ' ' in value else value.strip('\'"')}"


def _print_message(message: str, color: str, hint: str = "") -> None:
    if context := click.get_current_context(silent=True):
        message = rewrite_parameters(message, context.command)
    # File names are user input: their control characters must not reach a terminal.
    line = "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in message)
    prefix = "textsum:" if os.environ.get("NO_COLOR") else click.style("textsum:", fg=color)
    if is_terminal(sys.stderr) and os.environ.get("TERM") != "dumb":
        prefix = "\r\x1b[K" + prefix  # erases a progress line
    with suppress(OSError):  # a failing standard error must not abort the result
        click.echo(f"{prefix} {line}" + f"\n{hint}" * bool(hint), err=True)
