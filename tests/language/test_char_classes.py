import random

import pytest

from textsum.language.char_classes import classify_characters, normalize_whitespace_in_place
from textsum.language.characters import ends_with_terminator, normalize_whitespace


def test_each_character_maps_to_one_class_byte():
    assert classify_characters("Dr. Öz paid $3.50! Да, 水。😀\t") == b"Aa. Aa aaaa -0.00. Aa, x!*^"


def test_every_character_has_a_class():
    classes = classify_characters("".join(map(chr, range(0x20000))))
    assert len(classes) == 0x20000
    assert 0 not in classes


def test_batch_normalization_equals_normalizing_each_text():
    rng = random.Random(0)
    characters = "ab水。      \t\x1f\x85\xa0\xad\u200b\u2003\u202e\u3000\ufeff\ud800"
    texts = ["".join(rng.choices(characters, k=rng.randrange(12))) for _ in range(20_000)]
    expected = list(map(normalize_whitespace, texts))
    normalize_whitespace_in_place(texts)
    assert texts == expected
    assert all(text == " ".join(text.split()) for text in texts)


@pytest.mark.parametrize(
    "suffix", ["", "”", ") ", "[1] [2]", "3,4", "¹²", "😊", " ❤️", " :)", " ;-D"]
)
def test_a_terminator_is_found_before_what_attaches_to_it(suffix):
    assert ends_with_terminator(f"They leave in spring.{suffix}")
    assert not ends_with_terminator(f"They leave in spring{suffix}")


@pytest.mark.parametrize("text", ["", "Version 4.3", "Fig.3", "Section 2.10"])
def test_a_number_is_no_citation(text):
    assert not ends_with_terminator(text)
