"""The ZIP archives of XML that DOCX, PPTX, ODT and EPUB files are."""

import io
import zipfile
import zlib

from lxml import etree

from textsum.errors import InputError
from textsum.io.limits import check_size, check_tag_count
from textsum.io.signatures import ZIP_SIGNATURE

DAMAGED_MESSAGE = "is damaged, or not in the format that its name says; save or download it again"
ENCRYPTED_MESSAGE = "is locked with a password; save a copy without one"
# zipfile raises all of these on a damaged archive.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class Archive:
    """A ZIP archive whose decompressed members count together towards the size limit.

    The members of an archive embedded in `parent` count towards the limit of `parent`.
    """

    def __init__(self, data: bytes, parent: Archive | None = None) -> None:
        try:
            self._zip_file = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise InputError(DAMAGED_MESSAGE) from None
        members = self._zip_file.infolist()
        if len({member.header_offset for member in members}) < len(members):
            raise InputError(DAMAGED_MESSAGE)  # zipfile would only warn of overlapping members
        self._members = {member.filename.lower(): member for member in members}
        self._root: Archive = parent._root if parent else self
        self._decompressed_bytes = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def read(self, *names: str) -> list[bytes]:
        """Return the members `names`. Their sizes are checked before any is decompressed."""
        if not all(name in self for name in names):
            raise InputError(DAMAGED_MESSAGE)
        members = [self._members[name.lower()] for name in names]
        self._root._decompressed_bytes += sum(member.file_size for member in members)
        check_size(self._root._decompressed_bytes)
        return list(map(self._decompress_member, members))

    def xml(self, name: str) -> etree._Element:
        """Parse the member `name`, without resolving entities."""
        parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
        [markup] = self.read(name)
        check_tag_count(markup)
        try:
            return etree.fromstring(markup, parser)
        except etree.XMLSyntaxError:
            raise InputError(DAMAGED_MESSAGE) from None

    def _decompress_member(self, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & 1:
            raise InputError(ENCRYPTED_MESSAGE)
        # These formats allow only two methods, and only those stop at the declared size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(DAMAGED_MESSAGE)
        try:
            with self._zip_file.open(member) as stream:
                return stream.read(member.file_size + 1)
        except _ZIP_ERRORS:
            raise InputError(DAMAGED_MESSAGE) from None


def has_zip_member(data: bytes, *names: str) -> bool:
    """Return whether `data` is a ZIP archive that holds any of `names`."""
    return data.startswith(ZIP_SIGNATURE) and any(map(Archive(data).__contains__, names))
