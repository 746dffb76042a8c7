"""Formats that are recognized but not read, each with a command that converts it."""

from typing import NamedTuple


class Format(NamedTuple):
    description: str
    command: str
    """`{input}` is the file, and `{output}` the stem of a new one in the working directory."""
    suffixes: str = ""
    signatures: tuple[bytes, ...] = ()
    is_text: bool = False


def _define_markup(name: str, pandoc_name: str, suffixes: str = "") -> Format:
    command = f"pandoc -f {pandoc_name} -t gfm -o {{output}}.md {{input}}"
    return Format(name, command, suffixes, is_text=True)


ASCIIDOC = Format(
    "AsciiDoc markup", "asciidoctor -o {output}.html {input}", ".adoc .asciidoc", is_text=True
)
MAN = _define_markup("the source of a man page", "man", ".man")
MDOC = Format("mdoc markup", "mandoc -T html {input} > {output}.html", ".mdoc", is_text=True)
ROFF = Format(
    "roff markup", "groff -ms -T html {input} > {output}.html", ".roff .troff .ms", is_text=True
)
ORG = _define_markup("Org markup", "org", ".org")
TEXINFO = Format(
    "Texinfo markup", "makeinfo --plaintext {input} > {output}.txt", ".texi .texinfo", is_text=True
)
POD = Format("POD markup", "pod2text {input} > {output}.txt", ".pod", is_text=True)
XML = Format(
    "XML", "xmllint --xpath 'string(/)' {input} > {output}.txt", ".xml .rss .atom .svg", (), True
)
STYLED_SUBTITLES = Format(
    "a subtitle file", "ffmpeg -i {input} {output}.srt", ".ass .ssa", is_text=True
)
OFFICE = Format(
    "an office file",
    "soffice --convert-to pdf --outdir converted {input}",
    ".ppt .pps .odp .odg .pages .wpd .fodt .vsdx",
)
ZIP = Format("a ZIP archive", "unzip {input} -d {output}.d", ".zip")
TAR = Format("a tar archive", "mkdir {output}.d && tar -xf {input} -C {output}.d", ".tar .tgz")
FORMATS = (
    *(ASCIIDOC, MAN, MDOC, ROFF, ORG, TEXINFO, POD, XML, STYLED_SUBTITLES),
    *(OFFICE, ZIP, TAR),
    _define_markup("MediaWiki markup", "mediawiki", ".wiki .mediawiki"),
    _define_markup("Textile markup", "textile", ".textile"),
    _define_markup("Typst markup", "typst", ".typ"),
    _define_markup("DocBook XML", "docbook", ".dbk .docbook"),
    _define_markup("FictionBook XML", "fb2", ".fb2"),
    _define_markup("an OPML outline", "opml", ".opml"),
    Format("PostScript", "ps2pdf {input} {output}.pdf", ".ps .eps", (b"%!PS",)),
    Format("a DVI file", "dvipdf {input} {output}.pdf", ".dvi"),
    Format("a DjVu file", "djvutxt {input} {output}.txt", ".djvu", (b"AT&TFORM",)),
    Format("a Kindle book", "ebook-convert {input} {output}.epub", ".mobi .azw .azw3"),
    Format(
        "an image",
        "tesseract {input} {output}",
        ".png .jpg .jpeg .gif .tif .tiff .bmp .webp",
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    ),
    Format(
        "a recording",
        "whisper --output_format vtt {input}",
        ".mp3 .m4a .wav .ogg .flac .mp4 .mov .mkv .webm",
    ),
    Format("an archive", "7z x {input} -o{output}.d", ".7z .rar", (b"7z\xbc\xaf", b"Rar!\x1a")),
    Format(
        "an SQLite database",
        "sqlite3 -csv -header {input} 'select * from TABLE' > {output}.csv",
        signatures=(b"SQLite format 3\0",),
    ),
)
