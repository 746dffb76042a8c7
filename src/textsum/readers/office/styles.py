"""Style inheritance, which Word and OpenDocument share."""

from collections.abc import Mapping
from typing import NamedTuple

_MAX_INHERITANCE_DEPTH = 32


class StyleDefinition[Key, Value](NamedTuple):
    name: str
    parent_id: Key | None
    properties: Mapping[Key, Value]


class Style[Key, Value](NamedTuple):
    names: tuple[str, ...]
    """The lower-case names of the style and of its ancestors, nearest first."""
    properties: dict[Key, Value]


class StyleSheet[Key, Value](dict[Key, Style[Key, Value]]):
    """Maps a style id to the style with all that it inherits. An unknown id has no properties."""

    def __init__(self, definitions: Mapping[Key, StyleDefinition[Key, Value]]) -> None:
        self._definitions = definitions

    def __missing__(self, style_id: Key) -> Style[Key, Value]:
        names: list[str] = []
        properties: dict[Key, Value] = {}
        ancestor_id = style_id
        while ancestor_id in self._definitions and len(names) < _MAX_INHERITANCE_DEPTH:
            name, parent_id, inherited = self._definitions[ancestor_id]
            names.append(name.lower())
            properties = {**inherited, **properties}
            if parent_id is None:
                break
            ancestor_id = parent_id
        # A file may use a built-in style such as Heading1 without defining it.
        style = self[style_id] = Style(tuple(names or [str(style_id).lower()]), properties)
        return style
