from collections import Counter

import pytest

import textsum


def count_terms(text, **options):
    return {row["term"]: row["count"] for row in textsum.bow(text, unit="file", **options)}


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Vitamin C and vitamin D", "vitamin c vitamin d"),
        ("The fire system bill", "fire system bill"),
        ("The deck is rust-proof.", "deck rust proof"),
        ("It costs $3.50, or 1,000 at example.org.", "costs 3.50 1,000 example.org"),
        ("We've moored; the ferry's late", "moored ferry's late"),
        ("C++, C#, C, C/C++17 and g++.", "c++ c# c c c++17 g++"),
        ("AT&T's R&D at Smith&Wesson", "at&t's r&d smith wesson"),
        ("Tag #pump, x+y, valves++", "tag pump x y valves++"),
        ("10⁶, 106 or 10⁻³ litres of CO₂ in 1½ m²", "10⁶ 106 10⁻³ litres co2 1½ m2"),
        (
            "Salmon leave in autumn¹² or spring.³ Trout stay",
            "salmon leave autumn spring trout stay",
        ),
        ("Salmon leave in spring.3,4 Trout stay.", "salmon leave spring trout stay"),
        ("Great crossing!😊 Kind crew :D", "great crossing kind crew"),
    ],
)
def test_english_terms(text, terms):
    assert count_terms(text) == Counter(terms.split())


def test_ukrainian_inflections_share_a_stem():
    assert count_terms("насоси насосів", language="uk", stem=True) == {"насос": 2}


@pytest.mark.parametrize(
    ("spelling", "variant"),
    [
        ("café", "cafe\u0301"),
        ("don't", "don’t"),
        ("ten miles", "ten\xa0miles"),
        ("reservoir", "reser\xadvoir"),
        ("office", "oﬃce"),
    ],
)
@pytest.mark.parametrize("unit", ["line", "sentence"])
def test_spellings_of_a_word_are_one_term(spelling, variant, unit):
    terms = [textsum.bow(text, unit=unit, stopwords="none")["term"] for text in (spelling, variant)]
    assert terms[0] == terms[1] == spelling.split()


def test_tokenized_text_keeps_its_punctuation():
    assert count_terms("Spot , spot's .", tokens="whitespace") == {
        "spot": 1,
        ",": 1,
        "spot's": 1,
        ".": 1,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "file_text",
    ["Harbour\nshan't\n", "harbour, SHAN’T", '# ours\r\n\r\n Harbour | a port\r\n"shan\'t"\r\n'],
)
def test_a_stop_list_is_read_as_the_text_is(file_text, encoding, tmp_path):
    path = tmp_path / "stop.txt"
    path.write_bytes(file_text.encode(encoding))
    assert count_terms("The HARBOUR shan’t close", stopwords=path) == {"the": 1, "close": 1}


def test_extra_stop_words_add_to_the_list():
    assert count_terms("The harbour will close today", extra_stopwords="Harbour,today") == {
        "close": 1
    }
    assert count_terms("The harbour", extra_stopwords=None) == {"harbour": 1}


def test_a_missing_stop_list_names_the_file_and_the_choices():
    with pytest.raises(textsum.InputError, match=r"nope\.txt.*auto or none"):
        count_terms("The pump failed.", stopwords="nope.txt")
