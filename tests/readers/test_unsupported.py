import gzip
import io
import tarfile

import pytest
from readers.readable import build_zip, read_body

from textsum.errors import InputError

MARKUPS = {
    "pandoc -f man": '.\\" A comment\n.TH PUMP 1\n.SH NAME\npump \\- moves water\n',
    "mandoc": ".Dd May 1\n.Dt PUMP 1\n.Sh NAME\n.Nm pump\n",
    "groff": ".TL\nPumps\n.AU\nAnn Oru\n.PP\nPumps rust.\n",
    "asciidoctor": "= Pumps\n:toc:\n\n== Rust\n\nPumps rust.\n\n# As root\n",
    "asciidoctor -o": "pump(1)\n=======\n\nSee linkgit:valve[1].\n",
    "pandoc -f org": "#+TITLE: Pumps\n\n* Rust\nPumps rust.\n",
    "pod2text": "=head1 NAME\n\npump\n\n=cut\n",
    "xmllint": '<?xml version="1.0"?>\n<log><entry>Pumps rust.</entry></log>',
    "xmllint --xpath": "<log>\n  <entry>Pumps rust.</entry>\n</log>",
    "jq -r": '{\n  "log": {"entry": "Pumps rust."}\n}',
    "jq -c": '[["id", "note"], ["1", "Pumps rust."]]',
    "ps2pdf": "%!PS-Adobe-3.0\n",
}


def build_tar():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.txt"))
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["-", "misnamed.txt"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("command", MARKUPS)
def test_markup_is_refused_with_its_converter_unless_text_is_requested(name, line_end, command):
    text = MARKUPS[command].replace("\n", line_end)
    with pytest.raises(InputError, match=command):
        read_body(text, name)
    assert read_body(text, name, input_format="text") == text


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("my scan.txt", b"\x89PNG\r\n\x1a\n", "tesseract 'my scan.txt' 'my scan.txt'"),
        ("a.org", b"Pumps rust.", "pandoc -f org -t gfm -o a.org.md a.org"),
        ("a.ORG.gz", gzip.compress(b"Pumps rust."), "<(gzip -dc a.ORG.gz)"),
        ("a.zip", build_zip({"a.txt": "Pumps rust."}), "unzip a.zip"),
        ("a.tgz", build_tar(), "tar -xf a.tgz"),
        ("a.odp", build_zip({"content.xml": "<a/>"}), "soffice --convert-to pdf"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_command_is_ready_to_run(name, data, expected):
    with pytest.raises(InputError) as raised:
        read_body(data, name)
    assert expected in str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "[Applause] Thank you. [1] is the source.",
        "{Draft} The pump failed.",
        '["Quoted"] words start this note.',
        "<b><i>Note</i></b> the pump failed.",
        "<Ann> The pump failed </sigh>.",
        ".NET is a platform.\n.PDF files are big.\n...and so on.\n",
        "== Monday ==\nRain.\n\n== Tuesday ==\nSun.\n\n== Friday ==\nFog.\n",
        "Use std::sort and include::this as examples.",
        "The macro .TH opens a man page, and .SH a section.",
        "Plain text, images, and sound are all data.\nThey differ.",
        "text\nA word alone on the first line.",
        "x\n= 2 + 2\n= 4\n\ny\n= 3 + 3\n= 6\n",
        "Options::\n\tA note.\n",
    ],
)
def test_prose_is_never_refused(text):
    assert read_body(text) == read_body(text, "a.txt") == text
