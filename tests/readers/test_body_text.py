"""Ordinary text stays in the body, and hidden text stays out, in the formats with markup."""

import io
from pathlib import Path

import pytest

from textsum.document import Role
from textsum.errors import InputError
from textsum.readers.files import read_stream

FIRST = "The council approved the new flood barrier on Tuesday after a debate about its cost."
SECOND = "Engineers expect the work to take eighteen months and to protect four hundred homes."


def list_texts(content, name, role=Role.BODY):
    blocks = read_stream(io.BytesIO(content.encode()), name).body
    return [block.text for block in blocks if block.role == role]


@pytest.mark.parametrize(
    "paragraph",
    [
        "Permission is granted for the new pier, the council said.",
        "(c) 2027 targets were missed by the team.",
    ],
)
def test_prose_that_starts_like_a_legal_notice_is_body(paragraph):
    assert list_texts(f"{FIRST}\n\n{paragraph}", "a.md") == [FIRST, paragraph]


def test_numbered_paragraphs_of_a_judgment_are_no_references():
    paragraphs = [f"[1] {FIRST}", f"[2] {SECOND}"]
    assert list_texts("\n\n".join(paragraphs), "a.md") == paragraphs
    assert list_texts(f"{FIRST}\n\n[1] A. Oru, Pumps, 2020.", "a.md") == [FIRST]


def test_paragraph_that_the_contents_list_names_is_a_heading():
    html = f"<h1>Plan</h1><h2>Contents</h2><p>Costs 2<p>Work 3<p>Costs<p>{FIRST}<p>Work<p>{SECOND}"
    assert list_texts(html, "a.html", Role.HEADING) == ["Contents", "Costs", "Work"]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<div class="market-share"><h2>Market</h2><ul><li>Acme: 40%</ul></div>', ["Acme: 40%"]),
        (f'<div class="author"><p>{FIRST} <a href="x">Map</a></div>', [f"{FIRST} Map"]),
        ('<div class="related"><h2>Related</h2><p><a href="x">Another story</a></div>', []),
        ('<div class="cookies"><p>Use the cookies.</div>', ["Use the cookies."]),
        ('<div class="share">Share this <button>Post</button></div>', []),
    ],
)
def test_class_name_removes_only_a_widget(markup, expected):
    html = f"<p>{FIRST}</p><p>{SECOND}</p>{markup}<p>{SECOND}</p>"
    assert list_texts(html, "a.html") == [FIRST, SECOND, *expected, SECOND]


@pytest.mark.parametrize(
    ("css", "is_shown"),
    [
        (".note { DISPLAY: none }", False),
        ("/* { */ b, #last { visibility: hidden }", False),
        ("@media print { b { color: red } } p.note { display: none }", False),
        ("@media print { b { color: red } .note { display: none } }", True),
        (".note { display: none } .note.active { display: block }", True),
        (".menu .note { display: none } div.note { display: none }", True),
    ],
)
def test_style_sheet_of_the_page_hides_text(css, is_shown):
    html = f"<style>{css}</style><p>{FIRST}<p>{SECOND}<p class=note id=last>A draft."
    assert list_texts(html, "a.html") == [FIRST, SECOND, *["A draft."] * is_shown]


def test_content_that_a_script_would_reveal_is_read():
    html = f"<style>#page{{display:none}}</style><div id=page><h1>Barrier</h1><p>{FIRST}</div>"
    assert list_texts(html, "a.html") == [FIRST]


def test_hidden_markdown_division_spans_blank_lines():
    assert list_texts(f"<div hidden>\n\nA draft.\n\n</div>\n\n{FIRST}", "a.md") == [FIRST]


@pytest.mark.parametrize("name", ["-", "a.md"])
def test_colour_codes_do_not_hide_a_markdown_heading(name):
    assert list_texts(f"\x1b[1m# Barrier\x1b[0m\n\n{FIRST}", name, Role.TITLE) == ["Barrier"]


def test_raw_utf8_in_rtf_overrides_the_declared_code_page():
    rtf = r"{\rtf1\ansi\ansicpg1252 Die Tür 🚪 ist gr\'fcn.\par}"
    assert list_texts(rtf, "a.rtf") == ["Die Tür 🚪 ist grün."]


def test_file_that_only_includes_another_names_it():
    with pytest.raises(InputError, match=r"holds no text; .*other\.rst"):
        list_texts(".. include:: other.rst\n", "a.rst")


@pytest.mark.parametrize(("name", "separator"), [("a.md", "\n\n"), ("a.html", "<p>")])
def test_text_around_a_gutenberg_book_is_not_body(name, separator):
    start, end = (f"*** {word} OF THE PROJECT GUTENBERG EBOOK X ***" for word in ("START", "END"))
    assert list_texts(separator.join([SECOND, start, FIRST, end, SECOND]), name) == [FIRST]


def test_drawn_table_in_markdown_is_an_aside():
    table = "+---+---+\n| a | b |\n+---+---+"
    assert list_texts(f"{FIRST}\n\n{table}\n\n{SECOND}", "a.md", Role.ASIDE) == [table]


@pytest.mark.parametrize("markup", ["font face=Symbol", "span style='font-family:Symbol'"])
def test_symbol_font_in_html_is_greek(markup):
    html = f"<p>The dose is 5 <{markup}>m</{markup.split()[0]}>g a day."
    assert list_texts(html, "a.html") == ["The dose is 5 µg a day."]


def test_equation_in_an_old_word_file_gets_a_notice():
    data = (Path(__file__).parent / "fixtures/formatting.doc").read_bytes()
    old_entry, new_entry = (
        name.encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(name) + 2])
        for name in ("\x05SummaryInformation", "Equation Native")
    )
    document = read_stream(io.BytesIO(data.replace(old_entry, new_entry)), "a.doc")
    assert document.notices == ("a.doc: 1 equation was not read; save it as DOCX",)


@pytest.mark.parametrize(
    "cell", ["Ann will call Bo.", "The council agreed to replace the north pump by March"]
)
def test_short_or_unterminated_sentence_in_a_cell_is_body(cell):
    assert list_texts(f"<table><tr><td>1<td>{cell}</table>", "a.html") == [cell]
    assert list_texts(f"| No | Item |\n|-|-|\n| 1 | {cell} |", "a.md") == [cell]


def test_number_that_is_raised_by_an_offset_is_an_exponent():
    rtf = r"{\rtf1 It holds 10{\up8 6} litres {\up8 of water}.\par}"
    assert list_texts(rtf, "a.rtf") == ["It holds 10⁶ litres of water."]


def test_contents_heading_opens_no_section():
    markdown = f"# Plan\n\n## Table of Contents\n\nCosts 2\n\n{FIRST}"
    heading = read_stream(io.BytesIO(markdown.encode()), "a.md").body[1]
    assert (heading.role, heading.heading_level) == (Role.HEADING, 0)


@pytest.mark.parametrize("signature", ["int read_flow (pump p);", "pump.read(count) -> float"])
def test_function_signature_is_an_aside(signature):
    prose = "Fixed read_flow() (again)"
    markdown = f"# Pumps\n\n{FIRST}\n\n{signature}\n\n{prose}"
    assert list_texts(markdown, "a.md") == [FIRST, prose]
