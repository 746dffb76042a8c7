"""ODT, RTF and DOC. LibreOffice converted fixtures/formatting.rtf to the other formats."""

import pytest
from readers.readable import FIXTURES, build_zip, read_body, read_outline

from textsum.errors import InputError

ODT_NAMESPACES = (
    'xmlns="urn:text" xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"'
)


def build_odt(content, members=None):
    document = f"<content {ODT_NAMESPACES}><body><text>{content}</text></body></content>"
    return build_zip({"content.xml": document} | (members or {}), template="pandoc.odt")


def patch_doc_header(offset, value):
    data = bytearray((FIXTURES / "formatting.doc").read_bytes())
    data[data.index(b"\xec\xa5") + offset] |= value
    return bytes(data)


@pytest.mark.parametrize("suffix", ["rtf", "doc", "odt", "docx"])
def test_formatting_reads_the_same_in_every_format(suffix):
    data = (FIXTURES / f"formatting.{suffix}").read_bytes()
    assert read_outline(data, "download.txt") == [
        "TITLE: Reservoir survey",
        "HEADING: Capacity",
        "It holds 10⁶ litres in autumn. The fee is due at dawn.",
        "HEADING: Water quality",
        "The café in Киев adds 5 µg, as the manual says.",
        "CODE: make report",
        "ASIDE: Pump | Ten years",
        "ASIDE: 2",
        "The council will meet again in May.",
        "The survey ends here.",
    ]
    assert [block.heading_level for block in read_body(data)[:4]] == [0, 1, 0, 2]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (r"Caf\u233?s \uc0\u8220 open\u8221 .", ["Cafés “open”."]),
        (r"Fine \u-10179\'3f\u-8694\'3f.", ["Fine 😊."]),
        (r"\ansicpg932 \'83\'7c\'83\'93\'83\'76\'81\'42", ["ポンプ。"]),
        (r"\mac Caf\'8e \{open\}.", ["Café {open}."]),
        ("Pumps ru\r\nst.\\\nSeals leak.", ["Pumps rust.", "Seals leak."]),
        (r"Pumps {\pict\bin3 }}}}{\*\unknown no}rust.", ["Pumps rust."]),
        (r"Pumps \v hidden \v0 rust.", ["Pumps rust."]),
        (r"\pard\dropcapli3 P\par\pard umps rust.", ["Pumps rust."]),
        (r"Add {\mmath{\*\moMath{\mf{\mnum a+b}{\mden 2}}}}.", ["Add (a+b)/2."]),
        (
            r"Pumps {\shp{\*\shpinst{\sp{\sn a}}{\shptxt In a box.\par}}{\shprslt Copy}}rust.",
            ["Pumps rust.", "In a box."],
        ),
    ],
)
def test_rtf_syntax(content, expected):
    assert read_outline(rf"{{\rtf1 {content}}}") == expected


@pytest.mark.parametrize(
    "content",
    [
        "<p>Pumps<s/>rust.<note><p>A footnote.</p></note><annotation><p>No.</p></annotation></p>",
        '<section display="none"><p>Draft.</p></section><p>Pumps rust.</p>',
        '<p>Draft.<hidden-paragraph is-hidden="true"/></p><p>Pumps rust.</p>',
        "<p>Pumps <frame><svg:title>Logo</svg:title></frame>rust.</p>",
        "<p>Pumps rust.<placeholder>Name</placeholder></p>",
        '<p>Pumps<s c="999999999"/>rust.</p>',
    ],
)
def test_odt_skips_what_is_not_shown_in_the_text(content):
    assert read_outline(build_odt(content)) == ["Pumps rust."]


def test_odt_equations_are_read():
    equation = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>1 over 2</annotation></math>"
    content = '<p>Add <frame><object href="./Object 1"/></frame> cup.</p>'
    assert read_outline(build_odt(content, {"Object 1/content.xml": equation})) == ["Add 1/2 cup."]


def test_html_under_the_suffix_doc_is_read_as_html():
    assert read_outline("<html><p>Pumps <b>rust</b>.</p></html>", "export.doc") == ["Pumps rust."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (patch_doc_header(0x0B, 0x01), "locked with a password"),
        (patch_doc_header(0, 0x10), "Word 95"),
        (patch_doc_header(0x1A5, 0x7F), "is damaged"),
        (build_odt("", {"META-INF/manifest.xml": "<a><encryption-data/></a>"}), "password"),
        (build_odt("<p>"), "is damaged"),
        (rb"{\rtf1 Pumps {\b ru", "is damaged"),
        (rb"{\rtf1\ansicpg7 Pumps rust.}", "code page 7"),
        (rb"{\rtf1" + b"{" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_body(data)
