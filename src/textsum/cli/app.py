"""The `textsum` command: its subcommands, and the exit status of each kind of failure."""

from collections.abc import Callable, Sequence
lazy from difflib import get_close_matches

import click

from textsum import __version__
from textsum.cli.exit_status import ReportingCommand
from textsum.cli.help import write_examples
from textsum.cli.messages import report_error
lazy from textsum.cli.commands.batch import batch
lazy from textsum.cli.commands.compare import cosine, euclidean, jaccard
lazy from textsum.cli.commands.counts import bow, idf, tf, tfidf
lazy from textsum.cli.commands.evaluate import evaluate
lazy from textsum.cli.commands.keywords import keywords
lazy from textsum.cli.commands.ppmi import ppmi
lazy from textsum.cli.commands.search import search
lazy from textsum.cli.commands.sentences import sentences
lazy from textsum.cli.commands.summarize import summarize

# By help section. A lambda defers the import, so a run loads only its own command.
_SECTIONS: dict[str, dict[str, Callable[[], click.Command]]] = {
    "Summarize": {
        "summarize": lambda: summarize,
        "batch": lambda: batch,
        "evaluate": lambda: evaluate,
    },
    "Explore": {
        "sentences": lambda: sentences,
        "keywords": lambda: keywords,
        "search": lambda: search,
    },
    "Count": {
        "bow": lambda: bow,
        "tf": lambda: tf,
        "idf": lambda: idf,
        "tfidf": lambda: tfidf,
        "ppmi": lambda: ppmi,
    },
    "Compare": {
        "cosine": lambda: cosine,
        "jaccard": lambda: jaccard,
        "euclidean": lambda: euclidean,
    },
}
_LOADERS = {name: load for section in _SECTIONS.values() for name, load in section.items()}
_EXAMPLES = """
    textsum summarize article.txt -k 3
    cat notes.md | textsum summarize --words 60
    textsum keywords reports/
    textsum summarize --help
"""


class _LazyGroup(ReportingCommand, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_LOADERS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _LOADERS[cmd_name]() if cmd_name in _LOADERS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _LOADERS and not ctx.resilient_parsing:
            matches = get_close_matches(args[0].lower(), _LOADERS, n=1)
            hint = (
                f"did you mean {matches[0]}?" if matches else f"choose from {', '.join(_LOADERS)}"
            )
            raise click.UsageError(f"unknown command {args[0]!r}; {hint}", ctx)
        return super().resolve_command(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _LOADERS))
        for heading, loaders in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    (name.ljust(width), load().get_short_help_str(80))
                    for name, load in loaders.items()
                )
        click.Command.format_options(self, ctx, formatter)
        write_examples(formatter, _EXAMPLES)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="%(prog)s %(version)s")
def textsum() -> None:
    """Print the sentences that matter, and the word counts behind them.

    Reads text, Markdown, HTML, PDF, EPUB, office files, mail, subtitles and records (CSV, JSON,
    XLSX), from files, directories or standard input. Draws tables on a terminal, and writes plain
    lines to a pipe.
    """


def run_command_line(arguments: Sequence[str] | None = None) -> int:
    """Run `arguments`, by default those of the process, and return the exit status."""
    try:
        return textsum.main(arguments, prog_name="textsum", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.UsageError as error:
        command_path = error.ctx.command_path if error.ctx else "textsum"
        report_error(error.format_message(), hint=f"See '{command_path} --help'.")
        return 2
