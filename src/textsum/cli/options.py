"""The options that mean the same in every command.

None has a default here: an unset option is not passed on, so the library's default applies.
"""

from collections.abc import Callable, Mapping
from typing import Any, cast, get_args

import click

from textsum.cli.help import Decorator, option
from textsum.options import TokenRule, Unit

_MAX_COUNT_DIGITS = 18  # fits int64


class _PositiveInt(click.ParamType[int]):
    name = "n"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value)
        if not (text.isdecimal() and len(text) <= _MAX_COUNT_DIGITS and int(text) > 0):
            self.fail(f"{value!r} is not an integer of at least 1", param, ctx)
        return int(text)


COUNT = _PositiveInt()
PATH = click.Path(readable=False)
"""Lets a shell complete file names. The code that opens the file reports any error."""


def create_choice(names: Any) -> click.Choice[str]:
    """Return a case-insensitive choice among the values of a `Literal` or a list."""
    return click.Choice(get_args(names) or list(names), case_sensitive=False)


def compose_decorators(*decorators: Callable[[Any], Any]) -> Decorator:
    def decorate[Function: Callable[..., Any]](function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def drop_unset_options[Options: Mapping[str, Any]](options: Options) -> Options:
    """Return the `options` that the user gave."""
    provided = {name: value for name, value in options.items() if value not in (None, ())}
    return cast(Options, provided)


def top_option(help: str) -> Decorator:
    return option("--top", type=COUNT, help=help)


def group_options(group: str = "Options") -> Decorator:
    return compose_decorators(
        option(
            "--group-by",
            group=group,
            metavar="NAME",
            help="One result per section, speaker, thread or field's value.",
        ),
        option("--depth", group=group, type=COUNT, help="Levels of sections. Default: 1."),
    )


def word_options(stem_default: str = "off") -> Decorator:
    return compose_decorators(
        option(
            "--stopwords",
            group="Words",
            type=PATH,
            metavar="LIST",
            help="auto (the language's; default), none, or a file.",
        ),
        option(
            "--extra-stopwords",
            group="Words",
            metavar="WORDS",
            multiple=True,
            help="More words to leave out, separated by commas.",
        ),
        option(
            "--stem/--no-stem",
            group="Words",
            default=None,
            help=f"Count words by their stems. Default: {stem_default}.",
        ),
        option(
            "--tokens",
            group="Words",
            type=create_choice(TokenRule),
            metavar="RULE",
            help="words (default), or whitespace for tokenized text.",
        ),
        segmentation_options,
    )


segmentation_options = compose_decorators(
    option(
        "--language",
        group="Input",
        metavar="NAME",
        help="ISO code or English name. Default: detected.",
    ),
    option(
        "--unit",
        group="Input",
        type=create_choice(Unit),
        metavar="UNIT",
        help="auto (default), line, sentence, paragraph or file.",
    ),
)
markers_option = option(
    "--markers", group="Words", is_flag=True, help="Put <s> and </s> around each document."
)
encoding_option = option(
    "--encoding", group="Input", metavar="NAME", help="Default: as declared, else detected."
)
field_option = option(
    "--field", group="Input", metavar="NAME", help="The text column of records. Default: text."
)
jobs_option = option(
    "-j", "--jobs", group="Input", type=COUNT, help="Processes to use. Default: one per core."
)
locations_option = option(
    "--locations", group="Output", is_flag=True, help="Add page, line, time, speaker and section."
)
output_option = option(
    "-o",
    "--output",
    group="Output",
    type=click.Path(readable=False, allow_dash=True),
    metavar="FILE",
    help="Write to FILE. Its suffix picks format and compression.",
)
