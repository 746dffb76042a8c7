"""The five location columns as one short string for people: `p. 12`, `14:05 Ann Oru`."""

from collections.abc import Mapping, Sequence
from typing import Any

from textsum.corpus.sentence_table import LOCATION_COLUMNS

_SLIDE_SUFFIXES = (".pptx", ".pptm", ".ppsx", ".ppt", ".pps", ".odp")


def format_timestamp(seconds: float) -> str:
    """Return `14:05`, or `1:02:05` from one hour on."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def format_location(row: Mapping[str, Any], *, with_section: bool = False) -> str:
    """Return the short location of a sentence `row`, without what its `group` already says."""
    group, speaker = row.get("group"), row.get("speaker")
    section = row.get("section") if with_section else None
    names = [name for name in (speaker, section) if name and name != group]
    if row.get("time") is not None:
        return f"{format_timestamp(row['time'])} {', '.join(names)}".rstrip()
    return ", ".join(filter(None, [_format_position(row), *names]))


def merge_location_columns(
    columns: dict[str, list[Any]], *, with_section: bool
) -> dict[str, list[Any]]:
    """Replace the location columns with one named `location`."""
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    locations = [format_location(row, with_section=with_section) for row in rows]
    retained = {name: values for name, values in columns.items() if name not in LOCATION_COLUMNS}
    return retained | {"location": locations}


def has_locations(column_names: Sequence[str]) -> bool:
    """Return whether these are the columns of located sentences, not terms with such names."""
    is_sentence_table = column_names[0] in ("source", "rank")
    return is_sentence_table and all(name in column_names for name in LOCATION_COLUMNS)


def _format_position(row: Mapping[str, Any]) -> str:
    if page := row.get("page"):
        is_slide = str(row.get("source")).lower().endswith(_SLIDE_SUFFIXES)
        return f"slide {page}" if is_slide else f"p. {page}"
    return f"line {row['line']}" if row.get("line") else ""
