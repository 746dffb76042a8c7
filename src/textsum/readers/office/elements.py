"""XML access by local name: namespaces differ between the versions of each office format."""

import posixpath
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from lxml.etree import _Element as Element

from textsum.errors import InputError
from textsum.readers.archive import DAMAGED_MESSAGE, Archive


class Relationship(NamedTuple):
    kind: str
    part_name: str


def get_local_name(element: Element) -> str:
    return _strip_namespace(element.tag)


def find_child(element: Element, *path: str) -> Element | None:
    """Return the first descendant at the local names `path`, faster than `Element.find`."""
    for name in path:
        if (child := next(element.iterchildren(f"{{*}}{name}"), None)) is None:
            return None
        element = child
    return element


def get_attributes(element: Element | None) -> dict[str, str]:
    """Return the attributes of `element` by local name. The later of two namesakes wins."""
    if element is None:
        return {}
    return {_strip_namespace(name): value for name, value in element.items()}


def parse_integer(value: str | None) -> int | None:
    return int(value) if value and value.isdecimal() and len(value) < 10 else None


def read_relationships(archive: Archive, part_name: str) -> dict[str, Relationship]:
    """Return the relationships from the OOXML part `part_name` to other parts, by id."""
    directory, filename = posixpath.split(part_name)
    index_name = posixpath.join(directory, "_rels", f"{filename}.rels")
    return {
        element.get("Id", ""): Relationship(
            element.get("Type", "").rpartition("/")[2],
            posixpath.normpath(
                posixpath.join("/", directory, unquote(element.get("Target", "")))
            ).lstrip("/"),
        )
        for element in (archive.xml(index_name) if index_name in archive else ())
        if element.get("TargetMode") != "External"
    }


def find_part(relationships: dict[str, Relationship], kind: str) -> str | None:
    return next((name for part_kind, name in relationships.values() if part_kind == kind), None)


def get_related_part(relationships: dict[str, Relationship], relationship_id: str | None) -> str:
    if relationship_id not in relationships:
        raise InputError(DAMAGED_MESSAGE)
    return relationships[relationship_id].part_name


def find_main_part(archive: Archive) -> str:
    return find_part(read_relationships(archive, ""), "officeDocument") or ""


@lru_cache(maxsize=1024)
def _strip_namespace(name: object) -> str:
    """The tag of a comment or an entity is not a string, and has no name."""
    return name.rpartition("}")[2] if isinstance(name, str) else ""
