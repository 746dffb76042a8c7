"""EPUB books: the chapters in reading order."""

import posixpath
import re
from collections.abc import Sequence

from lxml.etree import _Element as Element

from textsum.document import Block, Role
from textsum.errors import InputError
from textsum.io.decoding import decode
from textsum.readers.archive import Archive
from textsum.readers.reader import RawInput
from textsum.readers.structure import PLACEHOLDER_TITLES, infer_structure
from textsum.readers.web.density import is_prose
from textsum.readers.web.epub_contents import add_headings, read_contents, resolve_href
from textsum.readers.web.page import build_blocks
from textsum.readers.web.parsing import parse_page
from textsum.readers.web.xhtml import convert_xhtml

_ENCRYPTION_PATH = "META-INF/encryption.xml"
_FRONT_PAGE_TYPE = re.compile(r"(?i)cover|toc|title[-_]?page|copyright")
_MAX_COPYRIGHT_PAGE_CHARACTERS = 3000


def read_epub(raw: RawInput) -> list[Block]:
    archive = Archive(raw.data)
    package_path = archive.xml("META-INF/container.xml").xpath("string(//@full-path)")
    package = archive.xml(package_path)
    guide_types = {
        resolve_href(package_path, reference.get("href", "")): reference.get("type", "")
        for reference in package.iterfind("{*}guide/{*}reference")
        if _FRONT_PAGE_TYPE.match(reference.get("type", ""))
    }
    paths = [
        path
        for path in _list_spine(package, package_path)
        if _is_present(archive, path, guide_types.get(path, posixpath.basename(path)))
    ]
    _refuse_drm(archive, paths)
    contents = read_contents(archive, package, package_path)
    blocks: list[Block] = []
    for path, markup in zip(paths, archive.read(*paths), strict=True):
        xhtml = decode(markup, raw.encoding, raw.notices)
        guide_type = guide_types.get(path, "") if len(paths) > 1 else ""
        blocks += add_headings(_read_chapter(xhtml, guide_type), contents.get(path, []))
    return infer_structure(_add_title(blocks, package.findtext("{*}metadata//{*}title") or ""))


def _list_spine(package: Element, package_path: str) -> list[str]:
    """Return the paths of the pages in reading order, without the navigation document."""
    paths = {
        item.get("id"): resolve_href(package_path, item.get("href", ""))
        for item in package.iterfind("{*}manifest/{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    item_ids = (item.get("idref") for item in package.iterfind("{*}spine/{*}itemref"))
    # Several items may be fragments of one file.
    return list(dict.fromkeys(paths[item_id] for item_id in item_ids if item_id in paths))


def _is_present(archive: Archive, path: str, page_type: str) -> bool:
    """Return whether `archive` holds `path`. Only a front page, such as a cover, may be missing."""
    if path not in archive and not _FRONT_PAGE_TYPE.search(page_type):
        raise InputError(f"is damaged: the chapter {path!r} is missing; download it again")
    return path in archive


def _refuse_drm(archive: Archive, paths: Sequence[str]) -> None:
    # Books without DRM often obfuscate their fonts, so only chapters count.
    if _ENCRYPTION_PATH in archive:
        uris = archive.xml(_ENCRYPTION_PATH).xpath("//@URI")
        if not set(paths).isdisjoint(resolve_href("", uri) for uri in uris):
            raise InputError("is locked by DRM; only a copy without it can be read")


def _read_chapter(xhtml: str, guide_type: str) -> list[Block]:
    """The guide may call a file the cover or the contents although a chapter follows in it."""
    paragraphs = parse_page(convert_xhtml(xhtml)).paragraphs
    blocks = build_blocks(paragraphs)
    if guide_type.startswith("copyright"):
        if sum(len(block.text) for block in blocks) <= _MAX_COPYRIGHT_PAGE_CHARACTERS:
            return [Block(block.text, Role.BOILERPLATE) for block in blocks]
    elif guide_type and not any(map(is_prose, paragraphs)):
        return []
    return blocks


def _add_title(blocks: list[Block], title: str) -> list[Block]:
    """Make `dc:title` the title, without repeating it if the text opens with it."""
    title = " ".join(title.split())
    if not blocks or not title or title.startswith(PLACEHOLDER_TITLES):
        return blocks
    for index, block in enumerate(blocks):
        if " ".join(block.text.split()).casefold() == title.casefold():
            blocks[index] = block._replace(role=Role.TITLE)
            return blocks
        if block.role in (Role.BODY, Role.HEADING):
            break
    return [Block(title, Role.TITLE), *blocks]
