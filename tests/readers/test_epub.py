import pytest
from readers.readable import build_zip, read_body, read_outline

from textsum.errors import InputError

PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf">
<metadata><title xmlns="http://purl.org/dc/elements/1.1/">Tides</title></metadata>
<manifest>
  <item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
  <item id="a" href="a%20b.xhtml" media-type="application/xhtml+xml"/>
  <item id="z" href="../z.xhtml" media-type="application/xhtml+xml"/>
</manifest>
<spine><itemref idref="nav"/><itemref idref="z"/><itemref idref="a"/></spine></package>"""
CHAPTER = """<?xml version="1.0" encoding="utf-8"?><html xmlns="http://www.w3.org/1999/xhtml">
<head><title/><script src="a.js"/></head><body><p><a id="start"/>{}</p></body></html>"""
BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
    "book/content.opf": PACKAGE,
    "book/nav.xhtml": CHAPTER.format("The contents."),
    "book/a b.xhtml": CHAPTER.format("It fell."),
    "z.xhtml": CHAPTER.format("The tide&nbsp;rose by the café."),
}
EXPECTED = ["TITLE: Tides", "The tide rose by the café.", "It fell."]


def build_encrypted_book(name):
    listing = f'<encryption><CipherReference URI="{name}"/></encryption>'
    return build_zip(BOOK | {"META-INF/encryption.xml": listing})


def test_chapters_come_in_the_order_of_the_spine():
    assert read_outline(build_zip(BOOK)) == EXPECTED


def test_drm_is_refused_but_an_obfuscated_font_is_not():
    assert read_outline(build_encrypted_book("book/font.otf")) == EXPECTED
    with pytest.raises(InputError, match="DRM"):
        read_body(build_encrypted_book("book/a%20b.xhtml"))


def test_a_missing_chapter_is_refused():
    with pytest.raises(InputError, match=r"damaged.*z\.xhtml"):
        read_body(build_zip({name: text for name, text in BOOK.items() if name != "z.xhtml"}))


@pytest.mark.parametrize("kind", ['epub:type="noteref"', 'role="doc-noteref"'])
def test_the_number_of_a_declared_note_is_no_text(kind):
    chapter = CHAPTER.format(f'It fell.<a href="#n1" {kind}>1</a>')
    assert read_outline(build_zip(BOOK | {"book/a b.xhtml": chapter})) == EXPECTED


def build_book(first_page, guide_type=None):
    guide = f'<guide><reference type="{guide_type}" href="../z.xhtml"/></guide>' * bool(guide_type)
    package = PACKAGE.replace("</package>", f"{guide}</package>")
    members = BOOK | {
        "book/content.opf": package,
        "z.xhtml": f"<html><body>{first_page}</body></html>",
    }
    return build_zip(
        {name: text for name, text in members.items() if first_page or name != "z.xhtml"}
    )


@pytest.mark.parametrize(
    ("first_page", "guide_type", "expected"),
    [
        ("<h2>Chapter 1</h2>", None, ["HEADING: Chapter 1"]),
        ("<h1>Tides</h1>", None, []),
        ("<p><![CDATA[It <rose>.]]></p>", None, ["It <rose>."]),
        ('<p>It <span epub:type="pagebreak">12</span>rose.</p>', None, ["It rose."]),
        ('<p>It <span role="doc-pagebreak"/>rose.</p>', None, ["It rose."]),
        (
            '<section epub:type="colophon"><p>Set in lead.</p></section>',
            None,
            ["BOILERPLATE: Set in lead."],
        ),
        ("<p>First printed in May.</p>", "copyright-page", ["BOILERPLATE: First printed in May."]),
        ('<p><a href="a.xhtml">One</a></p>', "toc", []),
        (
            "<p>Contents</p><h2>One</h2><p>It rose.</p>",
            "toc",
            ["HEADING: Contents", "HEADING: One", "It rose."],
        ),
        (None, "cover", []),
    ],
)
def test_the_title_is_from_metadata_and_no_chapter_is_lost(first_page, guide_type, expected):
    assert read_outline(build_book(first_page, guide_type)) == [
        "TITLE: Tides",
        *expected,
        "It fell.",
    ]


NAVIGATION = """<html><nav><ol><li><a href="../z.xhtml">Flood</a>
<ol><li><a href="a%20b.xhtml#start">Ebb</a></li></ol></li></ol></nav></html>"""
NCX = """<ncx><navPoint><navLabel><text>Flood</text></navLabel><content src="../z.xhtml"/>
<navPoint><navLabel><text>Ebb</text></navLabel><content src="a%20b.xhtml"/></navPoint>
</navPoint></ncx>"""


@pytest.mark.parametrize("contents", [NAVIGATION, NCX], ids=["navigation", "ncx"])
def test_chapters_without_heading_elements_get_those_of_the_contents(contents):
    chapter = CHAPTER.format("EBB</p><p>It fell.")
    blocks = read_body(build_zip(BOOK | {"book/nav.xhtml": contents, "book/a b.xhtml": chapter}))
    assert [(block.text, block.heading_level) for block in blocks[1::2]] == [
        ("Flood", 1),
        ("EBB", 2),
    ]
    assert blocks[-1].text == "It fell."


def test_a_file_with_several_spine_items_is_read_once():
    item = '<item id="y" href="../z.xhtml#start" media-type="application/xhtml+xml"/></manifest>'
    package = PACKAGE.replace("</manifest>", item).replace(
        "</spine>", '<itemref idref="y"/></spine>'
    )
    assert read_outline(build_zip(BOOK | {"book/content.opf": package})) == EXPECTED
