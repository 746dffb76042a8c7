import pickle
import unicodedata
from pathlib import Path

import pytest
import Stemmer

from textsum.errors import OptionError
from textsum.language import registry
from textsum.language.registry import ENGLISH, LANGUAGES, find_language
from textsum.language.word_lists import load_word_list, read_sections

WORDLISTS = Path(registry.__file__).with_name("wordlists")


@pytest.mark.parametrize("name", ["pt", "PT", "por", "pt-BR", "pt_BR.UTF-8", " Portuguese "])
def test_a_language_is_found_by_code_tag_or_name(name):
    assert find_language(name).code == "pt"


@pytest.mark.parametrize("name", ["klingon", "", "-"])
def test_an_unknown_language_lists_the_known_ones(name):
    with pytest.raises(OptionError, match=r"unknown language.* de el en "):
        find_language(name)


def test_no_name_stands_for_two_languages():
    for language in LANGUAGES.values():
        for name in (language.code, language.name, *language.aliases.split()):
            assert find_language(name) == language


def test_every_named_stemmer_exists():
    used = {language.stemmer for language in LANGUAGES.values()} - {None}
    assert used <= set(Stemmer.algorithms())


def test_there_is_one_file_for_each_language():
    assert {path.stem for path in WORDLISTS.iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_word_lists_are_normalized(language):
    assert 60 < len(language.stopwords) < 400
    for section in read_sections(language.code):
        words = load_word_list(language.code, section)
        assert [
            word for word in words if language.normalize_text(word) != word or word[-1] == "."
        ] == []


@pytest.mark.parametrize(
    ("code", "function_words", "topic_words"),
    [
        ("en", "the a i this is to don't", "see run fire system bill c d"),
        ("ru", "и в её ее", "война человек год"),
        ("es", "el de", "trabajo estado"),
        ("de", "der für", "recht zeit"),
        ("fr", "l d qu", "état personne"),
        ("it", "dell l", "stato"),
        ("zh", "的 地 啊", "水泵 问题"),
    ],
)
def test_stop_words_are_function_words(code, function_words, topic_words):
    assert LANGUAGES[code].stopwords >= set(function_words.split())
    assert LANGUAGES[code].stopwords.isdisjoint(topic_words.split())


@pytest.mark.parametrize(
    ("code", "spellings", "expected"),
    [
        ("en", ["Café", unicodedata.normalize("NFD", "CAFÉ"), "ca\xadfe\xad\u0301"], "café"),
        ("en", ["don’t", "DON'T", "donʼt"], "don't"),
        ("en", ["ﬁre", "ＦＩＲＥ"], "fire"),
        ("en", ["İstanbul", "ISTANBUL"], "istanbul"),
        ("de", ["Straße", "STRASSE"], "strasse"),
        ("tr", ["IRMAK", "ırmak"], "ırmak"),
        ("tr", ["İNCİ", "I\u0307NCI\u0307", "inci"], "inci"),
        ("el", ["ΛΌΓΟΣ", "λόγος"], "λόγος"),
        ("en", ["Σ", "σ"], "σ"),
        ("th", ["น้ำ"], "น้ำ"),
        ("ar", ["كِتَاب", "كتـــاب"], "كتاب"),
    ],
)
def test_spellings_have_one_normal_form(code, spellings, expected):
    assert LANGUAGES[code].normalize_text("\n".join(spellings)).split("\n") == [expected] * len(
        spellings
    )


def test_sections_are_read_from_any_directory(tmp_path):
    (tmp_path / "xx.txt").write_text("[nouns]\npump valve\n[verbs] run\n", "utf-8")
    assert load_word_list("xx", "nouns", tmp_path) == {"pump", "valve"}
    assert load_word_list("xx", "verbs", tmp_path) == {"run"}
    assert not load_word_list("xx", "other", tmp_path) | load_word_list("yy", "nouns", tmp_path)


def test_a_language_can_be_pickled():
    assert pickle.loads(pickle.dumps(ENGLISH)) in {ENGLISH}
