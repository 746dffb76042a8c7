"""Refuses the formats that are not read, by signature, suffix or syntax."""

import os
import re
from typing import NoReturn
lazy import shlex

from textsum.io.errors import UnsupportedInputError
from textsum.io.paths import DECOMPRESSION_COMMANDS, get_suffix
from textsum.io.signatures import OLE_SIGNATURE, ZIP_SIGNATURE
from textsum.readers import converters
from textsum.readers.reader import RawInput
lazy from textsum.readers.archive import has_zip_member

_HEAD_CHARACTERS = 1 << 14


_SIGNATURES = tuple(signature for entry in converters.FORMATS for signature in entry.signatures)

# Each entry has substrings that are quick to rule out, a pattern, and the matches that it needs.
# A pattern starts at a line end, and the text is given a leading one.
_TEXT_SIGNS: tuple[tuple[converters.Format, tuple[str, ...], str, int], ...] = (
    (converters.XML, ("<?xml ", "<!DOCTYPE "), r"\A\s*<(?:\?xml|!DOCTYPE) ", 1),
    # Without a declaration: nested tags at the start, no Markdown heading, and a tag near the end.
    (converters.XML, ("</",), r"(?s)\A\s*<\w[^<>]*>\s*<[\w!](?!.*\n#+ )(?:.*>\s*\Z|.{16000})", 1),
    (converters.MAN, ("\n.TH ", "\n.SH"), r"\n\.(?:TH|SH|SS|[TPI]P|B[RI]?|IR?)(?=\s)", 2),
    (converters.MAN, ("\n.so man",), r"\A\n\.so man\w+/", 1),
    (converters.MDOC, ("\n.Sh ",), r"\n\.(?:Dd|Dt|Sh|Nm|Nd) ", 3),
    (
        converters.ROFF,
        ("\n.",),
        r'\n\.(?:\\"|(?:[PLI]P|TL|NH|AU|pp|sp|br|ce|ft|nf|fi|ds|nr)(?=\s))',
        3,
    ),
    (converters.ORG, ("\n#+",), r"(?i)\n#\+(?:(?:title|author|options|startup):|begin_src)", 1),
    (converters.ORG, (":END:",), r"\n *:(?:PROPERTIES|LOGBOOK):\s", 1),
    (converters.TEXINFO, ("\n@node ",), r"\n@(?:node|chapter|section|settitle|end) ", 3),
    (converters.POD, ("\n=head",), r"\n=(?:head\d|over|item|cut|pod)\b", 2),
    (converters.STYLED_SUBTITLES, ("[Script Info]",), r"\A\s*\[Script Info\]", 1),
    (
        converters.ASCIIDOC,
        ("::", "linkgit:", "\n[source", "\n[verse]"),
        r"\n(?:(?:include|ifn?def|image)::[^\s\[]+\[|\[(?:source,[^\]\n]+|verse)\]\r?\n"
        r"|--[\w-]+::\r?\n)|linkgit:[\w-]+\[\d\]",
        1,
    ),
    (
        converters.ASCIIDOC,
        ("\n== ", "\n[", "::\n", "::\r", "\n|===", ">>"),
        r"\n(?:\r?\n={2,5} [^\W\d][^=\n]*|\[\[[\w-]+\]\]|\[[A-Z]{3,9}\]\r?\n====|\|===|:toc:.*"
        r"|[^\s.].*::\r?\n\t.+)\r?(?=\n)|\A\n= \w|<<\d+>>",
        3,
    ),
)


def refuse_by_signature(raw: RawInput) -> None:
    data = raw.data
    if data.startswith(ZIP_SIGNATURE):
        is_office = has_zip_member(data, "content.xml", "[Content_Types].xml")
        _refuse(converters.OFFICE if is_office else converters.ZIP, raw.source)
    if data.startswith(OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise UnsupportedInputError("is password-protected; save a copy without a password")
        _refuse(converters.OFFICE, raw.source)
    if data.startswith((b"ustar\0", b"ustar  \0"), 257):
        _refuse(converters.TAR, raw.source)
    if data.startswith(_SIGNATURES):
        _refuse(
            next(entry for entry in converters.FORMATS if data.startswith(entry.signatures)),
            raw.source,
        )


def refuse_by_suffix(source: str) -> None:
    suffix = get_suffix(source)
    for entry in converters.FORMATS:
        if suffix in entry.suffixes.split():
            _refuse(entry, source)


def refuse_by_text(source: str, head: str) -> None:
    """Refuse markup by its syntax, unless it is only quoted in a code fence."""
    head = "\n" + head[:_HEAD_CHARACTERS].partition("\n```")[0]
    for entry, hints, pattern, min_count in _TEXT_SIGNS:
        if any(map(head.__contains__, hints)) and len(re.findall(pattern, head)) >= min_count:
            _refuse(entry, source)


def _refuse(entry: converters.Format, source: str) -> NoReturn:
    path = _quote_path(source)
    argument = path
    for suffix, program in DECOMPRESSION_COMMANDS.items():
        if source.lower().endswith(suffix) and entry is not converters.TAR:
            argument = f"<({program} -dc {path})"
    alternative = "give `input_format='text'` to read it as it is, or " * entry.is_text
    command = entry.command.format(input=argument, output=_quote_path(source.rpartition(os.sep)[2]))
    raise UnsupportedInputError(
        f"is {entry.description}, which is not read; {alternative}convert it with: {command}"
    )


def _quote_path(path: str) -> str:
    return "FILE" if path == "-" else shlex.quote(f"./{path}" if path.startswith("-") else path)
