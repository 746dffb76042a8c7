"""Help pages with options in sections and examples at the end."""

from collections.abc import Callable
from inspect import cleandoc
from typing import Any, Protocol

import click

from textsum.cli.exit_status import ReportingCommand

_TRAILING_SECTIONS = ("Words", "Input", "Output")  # after a command's own sections


class Decorator(Protocol):
    """Adds parameters to a command's function and preserves its type."""

    def __call__[Function: Callable[..., Any]](self, function: Function, /) -> Function: ...


class _SectionedOption(click.Option):
    def __init__(self, *arguments: Any, group: str, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.group = group


class _SectionedCommand(ReportingCommand):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections.setdefault(getattr(parameter, "group", "Output"), []).append(record)
        leading_sections = [name for name in sections if name not in _TRAILING_SECTIONS]
        for name in filter(sections.__contains__, [*leading_sections, *_TRAILING_SECTIONS]):
            with formatter.section(name):
                formatter.write_dl(sections[name], col_max=24)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, self.epilog or "")


def command(examples: str) -> Callable[[Callable[..., Any]], click.Command]:
    """Like `click.command`. `examples` holds one command line per line."""
    return click.command(cls=_SectionedCommand, epilog=examples)


def option(*names: str, group: str = "Options", **settings: Any) -> Decorator:
    """Like `click.option`, listed in the help section `group`."""
    return click.option(*names, cls=_SectionedOption, group=group, **settings)


def write_examples(formatter: click.HelpFormatter, examples: str) -> None:
    with formatter.section("Examples"):
        for line in cleandoc(examples).strip().splitlines():
            formatter.write(f"  {line}\n")
