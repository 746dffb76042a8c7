"""An EPUB's table of contents, which names the chapters whose markup has no headings."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from lxml.etree import _Element as Element

from textsum.document import Block, Role
from textsum.errors import InputError
from textsum.readers.archive import Archive


class ContentsEntry(NamedTuple):
    label: str
    level: int


def resolve_href(base_path: str, href: str) -> str:
    """Return the archive path that `href`, in the file at `base_path`, refers to."""
    relative_path = unquote(href.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(base_path), relative_path))


def read_contents(
    archive: Archive, package: Element, package_path: str
) -> dict[str, list[ContentsEntry]]:
    """Return the entries by chapter path, from the navigation document or the older NCX."""
    for item in package.iterfind("{*}manifest/{*}item"):
        if "nav" in item.get("properties", "").split() or "dtbncx" in item.get("media-type", ""):
            path = resolve_href(package_path, item.get("href", ""))
            try:
                links = list(_find_links(archive.xml(path)))
            except InputError:  # the chapters can be read without it
                continue
            entries = defaultdict(list)
            for href, label, level in links:
                if label.strip():
                    entry = ContentsEntry(" ".join(label.split()), max(level, 1))
                    entries[resolve_href(path, href)].append(entry)
            if len(links) > 1:  # a single entry names the book, or is a converter's default
                return entries
    return {}


def _find_links(root: Element) -> Iterator[tuple[str, str, int]]:
    """Yield the target, the label and the depth of each entry."""
    for content in root.iterfind(".//{*}navPoint/{*}content"):
        label = content.getparent().findtext("{*}navLabel/{*}text") or ""
        yield content.get("src", ""), label, len(list(content.iterancestors("{*}navPoint")))
    for link in root.xpath("(//*[local-name() = 'nav'])[1]//*[local-name() = 'a']"):
        yield link.get("href", ""), "".join(link.itertext()), len(list(link.iterancestors("{*}li")))


def add_headings(blocks: list[Block], entries: list[ContentsEntry]) -> list[Block]:
    """Give a chapter without heading elements those of `entries`."""
    has_body = any(block.role == Role.BODY for block in blocks)
    if not (entries and has_body) or any(block.heading_level for block in blocks):
        return blocks
    levels = {entry.label.casefold(): entry.level for entry in entries}
    for index, block in enumerate(blocks):
        text = " ".join(block.text.split())
        if block.role == Role.BODY and (level := levels.pop(text.casefold(), 0)):
            blocks[index] = Block(text, Role.HEADING, level)
    first = entries[0]
    if first.label.casefold() in levels:
        return [Block(first.label, Role.HEADING, first.level), *blocks]
    return blocks
