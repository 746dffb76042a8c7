import math
import pickle
from typing import get_args

import pytest

import textsum
from textsum.options import MethodName
from textsum.summarization.methods import METHODS

every_method = pytest.mark.parametrize("method", METHODS)


@pytest.fixture
def article(sample_directory):
    return (sample_directory / "article.txt").read_text()


@pytest.fixture
def report(sample_directory):
    return (sample_directory / "report.txt").read_text()


def get_texts(summary):
    return [sentence.text for sentence in summary.sentences]


def test_the_table_of_methods_matches_their_type():
    assert tuple(METHODS) == get_args(MethodName)


@every_method
def test_a_short_text_is_its_own_summary(method):
    assert str(textsum.summarize("The pump failed.", method=method)) == "The pump failed."


@every_method
@pytest.mark.parametrize("text", ["It is what it is. So it was.", "...\n!!!", "It is.\n" * 300])
def test_a_text_without_terms_has_finite_scores(method, text):
    summary = textsum.summarize(text, k=1, method=method, all=True)
    assert summary.statistics.selected_sentences == 1
    assert all(math.isfinite(sentence.score) for sentence in summary.sentences)


@every_method
def test_a_repeated_sentence_is_selected_once(method):
    text = "The pump failed. The pump failed! Crews fixed the pump. THE PUMP FAILED."
    summary = textsum.summarize(text, k=4, method=method)
    assert sorted(each.lower()[:-1] for each in get_texts(summary)) == [
        "crews fixed the pump",
        "the pump failed",
    ]


@every_method
def test_a_title_is_selected_only_if_there_is_nothing_else(method):
    summary = textsum.summarize("Pump failure\nThe pump failed.\nCrews came.", method=method)
    assert [(each.index, each.text) for each in summary.sentences] == [
        (2, "The pump failed."),
        (3, "Crews came."),
    ]
    only_title = textsum.read(__file__)._replace(body=[textsum.document.Block("Pump failure", 1)])
    assert str(textsum.summarize(only_title, method=method)) == "Pump failure"


def test_words_are_segmented_only_in_scripts_without_spaces():
    summary = textsum.summarize("A well-known, rust-proof pump held. 水泵坏了。", all=True)
    assert summary.statistics.total_words == 5 + 3


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_any_space_separates_words(space):
    text = space.join("abcd") + " pumps rust\nPumps rust."
    assert str(textsum.summarize(text, words=4, unit="line")) == "Pumps rust."


@pytest.mark.parametrize(("ratio", "count"), [(0.01, 1), (0.25, 3), (0.5, 5), (1, 10)])
def test_a_ratio_rounds_to_at_least_one_sentence(ratio, count):
    text = "\n".join(f"Pump {number} failed." for number in range(10))
    assert len(textsum.summarize(text, ratio=ratio).sentences) == count


@every_method
def test_a_long_summary_has_its_full_length(method):
    text = "\n".join(f"Pump {number % 170} of bay {number % 17} failed." for number in range(900))
    assert len(set(get_texts(textsum.summarize(text, k=150, method=method)))) == 150


@every_method
def test_each_text_is_summarized_as_if_alone(method, article, report):
    inputs = [article, "水泵坏了。工人修好了水泵！天气很好。", report, "It is.", article.upper()]
    summaries = textsum.summarize(inputs, each=True, all=True, method=method, k=2)
    for text, summary in zip(inputs, summaries, strict=True):
        alone = textsum.summarize(text, all=True, method=method, k=2)
        assert summary.lines == alone.lines
        assert summary.get_column("score") == pytest.approx(alone.get_column("score"), abs=1e-9)


@pytest.mark.parametrize("method", [name for name in METHODS if name != "lead"])
def test_the_users_stop_words_earn_nothing(method):
    text = "Acme acme acme.\nAcme acme.\nAcme pumps failed today.\nCrews fixed pumps.\nIt fell."
    listed = textsum.summarize(text, k=1, method=method, extra_stopwords="ACME", all=True).sentences
    assert listed[0].score == listed[1].score < max(sentence.score for sentence in listed)


def test_a_joint_summary_names_its_sources_and_repeats_nothing(sample_directory):
    documents = [textsum.read(sample_directory / name) for name in ("article.txt", "report.txt")]
    summary = textsum.summarize([*documents, documents[0]], k=8)
    assert len(set(get_texts(summary))) == 8
    assert {sentence.source for sentence in summary.sentences} == {d.source for d in documents}
    for sentence in summary.sentences:
        whole = textsum.sentences(textsum.read(sentence.source))["text"]
        assert whole[sentence.index - 1] == sentence.text


def test_ranks_follow_scores_and_ties_go_to_the_earlier_sentence(article):
    best_first = textsum.summarize(article, k=5, order="score", method="cosine").sentences
    assert [each.rank for each in best_first] == [1, 2, 3, 4, 5]
    assert best_first == sorted(best_first, key=lambda each: -each.score)
    assert (
        str(textsum.summarize("Red fox.\nBlue hen.\nGrey gull.", k=1, method="cosine"))
        == "Red fox."
    )


@every_method
def test_explanations_name_each_term_once_and_as_written(method, article):
    listed = textsum.summarize(article, method=method, explain=True).sentences
    new_terms = [term for sentence in listed for term in sentence.terms]
    assert len(new_terms) == len({term.lower() for term in new_terms}) > 0
    assert all(each.why and term in each.text for each in listed for term in each.terms)


def test_a_summary_survives_pickling(article):
    summary = textsum.summarize(article, explain=True)
    assert pickle.loads(pickle.dumps(summary)).sentences == summary.sentences


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "at least 1"),
        ({"k": 2.5}, "an integer"),
        ({"k": 2, "words": 9}, "`k` and `words`"),
        ({"ratio": 1.5}, "at most 1"),
        ({"ratio": math.nan}, "at most 1"),
        ({"method": "magic"}, "choose from coverage"),
        ({"method": "lead", "query": "pump"}, "use `method='coverage'`"),
        ({"tf": "log"}, "use `method='cosine'`"),
        ({"query": " "}, "a word in it"),
        ({"max_tokens": 9}, "`max_tokens` needs `tokenizer`"),
        ({"tokenizer": len}, "only counts tokens for `max_tokens`"),
        ({"max_tokens": 9, "tokenizer": str.split}, "must return an integer, not list"),
        ({"max_tokens": 9, "tokenizer": 7}, "must be the path of a tokenizer.json"),
        ({"sentences": 3}, "unknown option"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(textsum.OptionError, match=message):
        textsum.summarize("The pump failed.", **options)


@pytest.mark.parametrize("source", ["", " \n", [], None, b"The pump failed."])
def test_what_is_no_text_is_an_input_error(source):
    with pytest.raises(textsum.InputError):
        textsum.summarize(source)
