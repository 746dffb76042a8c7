"""Characters and words: spaces, superscripts and right-to-left scripts."""

import re

import pytest
from readers.pdf_builder import (
    FULL_LINE,
    build_pdf,
    describe_blocks,
    draw_text,
    read_document,
)


def test_line_end_hyphen_is_left_for_dehyphenation(run_cli):
    rows = [(f"{FULL_LINE} the reser-", 700), ("voir by the old reservoir.", 688)]
    data = build_pdf([draw_text(*row) for row in rows])
    assert "reser-\nvoir" in read_document(data).body[0].text
    assert (
        run_cli("sentences", stdin=data).out == f"{FULL_LINE} the reservoir by the old reservoir.\n"
    )


def test_narrow_word_gaps_become_spaces_and_kerning_does_not():
    words = "(Each)-110(tank)-110(suppl)-30(ies)-300(a)-300(w)40(ater)-110(main.)"
    data = build_pdf([f"BT /regular 10 Tf 72 700 Td [{words}] TJ ET"])
    assert describe_blocks(data) == ["Each tank supplies a water main."]


def test_letter_spaced_words_are_not_split():
    data = build_pdf(["BT /regular 10 Tf 1 Tc 72 700 Td (The waterworks reopened.) Tj ET"])
    assert describe_blocks(data) == ["The waterworks reopened."]


def test_unmapped_tex_ligatures_become_letters():
    text = "(The ) Tj /mapped 10 Tf (A) Tj /regular 10 Tf (lter is new.) Tj"
    data = build_pdf([f"BT /regular 10 Tf 72 700 Td {text} ET"], glyphs=["\x0c"])
    assert describe_blocks(data) == ["The filter is new."]


@pytest.mark.parametrize("rise", [3, 5])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It holds 10{6} litres.", "It holds 10⁶ litres."),
        ("10{6} litres leaked from 40 m{2}.", "10⁶ litres leaked from 40 m²."),
        ("The rate is 10{-3} today.", "The rate is 10⁻³ today."),
        ("They return in autumn{12}.", "They return in autumn."),
        ("They go in spring.{3,4} Trout stay.", "They go in spring. Trout stay."),
        ("It failed.{12} See No.5 and B12 today.", "It failed. See No.5 and B12 today."),
        ("It broke on the 2{nd} day.", "It broke on the 2nd day."),
    ],
)
def test_superscripts_are_exponents_or_removed_marks(source, expected, rise):
    raised = rf") Tj /regular 7 Tf {rise} Ts (\1) Tj /regular 10 Tf 0 Ts ("
    text = re.sub(r"\{(.*?)\}", raised, source)
    assert describe_blocks(build_pdf([f"BT /regular 10 Tf 72 700 Td ({text}) Tj ET"])) == [expected]


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (["<نص عن الاثنين."], "نص عن الاثنين."),
        (["The sign says ", "<אין מים היום", " in red."], "The sign says אין מים היום in red."),
        (
            ["<.", "2019", "< ליטר (כמעט) בשנת ", "3.5", "< שאבה ", "Acme Pumps", "<חברת "],
            "חברת Acme Pumps שאבה 3.5 ליטר (כמעט) בשנת 2019.",
        ),
    ],
)
def test_right_to_left_text_is_in_logical_order(runs, expected):
    """`runs` go from left to right, and one that starts with `<` is drawn in reverse."""
    drawn = []
    for run in runs:
        drawn += re.findall("لا|.", run[1:])[::-1] if run.startswith("<") else run
    glyphs = sorted(set(drawn))
    codes = bytes(65 + glyphs.index(glyph) for glyph in drawn).hex()
    data = build_pdf([f"BT /mapped 10 Tf 72 700 Td <{codes}> Tj ET"], glyphs=glyphs)
    assert describe_blocks(data) == [expected]


@pytest.mark.parametrize(
    ("words", "x", "expected"),
    [("The share is", 124, "The share is 1/2"), ("The share is 3", 129, "The share is 3 1/2")],
)
def test_stacked_fraction_is_written_with_a_slash(words, x, expected):
    page = [draw_text(words, 700), draw_text("1", 704, x, 7), draw_text("2", 697, x, 7)]
    page.append(draw_text(" of the total.", 700, x + 5))
    assert describe_blocks(build_pdf(page)) == [f"{expected} of the total."]


def test_exponent_above_a_subscript_is_no_fraction():
    page = [
        draw_text("The area is x", 700),
        draw_text("2", 704, 124, 7),
        draw_text("1", 697, 124, 7),
    ]
    page.append(draw_text(" in total.", 700, 129))
    assert "/" not in describe_blocks(build_pdf(page))[0]
