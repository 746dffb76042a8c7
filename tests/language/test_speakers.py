import pytest

from textsum.language.speakers import Turn, find_turns, match_label


def build_dialogue(first_label, second_label):
    return [
        f"{first_label}The pump failed on Monday.",
        f"{second_label}The valve leaked as well.",
        f"{first_label}Both were replaced.",
        f"{second_label}The station is open again.",
    ]


@pytest.mark.parametrize(
    ("label", "speaker"),
    [
        ("Ann Oru: ", "Ann Oru"),
        ("ANN: ", "ANN"),
        ("Ann Oru (Host): ", "Ann Oru"),
        ("Q: ", "Q"),
        ("#Person1#: ", "Person1"),
        ("Speaker 2: ", "Speaker 2"),
        ("SPEAKER_01: ", "SPEAKER_01"),
        ("PhD F: ", "PhD F"),
        ("Project Manager: ", "Project Manager"),
        ("Hon. Ann d'Oru (North Vale, Ind.): ", "Hon. Ann d'Oru"),
        ("The Chair (Mr. Al Roe (Eastfield, Ind.)): ", "The Chair"),
        ("Ann van der Oru: ", "Ann van der Oru"),
        ("Oru, Ann: ", "Oru, Ann"),
        ("Émile : ", "Émile"),
        ("Анна Ору: ", "Анна Ору"),
        ("Zoe\u0308 Oru: ", "Zoe\u0308 Oru"),
        ("Ann\xa0Oru: ", "Ann Oru"),
        ("राम शर्मा: ", "राम शर्मा"),
        ("张三：", "张三"),
        ("customer: ", "customer"),
    ],
)
def test_label_gives_the_speaker(label, speaker):
    turns = find_turns(build_dialogue(label, "A: "))
    assert list(turns.values()) == [Turn(speaker, len(label)), Turn("A", 3)] * 2


@pytest.mark.parametrize(
    "text",
    [
        "The cause was plain: rust.",
        "Note: it rusts.",
        "Step 2: Drain it.",
        "Вот что вышло: ничего.",
    ],
)
def test_clauses_and_notes_are_not_labels(text):
    assert match_label(text) is None


def test_further_paragraphs_and_a_single_turn_keep_their_speakers():
    dialogue = build_dialogue("Ann: ", "Bo: ")
    texts = [
        "Date: 4 May",
        *dialogue,
        "It works.",
        "Note: for now.",
        "Cy Dunn: I agree.",
        "Ann: Good.",
    ]
    turns = find_turns(texts)
    assert 0 not in turns
    assert [turns[index] for index in (5, 6, 7)] == [
        Turn("Bo", 0),
        Turn("Bo", 0),
        Turn("Cy Dunn", 9),
    ]


def test_chinese_clause_before_a_colon_is_not_a_speaker():
    turns = find_turns([*build_dialogue("张三：", "李四："), "我们的意见是：换泵。"])
    assert turns[4] == Turn("李四", 0)


def test_brief_exchange_needs_no_recurring_name():
    assert find_turns(["Ann: Did it fail?", "Bo: It did."]) == {0: Turn("Ann", 5), 1: Turn("Bo", 4)}
    assert find_turns(["Pump: It moves water.", "Weir: It holds water."]) == {}


def test_labels_on_lines_of_their_own():
    texts = ["ANN:", "Did it fail?", "BO:", "It did.", "ANN:", "Why?", "BO:", "Rust."]
    assert [turn.speaker for turn in find_turns(texts).values()] == ["ANN", "ANN", "BO", "BO"] * 2


def test_conversation_after_a_long_introduction():
    texts = ["The board met at noon."] * 70 + build_dialogue("Ann: ", "Bo: ") * 50
    assert list(find_turns(texts)) == list(range(70, 270))


@pytest.mark.parametrize(
    "texts",
    [
        build_dialogue("Note: ", "Warning: "),
        build_dialogue("Pros: ", "Cons: "),
        build_dialogue("Problem: ", "Solution: "),
        build_dialogue("优点：", "缺点："),
        [f"{term}: A part of the station." for term in ("Pump", "Valve", "Sump", "Weir")],
        ["Parser: Fix a crash.", "Docs: Add a page.", "Parser: Drop a flag.", "Docs: Fixed links."],
        ["Colour: red", "Size: large", "Colour: blue", "Size: small"],
        ["Name: Ann", "Town: Leeds", "Name: Bo", "Town: York"],
        ["The pump failed."] * 40 + build_dialogue("Ann: ", "Bo: "),
        ["Ann: One turn is no conversation."],
        [],
    ],
    ids=lambda texts: texts[0][:12] if texts else "empty",
)
def test_other_labelled_text_is_not_a_conversation(texts):
    assert find_turns(texts) == {}
