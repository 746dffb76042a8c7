"""A record, and the lookup of its fields by name."""

import math
from collections.abc import Collection, Mapping
from itertools import islice
from typing import Any, NamedTuple

from textsum.errors import InputError
from textsum.io.errors import UnsupportedInputError
from textsum.language.html_remnants import strip_html_remnants
from textsum.records.formats import DEFAULT_FIELD

_MAX_NAMES_SHOWN = 20
_MAX_NAME_CHARACTERS = 40


class Record(NamedTuple):
    line: int
    """Its first line, from 1; in a format without lines, its row."""
    fields: Mapping[str, Any]
    source_text: str = ""
    """Its exact spelling, if a writer of the same format can pass that through."""
    parse_error: str = ""

    def get_value(self, name: str) -> Any:
        if name in self.fields:
            return self.fields[name]
        if (matching_name := find_name(name, self.fields)) is None:
            raise InputError(self.parse_error or describe_missing_field(name, self.fields))
        return self.fields[matching_name]

    def get_optional_value(self, name: str) -> Any:
        """Return None if the field is missing or blank."""
        matching_name = find_name(name, self.fields)
        value = None if matching_name is None else self.fields[matching_name]
        return None if _is_blank(value) else value

    def get_text(self, name: str, *, is_markup: bool = False) -> str:
        """Return an empty string if the field is blank. With `is_markup`, HTML is kept."""
        value = self.get_value(name)
        if isinstance(value, str):
            value = value if is_markup else strip_html_remnants(value)
            return "" if value.isspace() else value
        if _is_blank(value):
            return ""
        raise InputError(f"the field {name!r} is not text")


type SummarizedRecord = tuple[Record, str | None]
"""A record that parses, and its summary unless that failed."""


def find_name(name: str, names: Collection[str]) -> str | None:
    """Return `name` if it is in `names`, else one that differs only in case or outer spaces."""
    if name in names:
        return name
    key = name.strip().casefold()
    return next((other for other in names if str(other).strip().casefold() == key), None)


def resolve_field(field: str | None, names: Collection[str], holder: str = "has") -> str:
    """Return the name of the text field: `field`, or by default `text` or the only one."""
    if (name := find_name(field or DEFAULT_FIELD, names)) is not None:
        return name
    if field is None and len(names) == 1:
        return next(iter(names))
    missing = describe_missing_field(field or DEFAULT_FIELD, names)
    raise UnsupportedInputError(f"{holder} {missing}; name the text field with `field`")


def describe_missing_field(name: str, names: Collection[str]) -> str:
    shown = [repr(str(other)[:_MAX_NAME_CHARACTERS]) for other in islice(names, _MAX_NAMES_SHOWN)]
    listing = ", ".join(shown + ["..."] * (len(names) > _MAX_NAMES_SHOWN))
    return f"no field {name!r}" + (f", only {listing}" if listing else "")


def _is_blank(value: object) -> bool:
    """pandas writes a missing value as NaN."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))
