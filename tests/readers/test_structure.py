import pytest

from textsum.document import Anchor, Block, Role
from textsum.readers.structure import infer_structure
from textsum.readers.tables import merge_cells

PROSE = "The harbour board spent most of its budget on dredging in 2024."
CITATION = "Oru, A. and Lee, B. Pumps and how they fail in storms. Harbour Press, 2019."


def infer_roles(*texts):
    """Return the role names for `texts`, of which those that start with `#` are headings."""
    blocks = [Block(t[1:], Role.HEADING, 1) if t[0] == "#" else Block(t) for t in texts]
    return " ".join(block.role.name for block in infer_structure(blocks))


def test_all_block_fields_are_kept():
    anchors = (Anchor(0, page=2), Anchor(8, page=3))
    block = Block("  Pumps rust.", anchors=anchors, speaker="Ann", thread="t", fields={"a": "b"})
    expected = block._replace(text="Pumps rust.", anchors=(Anchor(0, page=2), Anchor(6, page=3)))
    assert infer_structure([block]) == [expected]


def test_inferred_headings_get_the_depth_of_their_number():
    texts = ["Annual report", "2 Works", PROSE, "2.3 Dredging", PROSE, "Outlook", PROSE]
    blocks = infer_structure(map(Block, texts))
    assert [block.heading_level for block in blocks] == [0, 1, 0, 2, 0, 1, 0]
    assert blocks[0].role == Role.TITLE


@pytest.mark.parametrize("heading", ["#Contents", "Table of contents"])
def test_a_contents_list_ends_at_prose(heading):
    roles = infer_roles(heading, "Works 3", "2. Outlook.", "Why dredge?", "Boats left.", PROSE)
    assert roles == "HEADING BOILERPLATE BOILERPLATE BOILERPLATE BODY BODY"


def test_a_contents_list_ends_at_an_unstyled_heading_that_it_lists():
    roles = infer_roles("Contents", "Works 3", "Outlook 5", "Works", PROSE)
    assert roles == "HEADING BOILERPLATE BOILERPLATE HEADING BODY"


def test_a_line_with_a_leader_and_a_page_number_is_boilerplate():
    assert infer_roles(PROSE, "#Works . . . . . . 3", PROSE) == "BODY BOILERPLATE BODY"


@pytest.mark.parametrize("heading", ["#7. References", "#Appendix F References", "Bibliography"])
def test_a_reference_list_ends_after_its_last_citation(heading):
    roles = infer_roles(PROSE, heading, CITATION, CITATION, PROSE, PROSE, PROSE)
    assert roles == "BODY HEADING BOILERPLATE BOILERPLATE BODY BODY BODY"


@pytest.mark.parametrize(
    ("heading", "prose"),
    [
        ("#References", "A reference is another name for an object that already exists."),
        ("#Literatur", "Die Dichterin Anna Oru (1797-1855) schrieb in der Stadt an den Romanen."),
    ],
)
def test_prose_under_a_list_heading_is_body(heading, prose):
    assert infer_roles(PROSE, heading, prose) == "BODY HEADING BODY"


@pytest.mark.parametrize(
    "notice",
    [
        "Copyright (c) 2024 Harbour Board",
        "Harbour Board. All rights reserved.",
        "Permission is granted to copy this report for any purpose.",
        "This work is licensed under a Creative Commons licence.",
    ],
)
def test_a_legal_notice_is_boilerplate_unless_it_is_the_whole_document(notice):
    assert infer_roles(PROSE, notice) == "BODY BOILERPLATE"
    assert infer_roles(notice) == "BODY"


def test_prose_about_copyright_is_body():
    assert infer_roles(PROSE, "Copyright lasts for seventy years.") == "BODY BODY"


@pytest.mark.parametrize("caption", ["Figure 1: The hall.", "Fig 2. The hall.", "Table IV. Costs"])
def test_a_caption_is_an_aside(caption):
    assert infer_roles(PROSE, caption) == "BODY ASIDE"


def test_only_a_row_of_values_is_one_aside():
    row = merge_cells([[Block("Pump")], [], [Block("Ten years.")]])
    assert row == [Block("Pump | Ten years.", Role.ASIDE)]


def test_label_cells_beside_prose_are_one_aside():
    row = merge_cells([[Block("1")], [Block("Pump")], [Block(PROSE)]])
    assert row == [Block("1 | Pump", Role.ASIDE), Block(PROSE)]


def test_a_reproduced_licence_is_boilerplate_up_to_the_next_section():
    licence = ["#Appendix A GNU Free Documentation License", "You may copy the work in any medium."]
    roles = infer_roles("#Works", PROSE, *licence, "#Outlook", PROSE)
    assert roles == "TITLE BODY HEADING BOILERPLATE HEADING BODY"


def test_edition_and_authors_below_the_title_are_asides():
    front = ["#Pumps", "Reference Documentation for Pumps, Edition 5.2.", "Ann Oru"]
    assert infer_roles(*front, PROSE, "Ann Oru") == "TITLE ASIDE ASIDE BODY BODY"
    assert infer_roles("#Pumps", "A fast pump.", PROSE) == "TITLE BODY BODY"


@pytest.mark.parametrize(
    "text",
    ["Pumpは水を送る機械である。", "Pump是一种送水的机器。", "Pump היא מכונה להזרמת מים."],
)
def test_a_sentence_in_an_uncased_script_is_no_byline(text):
    assert infer_roles("#Pumps", text, PROSE) == "TITLE BODY BODY"


def test_a_contents_list_needs_no_heading():
    names = ["Pumps", "Seals", "Valves"]
    sections = [text for name in names for text in (f"#{name}", PROSE)]
    roles = infer_roles("#Works", PROSE, *names, *sections)
    assert roles == "TITLE BODY" + " BOILERPLATE" * 3 + " HEADING BODY" * 3


def test_a_notice_in_every_chapter_is_boilerplate():
    notice = f"A newer edition of this guide has replaced it. {PROSE}"
    texts = [text for number in range(4) for text in (f"#Part {number}", notice, *[PROSE] * 10)]
    assert infer_roles(*texts).split()[1::12] == ["BOILERPLATE"] * 4


@pytest.mark.parametrize("text", ["12", "#(Image: Ann Oru)"])
def test_a_number_or_a_picture_credit_is_an_aside(text):
    assert infer_roles(PROSE, text, PROSE) == "BODY ASIDE BODY"


@pytest.mark.parametrize(
    "notice",
    [
        "This document has been placed in the public domain.",
        "All trademarks are their owners'.",
        "This manual may be freely redistributed.",
    ],
)
def test_a_notice_of_rights_is_boilerplate(notice):
    assert infer_roles(PROSE, notice) == "BODY BOILERPLATE"
