"""What the default method selects from manuals, stories, minutes, meetings, mail and reviews."""

import json
import random

import pytest

import textsum
from textsum.document import Block, Document, Role
from textsum.summarization.methods.coverage.candidate_pruning import MAX_CANDIDATE_COUNT

SYLLABLES = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru", "sa", "te"]
NOUNS = [first + second + "x" for first in SYLLABLES for second in SYLLABLES]
DEFINITION = "Quill is a small scheduler for nightly jobs on shared machines."
CONCLUSION = "Nightly jobs finish sooner when each machine runs one queue."


def generate_details(rng, count):
    """Return sentences about nothing, of which some mention the manual's subject."""
    subjects = rng.choices(["Quill", "The job", *(f"The {noun}" for noun in NOUNS[:8])], k=count)
    template = "{} can read the {} of a {} from each {} in the {}."
    return " ".join(template.format(subject, *rng.sample(NOUNS, 4)) for subject in subjects)


def build_manual(chapter_count, chapter_length):
    rng = random.Random(0)
    sections = [("Acknowledgments", generate_details(rng, 150))]
    sections += [("Introduction", f"Many people asked for a guide. {DEFINITION}")]
    sections += [
        (f"Topic {n}", generate_details(rng, chapter_length)) for n in range(chapter_count)
    ]
    sections += [("Conclusion", CONCLUSION)]
    blocks = [Block("The Quill Handbook", Role.TITLE)]
    for heading, text in sections:
        blocks += [Block(heading, Role.HEADING, 1), Block(text)]
    return Document("manual", blocks)


@pytest.mark.parametrize("chapter_length", [40, MAX_CANDIDATE_COUNT // 4])
def test_a_manual_is_summarized_by_its_definition_whatever_its_length(chapter_length):
    summary = textsum.summarize(build_manual(8, chapter_length), explain=True)
    reasons = dict(zip(summary.lines, summary.get_column("why"), strict=True))
    assert "defines the subject" in reasons[DEFINITION]
    assert "Acknowledgments" not in summary.get_column("section")


def test_a_longer_summary_is_spread_over_the_chapters():
    sections = textsum.summarize(build_manual(8, 40), k=8).get_column("section")
    assert len(set(sections)) >= 7


def test_a_chapter_is_summarized_by_the_definition_of_its_own_heading():
    definitions = ["A queue is a named store of jobs.", "A timer is a named source of ticks."]
    text = " ".join([*definitions, generate_details(random.Random(0), 30)])
    blocks = [Block("Queues", Role.HEADING, 1), Block(text)]
    blocks += [Block("Timers", Role.HEADING, 1), Block(text)]
    summaries = textsum.summarize(Document("manual", blocks), group_by="section", k=1)
    assert list(map(str, summaries)) == definitions


def test_a_story_is_summarized_by_its_main_characters():
    rng = random.Random(0)
    lines = ["I was with a {} at her {}.".format(*rng.sample(NOUNS, 2)) for _ in range(400)]
    lines[20::34] = [f"I was with old Mara at her {noun}." for noun in NOUNS[:12]]
    lines[100:160:3] = [f"I was with old Pell at her {noun}." for noun in NOUNS[20:40]]
    summary = str(textsum.summarize(" ".join(lines), k=3))
    assert "Mara" in summary
    assert "Pell" not in summary


def test_minutes_are_summarized_by_the_decisions_of_different_items():
    decisions = {
        "Boiler": "The committee agreed to replace the boiler before October.",
        "Parking": "The committee resolved to charge visitors for parking.",
        "Garden": "The budget for the garden was approved by five votes to two.",
    }
    blocks = [Block("Residents' meeting", Role.TITLE), Block("Present were Ann, Bo and Cy.")]
    blocks += [Block("Opening", Role.HEADING, 1)]
    blocks += [Block("The chair opened the meeting and welcomed the new members of the committee.")]
    discussions = [
        "Ann reported that the boiler broke down twice last winter. Bo asked about its age.",
        "Several residents find no parking space on Saturdays. Cy blamed the market.",
        "Volunteers want to plant a hedge along the garden wall. Some fear the upkeep.",
    ]
    for (item, decision), discussion in zip(decisions.items(), discussions, strict=True):
        blocks += [Block(item, Role.HEADING, 1), Block(f"{discussion} {decision}")]
    assert textsum.summarize(Document("minutes", blocks)).lines == list(decisions.values())


def test_a_meeting_prefers_the_fluent_form_of_a_statement():
    fluent = "Bo: We decided to ship the blue case with a rubber grip in May."
    turns = [
        "Ann: Good morning everybody, can you hear me and see the slides?",
        "Bo: Um we we uh ship the the blue case with a um rubber grip.",
        "Ann: Yeah, okay.",
        fluent,
        "Ann: Right, thanks.",
        "Bo: The rubber, um, the the grip.",
    ]
    assert textsum.summarize("\n".join(turns), k=1).lines == [fluent]


def test_a_thread_is_summarized_by_its_opening_and_its_outcome():
    opening = "The nightly export has failed with a timeout three times since Tuesday."
    outcome = "I moved the export to three o'clock and the last run finished without errors."
    messages = [
        ("Ann", f"I hope you all had a good weekend. {opening}"),
        ("Bo", "Last spring the export failed when the disk on the server was full."),
        ("Cy", "The backup now starts at two and locks the orders table for twenty minutes."),
        ("Ann", outcome),
        ("Bo", "Thanks!"),
    ]
    blocks = [Block(text, speaker=sender, thread="Export") for sender, text in messages]
    summary = textsum.summarize(Document("mail", blocks), k=2)
    assert summary.get_column("text") == [opening, outcome]


@pytest.mark.parametrize("seed", range(3))
def test_reviews_give_each_common_point_once_in_any_order(seed, tmp_path):
    uses = ["at night", "for reading", "on my desk", "in the hall", "all evening", "for sewing"]
    lifetimes = ["only two weeks", "a single month", "about ten days"]
    reviews = [
        "My cousin Edwin bought me a lamp for my birthday in Lisbon, and Edwin loves Lisbon.",
        *[f"The light of the lamp is warm and bright {use}." for use in uses],
        *[f"The switch broke after {lifetime}." for lifetime in lifetimes],
    ]
    random.Random(seed).shuffle(reviews)
    path = tmp_path / "reviews.jsonl"
    path.write_text("\n".join(json.dumps({"text": review}) for review in reviews))
    lines = textsum.summarize(textsum.read(path), k=2).lines
    assert sorted(line.split()[1] for line in lines) == ["light", "switch"]


def test_a_reference_to_an_inner_chapter_is_left_to_that_chapter_summary():
    source, blocks, _ = build_manual(8, 40)
    reference = "This chapter describes the options that Quill reads at the start of a run."
    blocks[12] = Block(f"{reference} {blocks[12].text}")
    manual = Document(source, blocks)
    assert reference not in textsum.summarize(manual, k=8).lines
    assert reference in textsum.summarize(manual, group_by="section", k=1).table()["text"]


def test_a_sentence_that_breaks_off_gives_way_to_a_complete_one():
    text = "The new pump seal from the harbour store is a bit of a\n\nThe old pump leaks at night."
    assert str(textsum.summarize(text, k=1, unit="line")) == "The old pump leaks at night."


def test_a_text_with_sections_does_not_displace_prose_from_a_joint_summary(sample_directory):
    documents = [textsum.read(sample_directory / name) for name in ("report.txt", "article.txt")]
    sources = textsum.summarize(documents, k=3).get_column("source")
    assert set(sources) == {document.source for document in documents}
