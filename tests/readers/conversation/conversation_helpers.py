"""Reads inputs through the public API."""

import io
from types import SimpleNamespace

import textsum
from textsum.document import Role
from textsum.readers.conversation import parse_conversation
from textsum.readers.files import read_stream


def read_document(content, name="-", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_stream(io.BytesIO(data), name, **options)


def read_blocks(content, name="-", **options):
    body = read_document(content, name, **options).body
    return parse_conversation(body) if isinstance(body, str) else body


def list_turns(blocks):
    """Return the speaker and the unwrapped text of each body block."""
    return [(b.speaker, " ".join(b.text.split())) for b in blocks if b.role == Role.BODY]


def read_sentences(content, name="-"):
    rows = textsum.sentences(read_document(content, name), locations=True)
    return [SimpleNamespace(**row) for row in rows]
