import random
import textwrap
from pathlib import Path

import pytest
from readers.plain_text import PROSE, PROSE_SENTENCES, segment, select_texts, wrap_paragraphs

import textsum
from textsum.document import Block, Document, Role

SAMPLES = Path(__file__).parents[2] / "sample_texts"
REPORT = (SAMPLES / "report.txt").read_text("utf-8")
PARAGRAPHS = [" ".join(paragraph.split()) for paragraph in REPORT.split("\n\n")]


@pytest.mark.parametrize(
    "text",
    [
        "Dr. Oru of Acme Inc. came\nValve B. held\nCrews left",
        "red fox\nred hen\ngrey gull",
        "The deck is rust-proof\nThe hull is old",
        "Pump failure\nCrews fixed it.",
        "Why the pump gave up\nThe seal broke.\nCrews fixed it.",
        "the pump failed.\ncrews fixed it\nwater came back.\nall was well.",
        "Valve B held firm against the water\nCrews left the site in the evening\nAll was well.",
        "The Fulton jury said so .\n`` It failed '' , he said .\nMr. Oru left .",
        "水泵坏了\n工人修好了水泵\n天气很好",
        "- milk\n- eggs\n- brown bread",
    ],
)
def test_a_sentence_per_line_is_taken_as_written(text):
    assert segment(text).texts == text.split("\n")
    assert segment(text).unit == "line"


def test_one_line_in_twenty_may_hold_a_second_sentence():
    assert segment("Crews left.\n" * 30 + PROSE).texts[-1] == PROSE
    assert segment("Crews left.\n" * 10 + PROSE).texts[-2:] == PROSE_SENTENCES


def test_a_long_paragraph_among_many_short_lines_is_split():
    assert segment("Crews left.\n" * 30 + f"{PROSE} " * 20).texts[-2:] == PROSE_SENTENCES


def test_a_few_paragraphs_that_are_much_of_an_outline_are_split():
    topics = [f"{week}. Pumps and their valves" for week in range(1, 100)]
    texts = segment("\n".join([*[f"{PROSE} {PROSE} {PROSE}"] * 4, *topics])).texts
    assert texts == [*PROSE_SENTENCES * 12, *topics]


@pytest.mark.parametrize(
    "paragraph",
    [
        "These are the people who kept the pumps running through the long\nnight of the storm:",
        "- Fix the valve that stuck whenever the water in the main pipe\n  was cold",
    ],
)
def test_one_wrapped_paragraph_above_a_long_list_is_joined(paragraph):
    names = [f"Crew member {number}" for number in range(60)]
    texts = segment("\n".join(["pumpworks", "", paragraph, "", *names])).texts
    assert texts == ["pumpworks", " ".join(paragraph.split()), *names]


def test_a_list_without_markers_keeps_its_lines():
    entries = ["200 g red lentils", "one onion, chopped", "a little oil", "salt and pepper"]
    assert segment("\n".join([*entries, "", PROSE])).texts == [*entries, *PROSE_SENTENCES]


def test_a_title_is_not_joined_to_lines_without_capitals():
    assert select_texts("The Old Pump\nit failed.\nwe left.", Role.TITLE) == ["The Old Pump"]


def test_short_lines_stay_whole_for_tables_unless_wrapped():
    spot = (SAMPLES / "spot.txt").read_text("utf-8")
    assert segment(spot, prefers_lines=True).texts == spot.splitlines()
    assert len(segment(spot).texts) == 5
    assert segment(REPORT, prefers_lines=True) == segment(REPORT)


def test_forced_lines_are_not_cleaned_up():
    result = segment("Title\n\n> reser-\nvoir.  It  is full.\n", "line")
    assert result.texts == ["Title", "> reser-", "voir.  It  is full."]
    assert not any(result.roles)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The pump failed after\nthe storm. Crews fixed it.", "The pump failed after the storm."),
        ("The pump was fixed by\nAnn Oru.", "The pump was fixed by Ann Oru."),
        ("The pump failed near\nLondon. Crews fixed it.", "The pump failed near London."),
        ("IT FAILED AFTER\nTHE STORM. CREWS FIXED IT.", "IT FAILED AFTER THE STORM."),
        ('He said that\n"it failed" twice. We left.', 'He said that "it failed" twice.'),
        ("The pump failed\n(again) today. We left.", "The pump failed (again) today."),
        ("غادرت السفينة بعد\nالعاصفة أمس. عاد الركاب.", "غادرت السفينة بعد العاصفة أمس."),
        ("We met Dr.\nOru there.", "We met Dr. Oru there."),
        (
            "The storm came\n- the worst yet - and went.",
            "The storm came - the worst yet - and went.",
        ),
        ("It is set out in section\n7. This is\nclear.", "It is set out in section 7."),
        ("The reser-\nvoir is full. The reservoir is old.", "The reservoir is full."),
        ("The reser\xad\nvoir is full.", "The reservoir is full."),
        ("It is a well-\nknown pump.", "It is a well-known pump."),
        ("It is a fuel-\nsaving pump.", "It is a fuel-saving pump."),
        ("It is a flood-\nprone street.", "It is a flood-prone street."),
        ("It needs mainte-\nnance soon.", "It needs maintenance soon."),
        ("A rust-\nproof deck. It is rust-proof.", "A rust-proof deck."),
        ("The pre-\nand post-war pumps.", "The pre- and post-war pumps."),
        ("The Anglo-\nSaxon 10-\nyear plan.", "The Anglo-Saxon 10-year plan."),
        ("The old pump\nfailed in the\n\n\fnight. We left.", "The old pump failed in the night."),
        ("The pump" + "\nran and ran" * 20 + ".", "The pump" + " ran and ran" * 20 + "."),
    ],
)
def test_wrapped_lines_are_joined(text, expected):
    assert segment(text).texts[0] == expected


@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 100, 132])
@pytest.mark.parametrize("prefix", ["", "    ", "> ", "> > "])
def test_wrapping_and_quoting_change_no_sentence(width, prefix):
    text = textwrap.indent(wrap_paragraphs(PARAGRAPHS, width), prefix, lambda line: True)
    assert segment(text).texts == segment("\n\n".join(PARAGRAPHS)).texts


@pytest.mark.parametrize(
    "text",
    [
        REPORT.replace("\n", "\r\n"),
        REPORT.replace("\n", "\r"),
        REPORT.replace("\n", "  \n"),
        REPORT.replace("\n", "\n\n"),
        f"\n\n \n{REPORT}\n\n\n",
        REPORT.replace(". ", ".  ").replace(" pump", "\xa0pump"),
        REPORT.replace(". ", ". \x1f").replace("\n\n", "\n\f\n"),
        "\n".join(PARAGRAPHS),
        wrap_paragraphs(PARAGRAPHS, 72, separator="\n"),
    ],
    ids=range(9),
)
def test_layout_changes_no_sentence_or_role(text):
    assert segment(text)[:-1] == segment(REPORT)[:-1]


def test_wrapping_is_detected_without_lowercase_letters():
    capitals = [paragraph.upper() for paragraph in PARAGRAPHS]
    assert segment(wrap_paragraphs(capitals, 72)).texts == segment("\n\n".join(capitals)).texts
    chinese = "水泵在暴风雨之后坏了。工人们第二天早上修好了水泵！" * 6
    assert segment(wrap_paragraphs([chinese], 20)).texts == segment(chinese).texts
    speech = "so we went down to the pump and it was very wet there " * 20
    assert segment(wrap_paragraphs([speech], 72)).texts == segment(speech).texts


@pytest.mark.parametrize("separator", ["\n", "\n\n", "\n=====\n"])
@pytest.mark.parametrize("body", [PROSE, "\n".join(PROSE_SENTENCES), wrap_paragraphs([PROSE], 22)])
def test_a_title_is_separated_from_the_body(separator, body):
    assert select_texts(f"A night at the station{separator}{body}", Role.TITLE) == [
        "A night at the station"
    ]
    assert select_texts(f"A night at the station{separator}{body}", Role.BODY) == PROSE_SENTENCES


@pytest.mark.parametrize(
    "text", ["Crews left\nValve B held", f"Pumps rust.\n{PROSE}", "Ann: hi\nBo: It failed.", "Pump"]
)
def test_not_every_first_line_is_a_title(text):
    assert select_texts(text, Role.TITLE) == []


def test_a_short_paragraph_that_lacks_its_terminator_is_no_title_or_heading():
    assert not any(
        segment(f"It failed. We left\n\n{PROSE}\n\nIt rained. We came\n\n{PROSE * 2}").roles
    )


def test_headings_are_whole_and_marked():
    text = (
        f"Report\n\n1. Causes\n\n{PROSE}\n\nSEC. 2. REPAIRS.\n\n{PROSE}\n\n- a new seal\n\n{PROSE}"
    )
    assert select_texts(text, Role.HEADING) == ["1. Causes", "SEC. 2. REPAIRS."]


@pytest.mark.parametrize("markers", ["- - -", "* * *", "• • •", "1. 2. 3.", "(a) (b) (c)"])
def test_list_items_are_sentences_with_their_markers(markers):
    items = ["a seal that will fit the old pump in the hall", "two valves for the main pipe", "oil"]
    items = [f"{marker} {item}" for marker, item in zip(markers.split(), items, strict=True)]
    text = wrap_paragraphs([PROSE, "We need:", *items], 32, separator="\n")
    assert segment(text).texts == [*PROSE_SENTENCES, "We need:", *items]


def test_the_clauses_of_one_sentence_are_joined_up_to_a_length():
    clauses = ["The owner shall--", "(1) test the pump; and", "(2) oil it."]
    assert segment("\n".join([PROSE, *clauses])).texts[2:] == [" ".join(clauses)]
    many = segment("\n".join([PROSE * 3, clauses[0], *[clauses[1]] * 100, *[PROSE] * 9])).texts
    assert 900 < max(map(len, many)) <= 1000


def test_each_turn_of_a_transcript_starts_a_sentence():
    turns = ["Ann Oru: so the pump failed and then", "Bo: Yeah", "Ann Oru: We fixed it. It runs."]
    expected = [*turns[:2], "Ann Oru: We fixed it.", "It runs."]
    assert segment("\n".join(turns)).texts == expected
    assert select_texts("\n".join(turns), Role.BODY) == expected


def test_paragraph_starts_are_flagged():
    assert segment(REPORT, "paragraph").texts == PARAGRAPHS
    assert segment(f"{PROSE}\n{PROSE}").starts_paragraph == b"\1\0\1\0"
    assert segment("One.\nTwo.\n\nThree.").starts_paragraph == b"\1\0\1"


def test_blocks_keep_their_roles_and_only_the_body_is_split():
    blocks = [Block("Pumps. A life", Role.TITLE), Block(" \x00"), Block(PROSE.replace(" ", " \n "))]
    result = segment(blocks)
    assert result.texts == ["Pumps. A life", *PROSE_SENTENCES]
    assert list(result.roles) == [Role.TITLE, Role.BODY, Role.BODY]


@pytest.mark.parametrize("unit", ["auto", "sentence", "paragraph"])
def test_parsing_preserves_the_text(unit):
    def strip_layout(text):
        return "".join(text.translate(dict.fromkeys(map(ord, "->\xad\x00"))).split())

    rng = random.Random(unit)
    pieces = [*'\n\n\n\n\r\f\t\x00\xad    ..?。,:->"水', "\n\n", "- ", "1. ", "(a) ", "===", "Dr."]
    pieces += [
        "The ",
        "the ",
        "pump",
        "Ann: ",
        "Chapter 1",
        "Contents",
        "|",
        "the pump failed in the night",
    ]
    for _ in range(700):
        text = "".join(rng.choices(pieces, k=rng.randrange(60)))
        result = segment(text, unit)
        assert strip_layout("".join(result.texts)) == strip_layout(text)
        assert len(result.texts) == len(result.roles) == len(result.starts_paragraph)
        assert all(
            sentence and sentence.isprintable() and sentence == sentence.strip()
            for sentence in result.texts
        )


def test_a_heading_in_title_case_may_fill_its_line():
    heading = "Repairs Made During the Night at the Eastern Station"
    body = textwrap.fill(f"{PROSE} " * 5 + "We left.", 54)
    assert select_texts(f"{body}\n{heading}\n{body}", Role.HEADING) == [heading]


@pytest.mark.parametrize("bullet", ["* ", "- ", "o ", "• ", "•", ". "])
def test_a_bullet_is_listed_but_is_in_no_summary(bullet):
    expected = ["The pump failed in the night.", "Crews fixed the seal by noon."]
    document = Document("-", "".join(f"{bullet}{text}\n" for text in expected))
    assert str(textsum.summarize(document, k=2)).splitlines() == expected
    assert next(iter(textsum.sentences(document)))["text"] == bullet + expected[0]
