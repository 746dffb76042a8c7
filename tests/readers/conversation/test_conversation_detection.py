"""Short conversations, conversations in other formats, and texts that only resemble one."""

import random

import pytest
from readers.conversation.conversation_helpers import list_turns, read_blocks, read_sentences

from textsum.document import Role

FIRST, SECOND = "The pump leaks badly.", "The budget allows a new one."
TURNS = [("Ann Oru", FIRST), ("Bo Lind", SECOND)]


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("-", "Ann Oru 0:15\n{}\n\nBo Lind 0:25\n{}"),
        ("-", "00:00:15 Ann Oru: {}\n00:00:25 Bo Lind: {}"),
        ("-", "# Sync\n\nAnn Oru   0:15\n{}\n\nBo Lind   0:25\n{}"),
        ("-", "\x1b[1m[00:00:15] Ann Oru:\x1b[0m {}\n[00:00:25] Bo Lind: {}"),
        ("a.md", "[00:00:15] Ann Oru: {}\n[00:00:25] Bo Lind: {}"),
        ("a.md", "**Ann Oru (00:15)**\n\n{}\n\n**Bo Lind (00:25)**\n\n{}"),
        ("a.html", "<h1>Sync</h1><p>Ann Oru (00:15):<br>{}<p>Bo Lind (00:25):<br>{}"),
        ("a.rst", "Sync\n====\n\n[00:00:15] Ann Oru: {}\n\n[00:00:25] Bo Lind: {}"),
    ],
)
def test_two_turns_get_speakers_and_times(name, template):
    text = template.format(FIRST, SECOND)
    assert list_turns(read_blocks(text, name)) == TURNS
    assert [row.time for row in read_sentences(text, name)[-2:]] == [15, 25]


def test_markdown_transcript_keeps_its_lines_and_sections():
    text = f"# Sync\n\n## Pumps\n\n[00:15] Ann: {FIRST}\n\n## Money\n\n[00:25] Bo: {SECOND}\n"
    assert [(r.line, r.section, r.speaker) for r in read_sentences(text, "a.md") if r.time] == [
        (5, "Sync > Pumps", "Ann"),
        (9, "Sync > Money", "Bo"),
    ]


@pytest.mark.parametrize("template", ["{time} {name}", "{name} ({time})"])
def test_headings_with_times_stay_headings(template):
    chapters = {"0:00": "Worn Seals", "1:30": "Lock Gates", "3:30": "Spare Parts"}
    headings = [template.format(time=time, name=name) for time, name in chapters.items()]
    rows = read_sentences("".join(f"## {text}\n\n{FIRST}\n\n" for text in headings), "a.md")
    assert [(row.section, row.speaker) for row in rows[1::2]] == [(h, None) for h in headings]


def test_labelled_lines_of_one_markdown_paragraph_are_turns():
    text = "**Ann:** It leaks.\n**Bo:** We know.\n**Ann:** Will you fix it?\n**Bo:** Yes."
    rows = read_sentences(text, "a.md")
    assert [(r.line, r.speaker) for r in rows] == [(1, "Ann"), (2, "Bo"), (3, "Ann"), (4, "Bo")]


def test_notes_above_a_transcript_are_body():
    notes = [f"- Order {count} spare seals for the north pump before March" for count in range(8)]
    text = "\n".join([*notes, "", f"[00:15] Ann: {FIRST}", f"[00:25] Bo: {SECOND}"])
    assert [words for _, words in list_turns(read_blocks(text))][:8] == notes


@pytest.mark.parametrize(
    ("name", "paragraph_start", "line_end"), [("a.html", "<p>", "<br>"), ("a.md", "\n\n", "\n")]
)
def test_thread_that_is_pasted_into_markup_is_mail(name, paragraph_start, line_end):
    text = "".join(
        f"{paragraph_start}From: {sender}{line_end}Subject: Pump{paragraph_start}{words}"
        for sender, words in TURNS
    )
    assert list_turns(read_blocks(text, name)) == TURNS


def test_letter_without_headers_loses_its_greeting_and_signature():
    text = f"Hi Bo,\n\n{FIRST}\n\nBest regards,\nAnn Oru\nAcme Ltd\n"
    assert list_turns(read_blocks(text)) == [(None, FIRST)]


def test_memo_keeps_its_headings():
    text = f"From: Ann\nSubject: Pump\n\nBackground\n\n{FIRST}\n\nCosts\n\n{SECOND}\n"
    headings = [block.text for block in read_blocks(text) if block.role == Role.HEADING]
    assert headings == ["Background", "Costs"]


@pytest.mark.parametrize(
    "text",
    [
        "At 9:30 the mayor wrote:\n\nWe are leaving.\n\nThe water fell the next day.",
        "A video on pumps.\n\n0:00 Seals\n1:30 Gates\n3:30 The spare parts\n\nThanks to all.",
        "0:00 Seals\nThey wear out.\n\n1:30 Gates\nThey hold.",
        "From: 10:00 to 11:00\nSubject: Pumps\n\nThe pump leaks.",
        "Hello is a greeting.\n\nIt is short.",
        "Ruth 3:16\nShe came home.\n\nRuth 3:17\nShe had barley.\n\nRuth 3:18\nThey waited.",
        "Monday 10:30\nWe checked it.\n\nFriday 11:00\nWe fixed it.\n\nMonday 10:30\nIt broke.",
        "Plan A: We replace the pump.\nPlan B: We repair it.",
        "09:00 Pumps: Ann shows the new pump.\n10:00 Gates: Bo talks about gates.",
        "From the start, at 10:30 we knew.\nNote: it leaks.",
        "<p> opens a paragraph.\nClose it with </p> each time.",
    ],
)
def test_lookalike_is_plain_text(text):
    rows = read_sentences(text)
    assert " ".join(row.text for row in rows).split() == text.split()
    assert {(row.speaker, row.time) for row in rows} == {(None, None)}


@pytest.mark.parametrize("speakers", [["Ann Oru", "Bo Lind"], ["Ann Oru", "Ann Oru"]])
def test_two_untimed_turns_with_full_names_get_speakers(speakers):
    second = SECOND if len(set(speakers)) > 1 else "We need a new one."
    rows = read_sentences(f"{speakers[0]} (Host): {FIRST}\n{speakers[1]}: {second}\n")
    assert [row.speaker for row in rows] == speakers


def test_sentences_of_a_company_signature_are_not_body():
    text = (
        f"From: Bo Lind\nSubject: Pump\n\n{FIRST}\n\nRegards,\nBo\n\nVisit our website today.\n\n"
        "If you received this by mistake, please delete it.\n\nP.S. Bring a spanner.\n"
    )
    assert [words for _, words in list_turns(read_blocks(text))] == [FIRST, "P.S. Bring a spanner."]


@pytest.mark.parametrize("seed", range(4))
def test_random_mixtures_of_turns_and_markup_keep_their_prose(seed):
    rng = random.Random(seed)
    pieces = [
        *("[00:15] Ann Oru:", "**Bo Lind 0:25**", "Ann: Yes.", "0:35", "From: Ann", "Subject: A"),
        *("Hi Bo,", "> Old", "# Notes", "- Item", "<br>", "\r", "\u2028", "\f", "| a | b |"),
    ]
    for _ in range(50):
        text = "".join(rng.choice(pieces) + rng.choice([" ", "\n", "\n\n"]) for _ in range(8))
        for name in ("a.md", "a.html", "a.txt"):
            rows = read_sentences(f"{text}\n\n{FIRST}\n", name)
            assert FIRST in " ".join(row.text for row in rows)
