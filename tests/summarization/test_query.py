"""Query focus: narrow and broad questions, variants, labels, phrases and budgets."""

import pytest

import textsum

HARBOUR = """The harbour board met in the old customs house on Monday. Its members toured the quay \
before lunch. Heavy rain kept the ferries in port.

Marta Lind designed the north lighthouse. She later moved to Bergen and taught drawing. The tower \
has weathered forty winters without repair.

The standby pump failed during the storm. Fishermen carried sandbags along the breakwater. The \
rebellion of the dock workers ended before the category was changed.

Dredging will deepen the channel for larger ships. The dredging contract is worth 4 million. \
Silt from the dredging will rebuild the marsh.
"""
MEETING = """Ann Oru: Good morning, let us begin with the remote.
Bob Reyes: The battery should be rechargeable because buyers dislike waste.
Ann Oru: The battery should be a cheap disposable cell to protect our margin.
Bob Reyes: Yellow rubber would make the case stand out on a shelf.
Ann Oru: When is the launch?
Bob Reyes: Early in March, if the factory agrees.
Ann Oru: Then we are done for today.
"""


def select(text, query, **options):
    return [sentence.text for sentence in textsum.summarize(text, query=query, **options).sentences]


def test_a_narrow_question_gets_its_answer():
    assert select(HARBOUR, "What failed during the storm?", k=1) == [
        "The standby pump failed during the storm."
    ]


def test_a_pronoun_inherits_the_match_before_it():
    expected = [
        "Marta Lind designed the north lighthouse.",
        "She later moved to Bergen and taught drawing.",
    ]
    assert select(HARBOUR, "What became of Marta Lind?", k=2) == expected
    assert select(HARBOUR, "Who taught drawing in Bergen?", k=2) == expected


def test_a_question_about_a_quantity_prefers_a_number():
    assert "4 million" in select(HARBOUR, "How much is the dredging?", k=1)[0]


def test_a_broad_request_stays_on_its_subject():
    sentences = select(HARBOUR, "Summarize the discussion of dredging", k=3)
    assert all("redging" in sentence for sentence in sentences)


def test_question_words_do_not_match():
    text = HARBOUR + "\nThe discussion of who should summarize what was long.\n"
    assert "pump" in select(text, "Summarize the discussion of the pump", k=1)[0]
    assert textsum.summarize(text, query="Summarize the discussion of walruses").notices


@pytest.mark.parametrize(
    ("language", "query", "sentence"),
    [
        ("de", "Pumpe", "Die Kühlwasserpumpe war im Winter defekt."),
        ("de", "Pumpenmotor", "Der Motor der Pumpe läuft warm."),
        ("uk", "насос", "Робітники замінили двигун насоса взимку."),
        ("zh", "泵", "工人修好了水泵。"),
        ("en", "water", "The breakwater was rebuilt in June."),
        ("en", "createdb", "Call admin.createdb before the first run."),
    ],
)
def test_compound_and_inflected_forms_match(language, query, sentence):
    text = f"Alpha beta gamma delta.\n\n{sentence}\n\nAlpha beta gamma omega."
    summary = textsum.summarize(text, query=query, k=1, language=language)
    assert (summary.sentences[0].text, summary.notices) == (sentence, ())


@pytest.mark.parametrize("query", ["walrus", "lion", "cat", "contrast", "the", "?", '"pump storm"'])
def test_an_absent_word_gets_a_notice_and_the_general_summary(query):
    summary = textsum.summarize(HARBOUR, query=query)
    assert summary.sentences == textsum.summarize(HARBOUR).sentences
    assert "nothing matches the query" in summary.notices[0]


def test_a_heading_counts_for_its_section(tmp_path):
    path = tmp_path / "manual.md"
    path.write_text(
        "# Kettle\n\n## Use\n\nFill the jug to the line and close the lid.\n\n## Warranty\n\n"
        "We replace faulty units for two years.\n\nKeep the receipt as proof of purchase.\n"
    )
    summary = textsum.summarize(textsum.read(path), query="warranty", k=2, explain=True)
    assert [sentence.section for sentence in summary.sentences] == ["Kettle > Warranty"] * 2
    assert summary.sentences[0].why == "its heading matches the query"


@pytest.mark.parametrize(("name", "expected"), [("Ann", "disposable"), ("bob", "rechargeable")])
def test_a_speaker_counts_for_their_sentences(name, expected):
    assert expected in select(MEETING, f"What did {name} say about the battery?", k=1)[0]


def test_the_reply_to_a_matching_question_is_selected():
    assert "Early in March, if the factory agrees." in select(MEETING, "When is the launch?", k=2)


def test_a_quoted_phrase_must_occur_in_order():
    text = "The power of tidal water is tidal power's only source.\n\nTidal flats need no power."
    text += "\n\nPower is tidal here, and power was tidal then."
    assert select(text, '"power of tidal"', words=100) == [text.partition("\n")[0]]
    assert select(HARBOUR, '5" pump', k=1) == ["The standby pump failed during the storm."]


def test_a_large_budget_is_not_spent_on_unrelated_sentences():
    sentences = select([HARBOUR, MEETING], "standby pump", words=2000)
    assert sentences[0] == "The standby pump failed during the storm." and len(sentences) <= 2


def test_explain_names_the_matching_words():
    summary = textsum.summarize(HARBOUR, query="Why do pumps fail?", k=1, explain=True)
    assert summary.sentences[0].why == "matches the query: pump, failed"


def test_each_record_is_scored_as_if_it_were_alone():
    german = "Die Kühlwasserpumpe war defekt. Das Wetter ist heute schön und die Sonne scheint."
    cases = [(HARBOUR, "dredging"), (MEETING, "Ann battery"), (german, "Pumpe"), (HARBOUR, "")]
    cases += [(HARBOUR, '"north lighthouse"'), (MEETING, "dredging"), (HARBOUR, "storm")]
    records = [{"text": text, "question": query} for text, query in cases]
    summaries = textsum.batch(records, query_field="question", k=2)
    for (text, query), summary in zip(cases, summaries, strict=True):
        expected = textsum.summarize(text, query=query or None, k=2)
        assert [s.text for s in summary.sentences] == [s.text for s in expected.sentences]
        scores = [sentence.score for sentence in expected.sentences]
        assert [sentence.score for sentence in summary.sentences] == pytest.approx(scores)
