"""Writes a command's result in the requested format, or in the one that suits its sink."""

from collections.abc import Iterable, Sequence

from textsum.cli import progress
from textsum.cli.inputs import Inputs
from textsum.cli.messages import report_notices
from textsum.cli.sinks import select_format
from textsum.io.sink import Sink
lazy from textsum.table import Table
lazy from textsum.writers.digest import Digest
lazy from textsum.writers.formats import render_bare_column, render_table
lazy from textsum.writers.markdown import render_markdown_digest, render_markdown_table
lazy from textsum.writers.terminal.digest import draw_digest
lazy from textsum.writers.terminal.table import draw_table

FORMATS = ("table", "plain", "markdown", "json", "jsonl", "csv", "tsv")


class Output:
    def __init__(
        self, sink: Sink, format_name: str | None, formats: Sequence[str], inputs: Inputs
    ) -> None:
        self.format = select_format(sink, format_name, formats) or "plain"
        self.is_terminal = sink.is_terminal
        self.is_formatted = self.format in ("table", "markdown", "html")
        """Whether the format is for people, and so shows short locations and group headings."""
        self._sink, self._inputs = sink, inputs

    def write_table(
        self, table: Table, *, bare: str | None = None, with_section: bool = False
    ) -> None:
        """Write `table`. With `bare`, the plain format is that column alone, without a header.
        `with_section` adds the section to short locations."""
        chunks: Iterable[str]
        if self.format == "table":
            chunks = [draw_table(table, self.is_terminal, with_section=with_section)]
        elif self.format == "markdown":
            chunks = render_markdown_table(table, with_section=with_section)
        elif self.format == "plain" and bare:
            chunks = render_bare_column(table, bare, is_terminal=self.is_terminal)
        else:
            chunks = render_table(table, self.format, is_terminal=self.is_terminal)
        self.write_text(chunks, table.notices)

    def write_digest(self, digest: Digest, notices: Iterable[str]) -> None:
        if self.format == "markdown":
            self.write_text(render_markdown_digest(digest), notices)
        else:
            self.write_text([draw_digest(digest, self.is_terminal)], notices)

    def write_text(self, chunks: Iterable[str], notices: Iterable[str] = ()) -> None:
        """Report `notices` first, since a closed pipe ends the command during the write."""
        if not self._sink.is_atomic:
            progress.stop_spinner()  # the result may reach the same screen, even through a pipe
        report_notices(notices)
        # After a failed input a file keeps its old content and time, so that make retries.
        if not (self._inputs.failed and self._sink.is_atomic):
            self._sink.write(chunk.encode(errors="replace") for chunk in chunks)
