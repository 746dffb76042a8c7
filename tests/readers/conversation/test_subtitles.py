import pytest
from readers.conversation.conversation_helpers import list_turns, read_blocks, read_sentences

from textsum.errors import InputError

SRT = "1\n00:00:01,000 --> 00:00:02,000\nThe pump\n\n2\n00:00:02,000 --> 00:00:03,000\nfailed.\n"


def build_vtt(*payloads):
    """Return cues of one second each. None stands for a pause."""
    parts, second = ["WEBVTT\nKind: captions", "NOTE Not spoken."], 0
    for payload in payloads:
        if payload:
            parts.append(f"00:{second:02}.000 --> 00:{second + 1:02}.000 align:start\n{payload}")
        second += 1 if payload else 5
    return "\n\n".join(parts) + "\n"


def read_texts(content, name="-"):
    return [text for _, text in list_turns(read_blocks(content, name))]


@pytest.mark.parametrize(
    "content",
    [
        SRT,
        SRT.replace(",000", ""),
        SRT.replace(",000", ".0"),
        SRT.replace(",000\n", ",000\n\n"),
        SRT.replace("\n\n", "\n"),
        SRT.replace("\n", "\n\n"),
        SRT.replace("\n", "\r\r\n"),
        SRT.replace("\n", "\r"),
        SRT.replace("\n", " \n"),
        SRT.removeprefix("1\n").replace("\n2\n", "\n"),
        SRT.encode("utf-16"),
        "WEBVTT\n\nintro\n00:01.000 --> 00:02.000\nThe pump\n\nNOTE a\nb\n\nmain part\n"
        "00:02.000 --> 00:03.000\nfailed.",
        "0:00:01.000,0:00:02.000\nThe pump\n\n0:00:02.000,0:00:03.000\nfailed.\n",
    ],
    ids=range(13),
)
@pytest.mark.parametrize("name", ["-", "a.srt", "a.txt"])
def test_cue_syntax_variants_give_the_same_sentence(content, name):
    (block,) = read_blocks(content, name)
    assert block.text == "The pump\nfailed."
    assert [(anchor.offset, anchor.time_ms) for anchor in block.anchors] == [(0, 1000), (9, 2000)]


def test_sentence_has_the_time_and_speaker_of_its_first_word():
    content = build_vtt("<v Ann>It failed. We", "<v Ann>left.", "<v Ann>So.", "<v Bo>I know.")
    assert [(row.text, row.time, row.speaker) for row in read_sentences(content)] == [
        ("It failed.", 0, "Ann"),
        ("We left.", 0, "Ann"),
        ("So.", 2, "Ann"),
        ("I know.", 3, "Bo"),
    ]


@pytest.mark.parametrize(
    "payloads",
    [
        [
            " \nthe<00:00:00.500><c> pump</c><c> failed</c>",
            "the pump failed\n ",
            "the pump failed\nin<00:00:02.500><c> the night</c>",
            "in the night\n ",
            "in the night\nagain",
        ],
        ["the", "the pump", "the pump failed in", "the pump failed in\nthe night again"],
        ["the pump failed in", "pump failed in the", "failed in the night again"],
    ],
    ids=["by line", "growing", "sliding"],
)
def test_rolling_repeats_are_read_once(payloads):
    assert read_texts(build_vtt(*payloads)) == ["the pump failed in the night again"]


def test_repeated_speech_is_kept():
    assert read_texts(build_vtt("We knew that", "that was all.")) == ["We knew that that was all."]
    assert read_texts(build_vtt("Help!", None, "Help!")) == ["Help!", "Help!"]
    assert read_texts(build_vtt("Ask\nAcme", "Acme knows.")) == ["Ask Acme Acme knows."]
    assert read_texts(build_vtt("It was in", "1990", "or so.")) == ["It was in 1990 or so."]


def test_pause_ends_a_paragraph_but_not_a_sentence():
    content = build_vtt("The pump...", None, "...failed.", None, "We left.")
    assert read_texts(content) == ["The pump failed.", "We left."]
    assert read_texts(build_vtt("The pump…", None, "failed.")) == ["The pump… failed."]
    assert read_texts(build_vtt("it failed", None, "we left")) == ["it failed", "we left"]


def test_each_voice_has_a_block():
    content = build_vtt(
        "<v Ann>It failed", "<v.loud Ann>twice.</v> <v Bo>I know.</v>", "- Why?\n- Rust."
    )
    expected = [("Ann", "It failed twice."), ("Bo", "I know."), (None, "Why?"), (None, "Rust.")]
    assert list_turns(read_blocks(content)) == expected


@pytest.mark.parametrize(
    ("label", "speaker"),
    [
        ("Ann Oru: ", "Ann Oru"),
        ("Ann Oru (Host): ", "Ann Oru"),
        ("ann's iPad | Acme: ", "ann's iPad | Acme"),
    ],
)
def test_name_in_every_cue_labels_the_turn_once(label, speaker):
    blocks = read_blocks(build_vtt(f"{label}It failed", f"{label}twice.", "Bo: I know."))
    assert list_turns(blocks) == [(speaker, "It failed twice."), ("Bo", "I know.")]
    assert [block.label for block in blocks] == [label, "Bo: "]


def test_word_before_a_colon_is_not_always_a_speaker():
    content = build_vtt("We tried many shells, such as", "Bash: it was slow.", "We left.")
    assert [block.speaker for block in read_blocks(content)] == [None]


def test_teams_cue_identifiers_are_not_speech():
    content = (
        "WEBVTT\n\n9f1c-4a/12-0\n00:00:03.500 --> 00:00:05.000\n<v Oru, Ann>The pump</v>\n\n"
        "9f1c-4a/12-1\n00:00:05.000 --> 00:00:06.000\n<v Oru, Ann>failed\ntwice.</v>\n"
    )
    assert list_turns(read_blocks(content)) == [("Oru, Ann", "The pump failed twice.")]


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (
            '{\\an8}<i>Pumps</i> [door]\n<font color="red">rust.</font>\n(sighs)\n♪',
            "Pumps rust.",
        ),
        ("<ruby>水<rp>(</rp><rt>みず</rt><rp>)</rp></ruby>です。", "水です。"),
        ("R&amp;D&nbsp;found a &lt; b.", "R&D found a < b."),
        ("Print items[0] to <stdout>.", "Print items[0] to <stdout>."),
    ],
)
def test_markup_and_sounds_are_not_speech(payload, expected):
    assert read_texts(build_vtt(payload)) == [expected]


def test_file_without_cues_is_refused():
    with pytest.raises(InputError, match="not valid SRT"):
        read_blocks("The pump failed.", "a.srt")
