"""Maps exceptions to messages and exit statuses, for every command."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from click.exceptions import Exit

from textsum.cli.messages import report_error
from textsum.errors import OptionError, TextsumError
from textsum.io.sink import translate_write_errors


class ReportingCommand(click.Command):
    """Reports a failure while its context is current, so that messages can name its options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # --help and --version write during parsing.
        with _exit_on_exception(), translate_write_errors("standard output"):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_on_exception():
            return super().invoke(ctx)


@contextmanager
def _exit_on_exception() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # as after `| head`; Click would exit with 1
        raise Exit(0) from None
    except KeyboardInterrupt:
        raise Exit(130) from None
    except TextsumError as error:
        report_error(str(error))
        raise Exit(2 if isinstance(error, OptionError) else 1) from None
    except MemoryError:
        report_error("out of memory; give less input at a time")
        raise Exit(1) from None
