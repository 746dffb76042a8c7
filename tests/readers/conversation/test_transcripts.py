import subprocess
import sys

import pytest
from readers.conversation.conversation_helpers import list_turns, read_sentences

import textsum
from textsum.document import Role
from textsum.readers.conversation import parse_conversation

TURNS = [
    ("Ann Oru", "The pump failed on Monday."),
    ("Bo Lind", "The valve leaked as well."),
    ("Ann Oru", "Both were replaced."),
    ("Bo Lind", "The station is open again."),
]
OFFSET_LAYOUTS = [
    "[00:{m:02}:00] {name}: {text}",
    "[{m:02}:00] {name} (Host): {text}",
    "({m}:00) {name}: {text}",
    "00:{m:02}:00 {name}: {text}",
    "00:{m:02}:00\t{name}:\t{text}",
    "{name} ({m:02}:00): {text}",
    "{name} ({m:02}:00):\n{text}\n",
    "{name} [00:{m:02}:00]: {text}",
    "{name}: [00:{m:02}:00] {text}",
    "{name}   {m}:00\n{text}\n",
    "{name}  {m}:00  \n{text}\n",
    "{name} {m}:00\n{text}",
    "{name}\n00:{m:02}:00\n{text}\n",
    "00:{m:02}:00 {name}\n{text}\n",
    "0:{m}:0.0 --> 0:{m}:4.250\n{name}\n{text}\n",
    "[{m:02}:00.000 --> {m:02}:05.000]  {name}: {text}",
    "00:{m:02}:00\n\n{name}: {text}",
]
WALL_CLOCK_LAYOUTS = [
    "[{name}] 14:{m:02}:00\n{text}\n",
    "14:{m:02}:00 From {name} to Everyone:\n\t{text}",
    "14:{m:02}:00\t From  {name} : {text}",
    "2027-01-04 14:{m:02}:00 From {name} to Cy(direct message):\n\t{text}\n",
    "[14:{m:02}:00] {name}: {text}",
    "[2027-01-04 14:{m:02}:00] {name}: {text}",
    "{name}  2:{m:02} PM\n{text}\n",
    "{name} — Today at 2:{m:02} PM\n{text}",
    "1/4/27, 2:{m:02} PM - {name}: {text}",
    "1/4/27, 2:{m:02}\u202fPM - {name}: {text}",
    "04/01/2027, 14:{m:02} - {name}: {text}",
    "04.01.27, 14:{m:02} - {name}: {text}",
    "4/1/27, 2:{m:02} p. m. - {name}: {text}",
    "4.1.2027 klo 14.{m:02} - {name}: {text}",
    "2027/1/4 下午2:{m:02} - {name}: {text}",
    "[04/01/2027, 14:{m:02}:00] {name}: {text}",
    "\u200e[1/4/27, 2:{m:02}:00 PM] ~\u202f{name}: {text}",
    "[14:{m:02}, 04/01/2027] {name}: {text}",
]


def build_transcript(layout):
    lines = (layout.format(m=m, name=name, text=text) for m, (name, text) in enumerate(TURNS, 1))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", OFFSET_LAYOUTS + WALL_CLOCK_LAYOUTS)
def test_layout_gives_speakers_times_and_lines(layout, line_end):
    text = build_transcript(layout)
    blocks = parse_conversation(text.replace("\n", line_end))
    assert list_turns(blocks) == TURNS
    first_minute = 1 if layout in OFFSET_LAYOUTS else 0
    anchors = [block.anchors[0] for block in blocks]
    assert [anchor.time_ms for anchor in anchors] == [60_000 * (first_minute + n) for n in range(4)]
    lines = text.split("\n")
    assert all(
        words in lines[anchor.line - 1] for anchor, (_, words) in zip(anchors, TURNS, strict=True)
    )
    assert " ".join(block.label + block.text for block in blocks).split() == text.split()


def test_names_and_times_are_listed_but_never_summarized():
    text = build_transcript(OFFSET_LAYOUTS[0])
    assert [row["text"] for row in textsum.sentences(text)] == text.splitlines()
    keywords = [row["keyword"] for row in textsum.keywords(text)]
    assert "pump" in " ".join(keywords)
    assert not any(word in " ".join(keywords).lower() for word in ("oru", "lind", "00:"))


def test_label_in_the_middle_of_a_sentence_is_dropped():
    text = "[00:01] Ann: The pump\n[00:03] Ann: failed. We left.\n[00:09] Ann: It is late.\n"
    assert [(row.text, row.time, row.line) for row in read_sentences(text)] == [
        ("[00:01] Ann: The pump failed.", 1, 1),
        ("We left.", 3, 2),
        ("[00:09] Ann: It is late.", 9, 3),
    ]


@pytest.mark.parametrize(
    "layout",
    ["[00:0{s}.000 --> 00:09.000]  {text}", "0:0{s}\n{text}", "0:0{s} {text}", "(00:0{s}) {text}"],
)
def test_captions_without_names_are_joined(layout):
    text = "\n".join(
        layout.format(s=s, text=words) for s, words in [(0, "the pump"), (4, "failed")]
    )
    (block,) = parse_conversation(text)
    assert (block.text, block.speaker) == ("the pump\nfailed", None)
    assert [anchor.time_ms for anchor in block.anchors] == [0, 4000]


def test_single_turn():
    assert list_turns(parse_conversation("[00:01:10] Ann Oru: It failed.")) == [
        ("Ann Oru", "It failed.")
    ]


def test_teams_writes_milliseconds_without_padding():
    text = "0:0:2.90 --> 0:0:4.480\nAnn Oru\nHello.\n\n0:1:5.300 --> 0:1:6.0\nBo Lind\nHi."
    assert [block.anchors[0].time_ms for block in parse_conversation(text)] == [2090, 65_300]


def test_meeting_details_are_not_body():
    text = "Pump review\nJanuary 4, 2027, 9:00AM\n32m 10s\n\nAnn Oru started transcription\n\n"
    text += build_transcript("{name}   {m}:00\n{text}\n") + "Ann Oru stopped transcription\n"
    assert list_turns(parse_conversation(text)) == TURNS


def test_whatsapp_system_messages_are_boilerplate():
    blocks = parse_conversation(
        "1/4/27, 9:00 AM - Messages and calls are end-to-end encrypted. Tap to learn more.\n"
        '1/4/27, 9:00 AM - Ann Oru created group "Pumps: 2027"\n'
        "1/4/27, 9:01 AM - Ann Oru: we need\nseals: two\n"
        "1/4/27, 9:02 AM - +44 7700 900123: <Media omitted>\n"
        "1/4/27, 9:03 AM - Ann Oru: This message was deleted\n"
        "1/5/27, 8:00 AM - +44 7700 900123: ordered <This message was edited>\n"
    )
    expected = [("Ann Oru", "we need"), ("Ann Oru", "seals: two"), ("+44 7700 900123", "ordered")]
    assert list_turns(blocks) == expected
    assert sum(block.role == Role.BOILERPLATE for block in blocks) == 5
    assert {block.anchors[0].time_ms for block in blocks} == {None}


@pytest.mark.parametrize("prefix", ["", "[09:01] ", "09:01:10 ", "2027-01-04T09:01:10 "])
def test_irc_log(prefix):
    lines = ["<@ann> bo: is it down?", "*** cy has joined #pumps", "< bo_> yes", "<@ann> thanks"]
    blocks = parse_conversation("\n".join(prefix + line for line in lines))
    assert list_turns(blocks) == [("ann", "bo: is it down?"), ("bo_", "yes"), ("ann", "thanks")]


@pytest.mark.parametrize(
    "text",
    [
        "The pump failed at 9:15 on Monday.\nIt ran again at 10:30\nand stopped at 11:45\n",
        "9:00 Registration\n9:30 Welcome: Ann Oru\n10:15 Keynote: Bo Lind\n11:00 Coffee\n",
        "09:00 - 09:30 Registration\n09:30 - 10:15 Welcome\n10:15 - 11:00 Keynote\n",
        "[09:00] Welcome: Ann Oru\n[09:30] Keynote: Bo Lind\n",
        "[09:00] Registration\n[09:30] Welcome\n[10:15] Keynote\n",
        "[12:00:01] INFO: started\n[12:00:02] ERROR: no pump\n[12:00:03] INFO: stopped\n",
        "2027-01-04 12:00:01 - started\n2027-01-04 12:00:02 - stopped\n",
        "2027-01-04 12:00:01 - INFO - pump: on\n2027-01-04 12:00:02 - INFO - pump: off\n",
        "Blue Water  3:45\nDry Land  4:10\nHigh Tide  2:58\n",
        "1:10 And the water rose.\n1:11 And the pump ran.\n1:12 And it was dry.\n",
        "<p> One.\n<p> Two.\n<li> Three.\n<li> Four.\n",
        "[00:01] Ann: Hello.\n[00:02] Bo: Hi.\n\n" + "That call began a long dispute.\n\n" * 100,
        "<file> The input.\n\n  It is read.\n\n<file> The output.\n\n  It is written.\n",
        "0:00:00 load 0.52 [1/40] test_a\n0:00:02 load 0.61 [2/40] test_b\n",
        "It prints:\n\n> mail\n\n    From: ann@example.org\n    Subject: Pump\n\nThat is all.",
        "The constants come from <pump.h>:\n\n> PUMP_ON\n",
        "In 1850, Dickens wrote:\n\nThe pump failed.",
        "In 1850, Dickens wrote:\n\n> The pump failed.\n\nHe was right.",
        "From: Leeds\nTo: York\nDate: 4 May\n\nThe train was late.",
    ],
    ids=lambda text: text[:24],
)
def test_other_text_is_not_a_conversation(text):
    assert parse_conversation(text) is None


def test_prose_imports_no_parser():
    code = (
        "import sys, textsum; textsum.summarize('It failed: rust. We left.'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in modules if ".conversation." in name] == [
        "textsum.readers.conversation.detection"
    ]
