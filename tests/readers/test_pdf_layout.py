"""Paragraphs, page anchors, running headers and reading order."""

import pytest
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

from textsum.document import Anchor


def test_paragraph_continues_across_footnote_footer_and_header():
    header = draw_text("Water Board", 750)
    first = [
        header,
        draw_text(FULL_LINE, 100),
        draw_text("1 A note.", 80, size=8),
        draw_text(1, 40),
    ]
    data = build_pdf(first, [header, draw_text("Eastfield by boat.", 700), draw_text(2, 40)])
    assert describe_blocks(data) == [f"{FULL_LINE} Eastfield by boat.", "ASIDE: 1 A note."]
    paragraph, note = read_document(data).body
    assert paragraph.anchors == (Anchor(0, page=1), Anchor(len(FULL_LINE) + 1, page=2))
    assert note.anchors == (Anchor(0, page=1),)


def test_anchors_count_blank_pages_and_skip_the_bullet():
    data = build_pdf([], [draw_text(f"\\267 {FULL_LINE}", 100)], [draw_text("town.", 700)])
    [block] = read_document(data).body
    assert [(block.text[a.offset :][:4], a.page) for a in block.anchors] == [
        ("The ", 2),
        ("town", 3),
    ]


def test_headers_that_name_the_section_are_removed():
    headers = ["Pumps", "Pumps", "Valves", "Valves", "Drains"]
    texts = [f"The {part} failed." for part in PARTS[:5]]
    pages = [[draw_text(a, 750), draw_text(b, 700)] for a, b in zip(headers, texts, strict=True)]
    assert " ".join(describe_blocks(build_pdf(*pages))) == " ".join(texts)


def test_body_lines_that_differ_only_in_a_number_are_kept():
    pages = [[draw_text(f"Pump {n}{k} failed.", 700 - 12 * k) for k in range(6)] for n in range(4)]
    assert " ".join(describe_blocks(build_pdf(*pages))).count("failed") == 24


def test_paragraphs_on_every_page_are_not_headers():
    page = [draw_paragraph(700), draw_paragraph(660, "seal")]
    expected = [get_paragraph_text(), get_paragraph_text("seal")] * 3
    assert describe_blocks(build_pdf(page, page, page)) == expected


def test_the_only_line_of_every_page_is_kept():
    page = [draw_text("The gate is shut.", 700)]
    assert " ".join(describe_blocks(build_pdf(page, page, page))).count("The gate is shut.") == 3


def test_year_that_ends_a_sentence_is_not_a_page_number():
    second = [draw_text("1952.", 700), draw_text(f"{FULL_LINE}.", 670)]
    data = build_pdf([draw_text(FULL_LINE, 100)], second)
    assert describe_blocks(data) == [f"{FULL_LINE} 1952.", f"{FULL_LINE}."]


def test_gaps_indents_and_short_lines_end_paragraphs():
    sentence = f"{FULL_LINE}."
    rows = [(FULL_LINE, 700), (sentence.lower(), 688), (FULL_LINE, 676, 90), ("afar.", 664)]
    rows += [(sentence, 652), (sentence, 630)]
    expected = [f"{FULL_LINE} {sentence.lower()}", f"{FULL_LINE} afar.", sentence, sentence]
    assert describe_blocks(build_pdf([draw_text(*row) for row in rows])) == expected


def test_rotated_page_reads_the_same():
    rows = [(FULL_LINE, 72, 100), ("Eastfield.", 72, 112)]
    data = build_pdf([draw_text(*row, matrix="0 1 -1 0") for row in rows])
    assert describe_blocks(data) == [f"{FULL_LINE} Eastfield."]


@pytest.mark.parametrize("column_count", [2, 3])
@pytest.mark.parametrize("order", ["rows", "reversed", "last column first"])
def test_columns_are_read_in_order_however_they_are_stored(column_count, order):
    columns = [
        [f"the {part} in the {side} had rusted through" for part in PARTS]
        for side in ["north", "south", "west"][:column_count]
    ]
    operators = [
        draw_text(columns[column][row], 700 - 12 * row, x=40 + 185 * column)
        for row in range(len(PARTS))
        for column in range(column_count)
    ]
    if order == "reversed":
        operators.reverse()
    elif order == "last column first":
        operators = ["".join(operators[i::column_count]) for i in reversed(range(column_count))]
    title = draw_text("A Survey of the Pumps of the Whole Valley", 740, x=80, size=18)
    assert describe_blocks(build_pdf([title, *operators])) == [
        "TITLE: A Survey of the Pumps of the Whole Valley",
        " ".join(text for column in columns for text in column),
    ]


def test_paragraphs_stored_bottom_first_are_read_top_down():
    page = [draw_paragraph(700 - 40 * index, part) for index, part in enumerate(PARTS)]
    assert describe_blocks(build_pdf(page[::-1])) == list(map(get_paragraph_text, PARTS))


def test_table_rows_are_not_columns_and_keep_their_numbers():
    rows = [
        draw_text(index, y := 700 - 12 * index) + draw_text(part, y, 100) + draw_text("ok", y, 400)
        for index, part in enumerate(PARTS)
    ]
    prose = [draw_text(f"{FULL_LINE}.", 760), draw_text(f"{FULL_LINE}.", 730)]
    expected = " ".join(f"{index} {part} ok" for index, part in enumerate(PARTS))
    assert describe_blocks(build_pdf(prose + rows))[2:] == [f"ASIDE: {expected}"]


@pytest.mark.parametrize("number_x", [40, 380])
@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("is_stored_apart", [False, True])
def test_margin_line_numbers_are_removed(number_x, step, is_stored_apart):
    texts = [f"{FULL_LINE.lower()} {20 + index}" for index in range(22)] + ["towns."]
    lines = [draw_text(text, 700 - 12 * index) for index, text in enumerate(texts)]
    numbers = [
        draw_text(n, 712 - 12 * n, number_x, size=6) if n % step == 0 else "" for n in range(1, 24)
    ]
    page = numbers + lines if is_stored_apart else map(str.__add__, lines, numbers, strict=True)
    assert describe_blocks(build_pdf(page)) == [" ".join(texts)]
