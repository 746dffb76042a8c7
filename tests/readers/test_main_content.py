import pytest
from readers.readable import read_outline

NAVIGATION = "<nav>" + '<a href="/section">Another section</a> ' * 15 + "</nav>"
PAGE = """<!doctype html><title>The tide mill is back | Daily Gull</title>
<script>track("Scripts are not text.")</script>{navigation}
<div id="cookie-notice"><p>We use cookies. Please accept them.</p><button>OK</button></div>
<div class="sidebar-right"><article><h1>The tide mill is back</h1>{article}</article>
<div class="sidebar"><p>Read our guide to the ten best beaches.</p></div></div>
{extra}<footer><p>All rights are reserved by the Daily Gull.</p></footer>"""
LINKS = "<div>" + '<p><a href="/x">Another story that you might like to read today</a>' * 9
TEASERS = "<ul>" + '<li><h3><a href="/x">Ferry fares</a></h3><p>They rise in May, they say.' * 9
COMMENT = '<div><a href="/ann">Ann</a><p>I walk past that mill on most mornings.</p></div>'


def build_sentences(count, start=0):
    return [f"Pump {n} was repaired after the storm." for n in range(start, start + count)]


def build_paragraphs(count, start=0):
    return "".join(f"<p>{text}</p>" for text in build_sentences(count, start))


def read_with_navigation(markup):
    return read_outline(NAVIGATION + markup, "page.html")


@pytest.mark.parametrize(
    ("count", "extra"),
    [(1, ""), (19, ""), (19, LINKS), (19, TEASERS), (19, f"<div id=comments>{COMMENT * 90}</div>")],
    ids=["short", "long", "links", "teasers", "comments"],
)
def test_only_the_article_is_read(run_cli, count, extra):
    page = PAGE.format(navigation=NAVIGATION, article=build_paragraphs(count), extra=extra)
    status, output, errors = run_cli("sentences", stdin=page)
    expected = ["The tide mill is back", *build_sentences(count)]
    assert (status, output.splitlines(), errors) == (0, expected, "")


@pytest.mark.parametrize("counts", [(3, 3), (12, 1), (1, 12)])
@pytest.mark.parametrize(
    "template",
    [
        "<article>{}</article>{}<article>{}</article>",
        "<div><article class=first>{}</article></div>{}<div><article>{}</article></div>",
        "<div><div class=text>{}</div></div>{}<div><div class=text>{}</div></div>",
        "<main><div class=lead>{}</div>{}<div class=rest>{}</div></main>",
    ],
)
def test_an_article_in_parts_is_read_whole(template, counts):
    advert = '<div class="ad"><p>Buy boots today.</p><a href="/shop">Visit the shop</a></div>'
    first, second = counts
    page = template.format(build_paragraphs(first), advert, build_paragraphs(second, first))
    assert read_with_navigation(page) == build_sentences(first + second)


@pytest.mark.parametrize("navigation", ["", NAVIGATION], ids=["bare", "navigation"])
@pytest.mark.parametrize("tag", ["article", "div"])
@pytest.mark.parametrize("label", ["role=dialog", "aria-modal=true", "id=gdpr", "class=cookie-bar"])
def test_a_consent_dialog_longer_than_the_article_is_left_out(label, tag, navigation):
    notice = "<p>We use cookies to improve your visit and to measure our audience.</p>" * 4
    page = f"{navigation}<div {label}>{notice}</div><{tag}>{build_paragraphs(3)}</{tag}>"
    assert read_outline(page, "page.html") == build_sentences(3)


@pytest.mark.parametrize("navigation", ["", NAVIGATION], ids=["bare", "navigation"])
@pytest.mark.parametrize("count", [1, 12])
@pytest.mark.parametrize(
    "markup",
    [
        '<p class="cookies">Bake the cookies.</p>',
        '<div id="menu"><p>Bake the cookies.</p></div>',
        '<ul class="menu"><li>Bake the cookies.</ul>',
        '<div class="comments">Bake the cookies.</div>',
    ],
)
def test_a_class_name_alone_removes_nothing(markup, count, navigation):
    page = navigation + build_paragraphs(count) + markup
    assert read_outline(page, "page.html") == [*build_sentences(count), "Bake the cookies."]


def test_a_list_beside_the_main_text_is_kept():
    parts = "<div><h2>Parts</h2><ul><li>2 seals<li>1 valve</ul></div>"
    blocks = read_with_navigation(f"<div>{parts}<div>{build_paragraphs(12)}</div></div>")
    assert blocks[1:] == ["2 seals", "1 valve", *build_sentences(12)]


def test_a_manual_loses_no_section():
    section = """<div class="section" id="cookies"><h2><a href="#cookies">Cookies</a></h2>
        <ul><li>The browser keeps cookie {}.</ul></div>"""
    blocks = read_with_navigation("<h1>Manual</h1>" + "".join(map(section.format, range(40))))
    assert blocks[1::2] == ["HEADING: Cookies"] * 40
    assert blocks[2::2] == [f"The browser keeps cookie {number}." for number in range(40)]


def test_a_long_div_of_lines_is_read_whole():
    lines = "".join(f"Pump <b>{number}</b> <i>rusts</i>.<br>" for number in range(3000))
    expected = [f"Pump {number} rusts." for number in range(3000)]
    assert read_with_navigation(f"<div>{lines}</div>") == expected
