import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from readers.readable import read_body, read_outline

import textsum
from textsum.document import Role
from textsum.errors import InputError


def read_html(markup):
    return read_outline(markup, "page.html")


def test_inline_tags_join_text_and_block_tags_split_it():
    page = '<p>The <b>ferry</b>, built in <a href="#y">1990</a>, runs.</p>Tides turn<h4>Fares</h4>'
    assert read_html(page) == ["The ferry, built in 1990, runs.", "Tides turn", "HEADING: Fares"]


@pytest.mark.parametrize(
    ("text", "charset", "encoding"),
    [
        ("Żuraw łowi ryby.", "iso-8859-2", "iso-8859-2"),
        ("Мир.", "iso-8859-5", "iso-8859-5"),
        ("It’s “café”.", "macintosh", "mac_roman"),
        ("It’s “café”.", "iso-8859-1", "cp1252"),
        ("It’s “café”.", "iso-8859-1", "utf-8"),
        ("It’s “café”.", "utf-8", "utf-16"),
    ],
)
def test_the_declared_charset_applies_unless_the_bytes_contradict_it(text, charset, encoding):
    assert read_outline(f'<meta charset="{charset}"><p>{text}</p>'.encode(encoding)) == [text]


@pytest.mark.parametrize(
    "page",
    [
        "<!doctype html><title></title><main><p>Pumps rust.</p><p>Seals leak.</p></main>",
        "<html><body><p>Pumps rust.</p></body></html><p>Seals leak.</p>",
        "<p>" + "<font>" * 2500 + "Pumps rust.<p>Seals leak.",
        "<div>" * 5000 + "Pumps rust.<p>Seals leak.",
        '<?xml version="1.0"?><html><script src="a"/><p>Pumps rust.</p><![CDATA[Seals leak.]]>',
    ],
    ids=["no-body", "after-html", "unclosed-font", "unclosed-div", "xhtml"],
)
def test_markup_is_parsed_as_a_browser_parses_it(page):
    assert read_html(page) == ["Pumps rust.", "Seals leak."]


def test_nesting_past_the_limit_is_refused():
    with pytest.raises(InputError, match="nested too deeply"):
        read_html("<div>" * 20_001 + "Pumps rust.")


@pytest.mark.parametrize(
    "attribute",
    [
        "hidden",
        'hidden="hidden"',
        'style="DISPLAY: NONE"',
        "style=visibility:hidden",
        "class=sr-only",
    ],
)
def test_hidden_text_is_left_out(attribute):
    page = f"<p>Pumps<span {attribute}> never</span> rust.</p><div {attribute}><p>No.</p></div>"
    assert read_html(page) == ["Pumps rust."]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("It holds 10<sup>6</sup> litres.", "It holds 10⁶ litres."),
        ('It is 2 m<span style="vertical-align: super">2</span>.', "It is 2 m²."),
        ("They leave in autumn<sup>12</sup>.", "They leave in autumn."),
        ("In spring.<sup>3</sup>,<sup>4</sup> Trout stay.", "In spring. Trout stay."),
        ('It rose by 15<sup><a href="#n3">3</a>,<a href="#n4">4</a></sup>.', "It rose by 15."),
        ('It rose by 15<a href="#n3"><sup>3</sup></a>.', "It rose by 15."),
        ("Add <sup>1</sup>/<sub>2</sub> cup of H<sub>2</sub>O.", "Add 1/2 cup of H₂O."),
        ("Write 10<sub>2</sub> for x<sub>i</sub>. <sub>Note</sub>", "Write 10₂ for x_i. Note"),
        ("Take <math><msub><mi> x </mi><mn>1</mn></msub></math> first.", "Take x₁ first."),
        ("Add <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> cup.", "Add 1/2 cup."),
        ("Add <math><msup><mn>10</mn><mn>6</mn></msup></math> cells.", "Add 10⁶ cells."),
    ],
)
def test_exponents_and_fractions_stay_and_citation_numbers_go(markup, expected):
    assert read_html(f"<p>{markup}</p>") == [expected]


def test_code_captions_and_data_rows_are_not_body():
    page = """<p>Pumps rust.</p><pre>prime(<b>1</b>)<br>  run()</pre>
        <figure><img alt="A pump."><figcaption>An old pump.</figcaption></figure>
        <table><tr><td><p>Pump</p></td><td>Ten years.</td></tr></table>"""
    assert [(block.role, block.text) for block in read_body(page, "page.html")] == [
        (Role.BODY, "Pumps rust."),
        (Role.CODE, "prime(1)\n  run()"),
        (Role.ASIDE, "An old pump."),
        (Role.ASIDE, "Pump | Ten years."),
    ]


def test_prose_in_a_table_cell_is_body():
    minute = "The board agreed to replace both seals."
    assert read_html(f"<table><tr><td>1<td>Ann<td>{minute}</table>") == ["ASIDE: 1 | Ann", minute]


def test_headings_have_levels():
    page = """<h1>Manual</h1><h2>Care<a href="#care">¶</a></h2><p>Oil it.</p><p><b>Seals</b></p>
        <p>Check them.</p><h3><button>Why?</button></h3><p>They leak.</p>"""
    headings = [(b.text, b.heading_level) for b in read_body(page) if b.role != Role.BODY]
    assert headings == [("Manual", 1), ("Care", 2), ("Seals", 3), ("Why?", 3)]


def test_a_title_from_metadata_is_no_section():
    title, _ = read_body("<title>Pump log</title><p>Pumps rust.</p>", "page.html")
    assert (title.text, title.role, title.heading_level) == ("Pump log", Role.TITLE, 0)


def test_a_line_break_wraps_a_sentence_or_separates_short_lines():
    page = "<p>The pump failed<br>in the night.<br><br>Dock Road<br>Port Averil</p>"
    assert read_html(page) == ["The pump failed in the night.", "Dock Road", "Port Averil"]


def test_a_page_of_preformatted_text_is_plain_text():
    assert read_body("<html><pre>The pump\nfailed &amp; sank.</pre>") == "The pump\nfailed & sank."


def test_reading_from_threads_leaves_the_warning_filters_unchanged(tmp_path):
    path = tmp_path / "page.html"
    path.write_text("<nav>" + '<a href="/">Home</a>' * 30 + "</nav>" + "<p>Pumps rust.</p>" * 60)
    textsum.read(path)
    filters = list(warnings.filters)
    with ThreadPoolExecutor(4) as executor:
        assert [len(page.body) for page in executor.map(textsum.read, [path] * 20)] == [60] * 20
    assert warnings.filters == filters


def test_the_title_omits_the_name_of_the_site():
    page = "<title>Why old pumps rust | Tides</title><p>Water enters the hall.</p>"
    assert read_outline(page, "a.html")[0] == "TITLE: Why old pumps rust"
