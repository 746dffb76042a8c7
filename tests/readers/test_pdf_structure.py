"""Roles, the title and section levels."""

from readers.pdf_builder import (
    FULL_LINE,
    PARTS,
    build_pdf,
    describe_blocks,
    draw_paragraph,
    draw_text,
    get_paragraph_text,
    read_document,
)

from textsum.document import Role


def draw_sections(*headings):
    """Return a page with a paragraph below each (text, size) in bold."""
    return [
        draw_text(text, 700 - 70 * index, size=size, font="bold")
        + draw_paragraph(675 - 70 * index, PARTS[index])
        for index, (text, size) in enumerate(headings)
    ]


def list_headings(data):
    blocks = read_document(data).body
    return [(b.text, b.heading_level) for b in blocks if b.role in (Role.TITLE, Role.HEADING)]


def test_parts_of_a_paper_get_their_roles():
    citation = "Oru, A. Pumps and how they fail in storms. Harbour Press, 2019."
    page = [
        draw_text("On Pumps", 760, size=18),
        draw_text("Ann Oru, Ben Vale, Cy Dunn and Di Roe", 735, size=12),
        draw_text("Department of Water, University of Eastfield.", 715),
        draw_text("Preprint, not for sharing", 300, x=30, size=20, matrix="0 1 -1 0"),
        draw_text("1 Aim", 690, font="bold"),
        draw_paragraph(670),
        draw_text("pump.start", 630, font="monospace")
        + draw_text("pump.stop", 618, font="monospace"),
        draw_text("Figure 1: The pump hall.", 590),
        draw_text("Pump", 560) + draw_text("Rusty", 560, x=200) + draw_text("Replaced", 560, x=330),
        draw_text("Flow\\(x, t\\) = Head\\(x\\) + Loss\\(t\\) mod P.", 530),
        draw_paragraph(500, "seal"),
        draw_text("References", 450, font="bold"),
        draw_text(citation, 430),
    ]
    assert describe_blocks(build_pdf(page)) == [
        "TITLE: On Pumps",
        "BOILERPLATE: Ann Oru, Ben Vale, Cy Dunn and Di Roe",
        "BOILERPLATE: Department of Water, University of Eastfield.",
        "HEADING: 1 Aim",
        get_paragraph_text(),
        "CODE: pump.start pump.stop",
        "ASIDE: Figure 1: The pump hall.",
        "ASIDE: Pump Rusty Replaced",
        "ASIDE: Flow(x, t) = Head(x) + Loss(t) mod P.",
        get_paragraph_text("seal"),
        "HEADING: References",
        f"BOILERPLATE: {citation}",
    ]


def test_short_text_below_a_title_is_body():
    page = [draw_text("Notice", 740, size=18), draw_text("The gate is shut.", 700)]
    assert describe_blocks(build_pdf(page)) == ["TITLE: Notice", "The gate is shut."]


def test_unpunctuated_text_below_a_title_is_body():
    items = [f"replace the {part} before winter" for part in PARTS[:3]]
    page = [draw_text(f"\\267 {item}", 700 - 30 * index) for index, item in enumerate(items)]
    data = build_pdf([draw_text("Tasks", 740, size=18), *page])
    assert describe_blocks(data) == ["TITLE: Tasks", *items]


def test_levels_follow_font_size():
    page = draw_sections(("Report", 24), ("Pumps", 16), ("Seals", 12), ("Drains", 16))
    assert list_headings(build_pdf(page)) == [
        ("Report", 0),
        ("Pumps", 1),
        ("Seals", 2),
        ("Drains", 1),
    ]


def test_levels_follow_section_numbers():
    texts = ["1 Pumps", "1.1 Seals", "1.1.1 Wear", "2 Drains", "Outlook"]
    data = build_pdf(draw_sections(("Report", 24), *((text, 12) for text in texts)))
    assert [level for _, level in list_headings(data)] == [0, 1, 2, 3, 1, 1]


def test_levels_follow_the_outline_and_other_headings_nest_by_font():
    first = draw_sections(("Report", 24), ("Chapter 1 Pumps", 14), ("Seals", 14), ("Wear", 11))
    second = draw_sections(("Drains", 14), ("Note", 11), ("Outlook", 14))
    bookmarks = [("Pumps", 1, [("1.1 Seals", 1, [])]), ("Drains", 2, []), ("Absent", 2, [])]
    assert list_headings(build_pdf(first, second, bookmarks=bookmarks)) == [
        ("Report", 0),
        ("Chapter 1 Pumps", 1),
        ("Seals", 2),
        ("Wear", 3),
        ("Drains", 1),
        ("Outlook", 1),
    ]


def test_bookmarks_split_headings_in_the_body_font_from_their_paragraphs():
    rows = [f"{FULL_LINE}.", "Repairs", f"{FULL_LINE}.", "Costs. The bill came to very little."]
    page = [draw_text(text, 700 - 12 * index) for index, text in enumerate(rows)]
    data = build_pdf(page, bookmarks=[("Repairs", 1, []), ("Costs", 1, [])])
    assert describe_blocks(data) == [
        rows[0],
        "HEADING: Repairs",
        rows[2],
        "HEADING: Costs",
        "The bill came to very little.",
    ]


def test_front_matter_and_index_of_a_book_are_boilerplate():
    def draw_list(entry_format):
        return [draw_text(entry_format.format(p, i + 4), 660 - 12 * i) for i, p in enumerate(PARTS)]

    data = build_pdf(
        [draw_text("Pump Care", 600, size=24), draw_text("Ann Oru", 300, size=14)],
        [draw_text("This manual is for model 4.", 300), draw_text("Copyright 2020 Ann Oru", 270)],
        [draw_text("Contents", 700, size=16), *draw_list("The {} . . . . . . . . {}")],
        draw_sections(("Pumps", 16), ("Seals", 16)),
        [draw_text("Terms", 720, size=16), draw_text("P", 690, size=14), *draw_list("{}, 2, {}")],
    )
    blocks = read_document(data).body
    assert [b.anchors[0].page for b in blocks if b.role == Role.BODY] == [4, 4]
    assert {b.anchors[0].page for b in blocks if b.role == Role.BOILERPLATE} == {1, 2, 3, 5}
    assert list_headings(data)[0] == ("Pump Care", 0)


def test_wrapped_url_stays_in_its_paragraph():
    url = "example.org/pumps/seals/and/valves/index.html"
    page = [
        draw_text(FULL_LINE, 700),
        draw_text(url, 688, font="monospace"),
        draw_text("Now.", 676),
    ]
    assert describe_blocks(build_pdf(page)) == [f"{FULL_LINE} {url} Now."]


def test_the_first_line_of_an_abstract_is_no_byline():
    page = [
        draw_text("On Pumps", 760, size=18),
        draw_text(FULL_LINE, 720),
        draw_text("and then it stopped.", 695),
        draw_paragraph(650),
    ]
    blocks = read_document(build_pdf(page)).body
    assert (blocks[1].role, blocks[1].text) == (Role.BODY, f"{FULL_LINE}\nand then it stopped.")
