"""The locations that readers give to blocks reach each sentence."""

import random

import pytest

import textsum
from textsum.corpus import fragments
from textsum.document import Anchor, Block, Document, Role

WORDS = ["pump", "valve", "harbour", "engineers", "storm", "replaced", "seal", "flooded"]


def get_column(blocks, name):
    return textsum.sentences(Document("a", blocks), locations=True)[name]


@pytest.mark.parametrize("seed", range(20))
def test_a_sentence_has_the_page_of_its_first_word(seed):
    rng = random.Random(seed)
    blocks, expected_pages, page = [], [], 1
    for _ in range(rng.randint(1, 6)):
        text, anchors = "", [Anchor(page=page)]
        for _ in range(rng.randint(1, 5)):
            for word in ["The", *rng.choices(WORDS, k=rng.randint(2, 9)), "held."]:
                if text and rng.random() < 0.1:
                    page += 1
                    anchors.append(Anchor(len(text), page=page))
                expected_pages += [page] * (word == "The")
                text += rng.choice([word, word.replace("eers", "-\neers")]) + rng.choice(
                    [" ", "\n", "  "]
                )
        blocks.append(Block(text, anchors=tuple(anchors)))
    assert get_column(blocks, "page") == expected_pages


def test_every_sentence_of_a_turn_has_its_speaker_and_its_own_time():
    anchors = (Anchor(time_ms=0), Anchor(17, time_ms=2500))
    turn = Block("The pump failed.\nWe fixed it.", anchors=anchors, speaker="Ann", label="Ann: ")
    assert get_column([turn], "text") == ["Ann: The pump failed.", "We fixed it."]
    assert get_column([turn], "speaker") == ["Ann", "Ann"]
    assert get_column([turn], "time") == [0, 2.5]


@pytest.mark.parametrize("fragment_characters", [5, 1_000_000])
def test_a_section_is_the_path_of_the_headings_above(fragment_characters, monkeypatch):
    monkeypatch.setattr(fragments, "FRAGMENT_CHARACTERS", fragment_characters)
    body = Block("The pump failed.")
    headings = [
        Block(text, Role.HEADING, level) for text, level in zip("ABCD", (1, 3, 2, 1), strict=True)
    ]
    blocks = [body, *(block for heading in headings for block in (heading, body))]
    assert get_column(blocks, "section")[::2] == [None, "A", "A > B", "A > C", "D"]


def test_a_section_ends_with_its_document():
    first = Document("a", [Block("Pumps", Role.HEADING, 1), Block("They rust.")])
    assert textsum.sentences([first, "It rained."], locations=True)["section"][1:] == [
        "Pumps",
        None,
    ]


def test_code_is_searched_but_does_not_shift_indices():
    code = Block("make\ncreatedb tides", Role.CODE, anchors=(Anchor(line=3),))
    document = Document("a", [Block("Run this."), code, Block("The tides appear.")])
    assert textsum.sentences(document)["index"] == [1, 2]
    assert textsum.search("appear", document)["index"] == [2]
    (hit,) = textsum.search("createdb", document, locations=True)
    assert (hit["text"], hit["line"]) == ("createdb tides", 4)
