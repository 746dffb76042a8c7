"""Titles, sections, boilerplate and preformatted lines in plain text."""

import pickle
import textwrap

import pytest
from readers.plain_text import (
    PROSE,
    PROSE_SENTENCES,
    locate_sentences,
    segment,
    select_texts,
    wrap_paragraphs,
)

from textsum.document import Role
from textsum.language.registry import ENGLISH
from textsum.readers.text.parsing import detect_layout

LONG_PROSE = (
    "The old pump at the foot of the hill failed in the middle of the night, and the water rose. "
    "Crews from the town came at dawn and had it running again before the church bell rang noon."
)
BODIES = {
    "wrapped": textwrap.fill(LONG_PROSE, 60),
    "line per paragraph": LONG_PROSE,
    "line per sentence": LONG_PROSE.replace(". ", ".\n"),
}


def list_sections(headings, body=LONG_PROSE, separator="\n\n"):
    """Put `body` under each heading, and return the section path of each copy."""
    text = separator.join(part for heading in headings for part in (heading, body))
    return [row["section"] for row in locate_sentences(text) if row["text"].startswith("Crews")]


@pytest.mark.parametrize("separator", ["\n", "\n\n"])
@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
@pytest.mark.parametrize(
    "headings",
    [
        ["Chapter 5", "Chapter 6"],
        ["CHAPTER V. The Storm", "CHAPTER VI. THE FLOOD."],
        ["Letter 1", "Chapter One", "Chapter Twenty-Two: Who Came?"],
        ["CHAPTER I.\nThe Storm", "CHAPTER II.\n\nTHE FLOOD."],
        ["Erstes Kapitel.", "2. Kapitel", "Chapitre premier", "Глава 4"],
        ["第一章", "第二章 洪水", "제3장"],
    ],
    ids=lambda headings: headings[0],
)
def test_chapters_are_sections_in_every_layout(headings, body, separator):
    expected = [" ".join(heading.split()) for heading in headings]
    assert list_sections(headings, body, separator) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "Chapter 5 describes the pump.",
        "Part 2. The pump failed before midnight.",
        "第一章介绍了水泵。",
    ],
)
def test_a_sentence_about_a_chapter_is_body(sentence):
    assert not any(segment(f"{PROSE}\n\n{sentence}\n\n{PROSE}").roles)


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (
            ["1. Pumps", "1.1 Seals", "1.1.1. Rings", "1.2 Oil", "2 Pipes"],
            [
                "1. Pumps",
                "1. Pumps > 1.1 Seals",
                "1. Pumps > 1.1 Seals > 1.1.1. Rings",
                "1. Pumps > 1.2 Oil",
                "2 Pipes",
            ],
        ),
        (
            ["Pumps\n=====", "Seals\n-----", "Pipes\n====="],
            ["Pumps", "Pumps > Seals", "Pipes"],
        ),
        (
            ["Preface", "PART I\n\nChapter 1", "At dawn", "PART II\n\nChapter 1", "Epilogue"],
            [
                "Preface",
                "PART I > Chapter 1",
                "PART I > Chapter 1 > At dawn",
                "PART II > Chapter 1",
                "Epilogue",
            ],
        ),
        (["Report\n\nPUMPS", "Seals", "PIPES"], ["PUMPS", "PUMPS > Seals", "PIPES"]),
        (["Report\n\nPumps", "FAQ", "Pipes"], ["Pumps", "FAQ", "Pipes"]),
        (["1. Pumps", "1. Oil\n2. Rags\n3. Seals", "We took these with us:"], ["1. Pumps"] * 3),
    ],
    ids=["numbers", "underlines", "parts", "capitals", "acronym", "list and lead-in"],
)
def test_headings_nest_by_level(headings, expected):
    assert list_sections(headings) == expected


def test_a_manual_page_has_a_section_for_each_unindented_heading():
    body = textwrap.indent(BODIES["wrapped"], " " * 7)
    text = f"pump(1)\n\nNAME\n       pump - move water\n\nUSAGE\n{body}\n\n       Example\n\n{body}"
    sections = [row["section"] for row in locate_sentences(text)]
    assert sections == [None, "NAME", "NAME", *["USAGE"] * 6]


BOOK = f"""The Project Gutenberg eBook of The Flood

This eBook is for anyone to use. You may copy it.

Title: The Flood

*** START OF THE PROJECT GUTENBERG EBOOK THE FLOOD ***

Produced by Bo Lee.

THE FLOOD

by Ann Oru

Contents

Chapter 1
Chapter 2

Chapter 1

{PROSE}

Chapter 2

{PROSE}

*** END OF THE PROJECT GUTENBERG EBOOK THE FLOOD ***

Section 1. Terms of Use

You may give this work away. You may not sell it.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_chapters_of_a_book_are_body(line_end):
    book = BOOK.replace("\n", line_end)
    assert select_texts(book) == PROSE_SENTENCES * 2
    assert select_texts(book, Role.TITLE) == ["THE FLOOD"]
    assert select_texts(book, Role.HEADING) == ["Contents", "Chapter 1", "Chapter 2"]
    assert " ".join(segment(book).texts).split() == book.split()


def test_a_licence_is_boilerplate_in_every_fragment(monkeypatch):
    book = BOOK + "\nYou may not sell it. You may lend it.\n" * 50
    expected = segment(book)
    monkeypatch.setattr("textsum.corpus.fragments.FRAGMENT_CHARACTERS", 400)
    monkeypatch.setattr("textsum.corpus.fragments._BOUNDARY_SEARCH_CHARACTERS", 300)
    assert segment(book) == expected


def test_the_shared_layout_holds_no_text():
    layout = detect_layout(wrap_paragraphs([LONG_PROSE] * 500, 60), ENGLISH, "auto", False)
    assert 50 < layout.margin <= 60
    assert len(pickle.dumps(layout)) < 500


@pytest.mark.parametrize(
    "boilerplate",
    [
        "Copyright (c) 2020 Ann Oru\n\nPermission is granted to copy this text for any purpose.",
        "Contents\n\n1. Pumps ............ 2\n   1.1 Seals ........ 3\n2. Pipes ............ 5",
        "Contents\n\nThe pump\nThe pipes\nWhat we did",
        "References\n\n[1] Oru, A. Pumps. Leeds, 1999.\n\n[2] ISO 9906",
    ],
)
def test_notices_and_lists_are_boilerplate(boilerplate):
    text = f"Report\n\n{LONG_PROSE}\n\n{boilerplate}\n\nThe outcome\n\n{LONG_PROSE}"
    assert " ".join(select_texts(text)) == f"{LONG_PROSE} {LONG_PROSE}"
    assert select_texts(text, Role.HEADING)[-1] == "The outcome"
    assert select_texts(text, Role.BOILERPLATE)


def test_a_licence_file_is_its_own_body():
    notice = "Permission is granted to copy this text for any purpose."
    assert select_texts(f"{notice}\n\n{notice}") == [notice] * 2


@pytest.mark.parametrize(
    ("footer", "header"),
    [
        ("Oru      [Page {}]", "\fPump notes     May 2020"),
        ("Page {} of 9", "Pump notes"),
        ("{}", "\f"),
    ],
)
def test_sentences_continue_across_running_headers(footer, header):
    lines = textwrap.wrap(" ".join([LONG_PROSE] * 8), 60)
    pages = ["\n".join(lines[start : start + 7]) for start in range(0, len(lines), 7)]
    pages = [f"{page}\n\n\n{footer.format(number)}\n" for number, page in enumerate(pages, 1)]
    text = f"{header}\n\n\n".join(pages)
    assert select_texts(text) == segment(LONG_PROSE).texts * 8
    assert sorted(" ".join(segment(text).texts).split()) == sorted(text.split())


def test_git_log_headers_are_boilerplate():
    header = "commit {0}\nAuthor: Ann Oru <ann@example.org>\nDate:   Mon Jan 4 09:01:00 2027 +0000"
    entry = header + "\n\n    Fix the pump\n\n    " + PROSE + "\n\n    Signed-off-by: Bo\n"
    log = "\n".join(entry.format(digit * 40) for digit in "1a2b")
    assert select_texts(log) == ["Fix the pump", *PROSE_SENTENCES] * 4


@pytest.mark.parametrize(
    "rows",
    [
        "+------+-----+\n| Pump | Age |\n+------+-----+\n| old  |  40 |\n+------+-----+",
        "┌──────┐\n│ keep │\n│ out  │\n└──────┘",
        "Pump      Age  State\n--------  ---  -----\nold one    40  worn\nnew one     2  fine",
        "Pump\tAge\nold one\t40\nnew one\t2",
        "    for (i = 0; i < n; i++) {\n        start(pump[i]);\n    }",
        "    $ pump --start\n    pump started",
        "    make install",
    ],
)
@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_tables_and_code_are_asides_with_a_row_each(rows, body):
    text = f"{body}\n\nit looks like this:\n\n{rows}\n\n{body}"
    assert select_texts(text, Role.ASIDE) == [" ".join(row.split()) for row in rows.split("\n")]


@pytest.mark.parametrize(
    "text",
    [
        textwrap.indent(BODIES["wrapped"], "    "),
        "The  old   pump  at the  foot of\nthe   hill failed  in  the night\n"
        "and  the water  rose   quickly.",
        "ham\tThe pump failed\nspam\tWin a pump now\nham\tCrews fixed it",
    ],
    ids=["indented", "justified", "records"],
)
def test_spaced_prose_is_no_table(text):
    assert select_texts(text, Role.ASIDE) == []


def test_a_list_of_labels_and_its_lead_in_are_no_headings():
    labels = "".join(
        f"   {number} - {name}\n" for number, name in enumerate(["Amiga", "Unix", "Atari", "Acorn"])
    )
    prose = f"{PROSE} {PROSE}"
    text = f"{prose}\n\nEach member has the following structure:\n\n{labels}\nCosts\n\n{prose}\n"
    assert select_texts(text, Role.HEADING) == ["Costs"]


def test_statistics_and_patches_in_a_git_log_are_boilerplate():
    commit = (
        "commit 3f2a1b4\nAuthor: Ann <ann@example.org>\n\n    Fix the timer\n\n a.py | 2 +-\n"
        " 1 file changed, 1 insertion(+)\n\ndiff --git a/a.py b/a.py\n+The new line.\n\n"
    )
    assert select_texts(commit * 2) == ["Fix the timer"] * 2


def test_every_line_of_gutenberg_credits_is_boilerplate():
    text = (
        "*** START OF THE PROJECT GUTENBERG EBOOK PUMPS ***\n\nProduced by Ann Oru.\n"
        f"Corrections by Bo Lind.\n\n{PROSE}\n"
    )
    assert select_texts(text) == PROSE_SENTENCES


def test_a_man_page_is_titled_by_its_name_line():
    text = (
        "PUMP(1)     Commands     PUMP(1)\n\nNAME\n    pump - drain a hall\n\n"
        "SYNOPSIS\n    pump [option...] [hall...]\n\nDESCRIPTION\n"
    ) + textwrap.indent(BODIES["wrapped"], "    ")
    assert select_texts(text, Role.TITLE) == ["pump - drain a hall"]
    assert " ".join(select_texts(text)) == LONG_PROSE


@pytest.mark.parametrize(
    "line", ["[As read at the meeting]", "Members of the Harbour Board and Guests:"]
)
def test_a_note_or_a_salutation_is_no_title(line):
    assert select_texts(f"{line}\n\n{LONG_PROSE}", Role.TITLE) == []


def test_an_edition_line_is_not_body():
    text = f"Pumps\n\nSecond Edition, for Version 5.2.\n\n{LONG_PROSE}"
    assert " ".join(select_texts(text)) == LONG_PROSE


def test_a_heading_in_capitals_may_end_in_a_full_stop():
    headings = ["INTRODUCTION.", 'I. ON BOARD THE "TIDE."', "II.", "III. THE STORM."]
    assert list_sections(headings) == headings


@pytest.mark.parametrize("line", ["Ann said:", '"Well, I never--"'])
def test_narrative_without_a_terminator_is_body(line):
    assert line in select_texts(f'{LONG_PROSE}\n\n{line}\n\n"It leaks."\n\n{LONG_PROSE}')


def test_a_deeply_indented_list_item_opens_no_section():
    item = f"{LONG_PROSE}\n{' ' * 14}8. Size of the pump\n\n{LONG_PROSE}"
    assert list_sections(["1. Pumps", "2. Seals"], item) == ["1. Pumps"] * 2 + ["2. Seals"] * 2


def test_a_wrapped_url_is_joined():
    ending = "The report on the pump is now online at https://www.example.\norg/pumps/ for all."
    text = f"{BODIES['wrapped']}\n\n{ending}"
    assert select_texts(text)[-1].endswith("at https://www.example.org/pumps/ for all.")


@pytest.mark.parametrize(
    ("paragraph", "role"),
    [
        ("To the Congress:", Role.ASIDE),
        ("Mr. Speaker, Members of the House, and guests:", Role.ASIDE),
        ("Produced by Ann Oru and the Distributed Proofreading Team", Role.ASIDE),
        ('The key words "MUST" and "MAY" are defined elsewhere.', Role.BOILERPLATE),
        ("ADVENTURE I. THE PUMP", Role.HEADING),
    ],
)
def test_role_of_an_opening_paragraph(paragraph, role):
    assert select_texts(f"{paragraph}\n\n{PROSE}\n\n{PROSE}", role) == [paragraph]


def test_underscores_are_removed_from_italics_but_not_from_identifiers():
    text = f"{PROSE} It was _very old_, said __init__ to pump_id_ and _exit."
    assert select_texts(text)[-1] == "It was very old, said __init__ to pump_id_ and _exit."


def test_identifiers_in_different_sentences_are_not_italics():
    sentences = ["Call _exit in the child.", "The name class_ avoids the keyword."]
    assert select_texts(" ".join([PROSE, *sentences]))[-2:] == sentences


def test_section_resumes_after_footnotes():
    note = "[A] The pump is described in the second of our lectures."
    text = "\n\n".join(["Chapter 1", PROSE, "FOOTNOTES:", note, PROSE])
    assert select_texts(text) == PROSE_SENTENCES * 2
    assert locate_sentences(text)[-1]["section"] == locate_sentences(text)[1]["section"]
