"""GitHub Flavored Markdown: tables and digests, in which users' text is never markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from textsum.arrays import Array
from textsum.language.characters import strip_control_characters
from textsum.table import Table, to_object_array
from textsum.writers.digest import Digest, DigestItem
from textsum.writers.locations import has_locations, merge_location_columns
from textsum.writers.plain import format_plain_float
from textsum.writers.rows import CellFormatter, format_rows

# The leading character class lets the search skip ordinary text quickly.
_INLINE_MARKUP = re.compile(
    r"""[\\`*\[\]<>|~$@_&#:.] (?:
        (?<![_&#:.])                            # markup anywhere
      | (?<=_) (?: (?<![^\W_]_) | (?![^\W_]) )  # emphasis, unless inside a word
      | (?<=&) (?=\#?\w+;)                      # an entity
      | (?<=\#) (?<!\w\#)                       # a heading marker or a tag
      | (?<=:) (?=//) | (?<=[Ww]{3}\.)          # an autolink
    )""",
    re.VERBOSE,
)
_BLOCK_MARKER_PREFIX = re.compile(r"(?=[-+=])|\d{1,9}(?=[.)](?: |$))")


def escape_markdown(text: str) -> str:
    """Return `text` on one line, escaped so that it renders literally in a block or a cell."""
    line = _INLINE_MARKUP.sub(r"\\\g<0>", strip_control_characters(text).strip())
    prefix = _BLOCK_MARKER_PREFIX.match(line)
    return f"{prefix[0]}\\{line[prefix.end() :]}" if prefix else line


def render_markdown_table(table: Table, *, with_section: bool = False) -> Iterator[str]:
    """Yield `table` as a pipe table, with its location columns merged into one."""
    names, blocks = list(table.columns), iter(table.blocks())
    if has_locations(names):
        blocks = (_merge_locations(table.columns, block, with_section) for block in blocks)
        names = list(merge_location_columns({name: [] for name in names}, with_section=False))
    first_block = next(blocks, [])
    alignments = ["--:" if column.dtype.kind in "iuf" else "---" for column in first_block]
    yield f"| {' | '.join(map(escape_markdown, names))} |\n"
    yield f"| {' | '.join(alignments or ['---'] * len(names))} |\n"
    if first_block:
        formatter = CellFormatter(escape_markdown, format_plain_float)
        prefixes = ["| "] + [" | "] * (len(names) - 1)
        yield from format_rows(chain([first_block], blocks), formatter, prefixes, " |\n")


def render_markdown_digest(digest: Digest) -> Iterator[str]:
    """Yield a bulleted list for each section of `digest`, below its headings."""
    yield f"# {escape_markdown(digest.title)}\n"
    heading_level = digest.heading_level
    for source, heading, items in digest.sections:
        yield _format_heading(source, 2) + _format_heading(heading, heading_level) + "\n"
        yield "".join(map(_format_item, items))


def _format_heading(text: str, level: int) -> str:
    return f"\n{'#' * level} {escape_markdown(text)}\n" if text else ""


def _format_item(item: DigestItem) -> str:
    location = f" *({escape_markdown(item.location)})*" if item.location else ""
    details = "".join(f"  - {escape_markdown(detail)}\n" for detail in item.details)
    return f"- {escape_markdown(item.text)}{location}\n{details}"


def _merge_locations(
    names: Sequence[str], block: Sequence[Array], with_section: bool
) -> Sequence[Array]:
    arrays = dict(zip(names, block, strict=True))
    columns = {name: array.tolist() for name, array in arrays.items()}
    merged = merge_location_columns(columns, with_section=with_section)
    return [arrays[name] if name in arrays else to_object_array(merged[name]) for name in merged]
