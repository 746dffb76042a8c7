"""Attendance lists and item headings stay out of the body of minutes."""

import io

import pytest
from readers.plain_text import PROSE, PROSE_SENTENCES, select_texts

import textsum
from textsum.document import Document, Role
from textsum.readers.files import read_stream

DECISION = "The committee agreed to repair the roof."
FRONT_MATTER = [
    "Present: Ann Oru (Chair), Bob Lee and Cy Fox.",
    "Eve Day, Fay Orr",
    "Apologies: Dee Ray",
]


def read_blocks(*paragraphs):
    return read_stream(io.BytesIO("\n\n".join(paragraphs).encode()), "a.md").body


def list_texts(blocks, role=Role.BODY):
    return [block.text for block in blocks if block.role == role]


def test_attendance_is_an_aside_in_markdown():
    front_matter = ["Minutes of the meeting held on 3 May", *FRONT_MATTER]
    blocks = read_blocks("# Club", *front_matter, DECISION)
    assert (list_texts(blocks, Role.ASIDE), list_texts(blocks)) == (front_matter, [DECISION])


def test_attendance_is_an_aside_in_plain_text():
    assert select_texts("\n\n".join([PROSE, FRONT_MATTER[0], PROSE])) == PROSE_SENTENCES * 2


def test_names_under_an_attendance_heading_are_asides():
    blocks = read_blocks("# Club", DECISION, "## Present", "* Ann Oru @ann\n* Bob Lee", DECISION)
    assert list_texts(blocks) == [DECISION, DECISION]


@pytest.mark.parametrize(
    "paragraph",
    ["Present: the pump still leaks at night.", "Motion Carried.", "委员会同意修理屋顶"],
)
def test_prose_after_attendance_is_body(paragraph):
    assert list_texts(read_blocks("# Club", FRONT_MATTER[0], paragraph)) == [paragraph]


def test_repeated_title_is_an_aside():
    assert list_texts(read_blocks("# Report of the club", "REPORT OF THE CLUB", DECISION)) == [
        DECISION
    ]


def test_numbered_label_is_a_heading_unless_it_is_in_a_list():
    items = ["1. Red Paint", "2. Roof Tiles"]
    escaped_items = [item.replace(".", "\\.") for item in items]
    blocks = read_blocks(DECISION, "4\\. Matters Arising:", DECISION, *escaped_items, DECISION)
    assert list_texts(blocks, Role.HEADING) == ["4. Matters Arising:"]


def test_numbered_run_in_headings_are_split_off():
    blocks = read_blocks("# Club", f"3\\. State of the Hall {DECISION}", f"4\\. Roof {DECISION}")
    assert list_texts(blocks, Role.HEADING) == ["3. State of the Hall", "4. Roof"]
    assert list_texts(blocks) == [DECISION] * 2
    assert [block.anchors[0].line for block in blocks] == [1, 3, 3, 5, 5]


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_bold_run_in_heading_is_split_off(separator):
    blocks = read_blocks("# Club", f"**State of the hall**{separator}{DECISION}")
    assert list_texts(blocks, Role.HEADING) == ["State of the hall"]
    assert list_texts(blocks) == [DECISION]


@pytest.mark.parametrize("dates", [("May 3", "May 10"), ("2021-05-03", "2021-05-10")])
def test_first_of_several_date_headings_is_no_title(dates):
    blocks = read_blocks(*(f"# {date}\n\n{DECISION}" for date in dates))
    assert list_texts(blocks, Role.HEADING) == list(dates)


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        *(("en", f"{number} {DECISION}", DECISION) for number in ("3.", "4.1", "b)", "(2)")),
        ("en", "3.5 Million pumps were sold.", "3.5 Million pumps were sold."),
        ("de", "3. Oktober ist ein Feiertag.", "3. Oktober ist ein Feiertag."),
    ],
)
def test_summary_omits_item_number(language, sentence, expected):
    summary = textsum.summarize(Document("-", sentence), language=language)
    assert [selected.text for selected in summary.sentences] == [expected]
