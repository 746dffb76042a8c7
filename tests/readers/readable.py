"""Builds inputs for the readers, and returns what they read."""

import io
import zipfile
from pathlib import Path

from textsum.document import Role
from textsum.readers.files import read_stream

FIXTURES = Path(__file__).with_name("fixtures")


def read_body(content, name="-", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_stream(io.BytesIO(data), name, **options).body


def read_outline(content, name="-"):
    """Return each block on one line, after its role unless that is BODY."""
    return [
        ("" if role == Role.BODY else f"{role.name}: ") + " ".join(text.split())
        for text, role, *_ in read_body(content, name)
    ]


def build_zip(members, template=None):
    """Return a ZIP archive of `members` and the other members of the fixture `template`."""
    if template:
        with zipfile.ZipFile(FIXTURES / template) as original:
            members = {name: original.read(name) for name in original.namelist()} | members
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()
