"""The decorator that gives a command its inputs and its output."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from textsum.cli import progress
from textsum.cli.help import Decorator, option
from textsum.cli.inputs import Inputs
from textsum.cli.options import (
    create_choice,
    drop_unset_options,
    encoding_option,
    field_option,
    jobs_option,
    output_option,
)
from textsum.cli.output import FORMATS, Output
from textsum.cli.sinks import create_sink
from textsum.readers.registry import READERS

type _CommandFunction = Callable[..., None]


def pass_io(formats: Sequence[str] = FORMATS) -> Callable[[_CommandFunction], _CommandFunction]:
    """Add FILES and the input and output options. The command is called with its `Inputs`, its
    `Output`, and the library's keyword arguments: `jobs`, and the options that the user gave."""

    def decorate(function: _CommandFunction) -> _CommandFunction:
        @click.argument("files", nargs=-1, type=click.Path(readable=False, allow_dash=True))
        @option(
            "--input-format",
            group="Input",
            type=create_choice(["auto", *READERS]),
            default="auto",
            metavar="NAME",
            help="Such as text, markdown or html. Default: detected.",
        )
        @encoding_option
        @field_option
        @jobs_option
        @format_option(formats)
        @output_option
        @wraps(function)
        def invoke(
            files: Sequence[str], input_format: str, jobs: int | None, **options: Any
        ) -> None:
            sink = create_sink(options.pop("output"), files, options)
            reader_options = {name: options.pop(name) for name in ("encoding", "field")}
            inputs = Inputs(files, input_format, **drop_unset_options(reader_options))
            output = Output(sink, options.pop("format"), formats, inputs)
            if background := options.get("background"):
                options["background"] = inputs.create_secondary_inputs(background)
            with progress.show_spinner():
                function(inputs, output, jobs=jobs, **drop_unset_options(options))
            if inputs.failed:
                raise click.exceptions.Exit(1)

        return invoke

    return decorate


def format_option(formats: Sequence[str] = FORMATS) -> Decorator:
    return option(
        "--format",
        group="Output",
        type=create_choice(formats),
        metavar="NAME",
        help=f"{', '.join(formats)}. Default: table on a terminal, else plain.",
    )
