import random

import numpy as np
import pytest

import textsum
from textsum.pipeline import build_corpus
from textsum.summarization.methods.coverage.candidate_pruning import MAX_CANDIDATE_COUNT
from textsum.summarization.methods.coverage.model import CoverageModel, FeatureSet, load_weights
from textsum.summarization.methods.coverage.outline import Outline
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics
from textsum.summarization.sentence_matrix import SentenceMatrix
from textsum.summarization.summarizer import Summarizer


def build_features(text):
    matrix = SentenceMatrix(build_corpus(text, Summarizer.from_kwargs({}).config), [None])
    rows = np.arange(matrix.groups.item_count)
    statistics = SentenceStatistics(matrix, Outline(matrix), rows, np.array([3.0]))
    return FeatureSet(statistics, has_query=np.array([False]))


def test_every_weight_has_a_feature_of_its_name():
    features = build_features("The pump failed. Crews fixed it.")
    weights = load_weights()
    assert {*weights} == {"unigrams", "bigrams", "diversity", *features.genres}
    assert {*weights["unigrams"]} == {*features.unigram_features}
    assert {*weights["bigrams"]} == {*features.extend_bigram_features(np.ones(6))}
    assert {*weights["diversity"]} == {*features.facets}
    names = {name for genre in features.genres for name in weights[genre]}
    assert names == {*features.sentence_features}


def repeat_lines(*lines):
    return "\n".join(line.format(number) for number in range(60) for line in lines)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (repeat_lines("The pump number {} moves water.", "Crews test valve {} daily."), set()),
        (repeat_lines("She was at gate {} with him.", "He had lost his key {}."), {"story"}),
        (repeat_lines("The room {} was cold.", "The bed {} was hard."), set()),
        (repeat_lines("Ann: We test pump {}.", "Bo: Valve {} leaks."), {"speech"}),
        ("Ann: We test it.\nBo: It leaks.\nAnn: Fix it.\nBo: I will.", {"chat"}),
    ],
    ids=["prose", "story", "past tense", "meeting", "chat"],
)
def test_the_genre_is_recognized(text, expected):
    genres = build_features(text).genres
    assert {name for name in genres if genres[name].mean() > 0.5} - {
        "any",
        "structured",
    } == expected


def test_a_rare_term_has_more_keyness_than_an_equally_frequent_common_one():
    statistics = build_features("People like turbines. Turbines help people. Gulls fly.").statistics
    people, _, turbines, _, gulls, _ = statistics.keyness
    assert turbines == 1
    assert turbines > people > gulls == 0


def test_turn_frequencies_count_each_paragraph_once():
    statistics = build_features("Pumps rust. Pumps leak.\n\nPumps fail. Valves leak.").statistics
    assert statistics.turn_frequencies.tolist() == [2, 1, 2, 1, 1]


def test_brackets_close_within_their_sentence():
    tokens = build_features(
        "The pump (an old one) failed (again.\nWe saw rust) too."
    ).statistics.tokens
    assert tokens.find_bracketed_tokens().tolist() == [2, 3, 4]


@pytest.mark.parametrize(
    ("cue", "positive", "negative"),
    [
        ("depends_on_previous", "It failed twice.", "Italy failed twice."),
        ("depends_on_previous", "For example, pumps rust.", "For years, pumps rusted."),
        ("depends_on_previous", "Um, yeah, that's wrong.", "Um, yeah, pumps rust."),
        ("depends_on_previous", "In this case pumps rust.", "In this report we test pumps."),
        ("depends_on_previous", "This valve leaks.", "This manual describes valves."),
        ("states_purpose", "Today we will discuss pumps.", "Engineers discuss pumps."),
        ("states_commitment", "I'll order the valve.", "Valves will rust."),
        ("states_complaint", "The delivery was slow.", "There were no problems."),
        ("disfluency_counts", "We need a, um, valve.", "We need a valve."),
        ("disfluency_counts", "We need we need a valve.", "We need a valve, we said."),
    ],
)
def test_a_cue_matches_only_its_pattern(cue, positive, negative):
    cues = build_features(f"{positive}\n\n{negative}").cues
    assert getattr(cues, cue).astype(bool).tolist() == [True, False]


def test_a_selection_lowers_only_the_sentences_that_share_its_words():
    text = "Old pumps failed badly.\nNew pumps failed twice.\nGulls circled overhead."
    model = CoverageModel(build_features(text), load_weights())
    initial_scores = model.compute_scores()
    model.add_sentences(np.array([0]))
    assert model.compute_scores()[1] < initial_scores[1]
    assert model.compute_scores()[2] == initial_scores[2]


def test_filler_is_never_selected(sample_directory):
    turns = [
        f"Ann Lee: {line}"
        for line in (sample_directory / "article.txt").read_text().splitlines()[1:7]
    ]
    fillers = ["Bo: Yeah.", "Bo: Okay, thank you.", "Bo: Mm-hmm, right."]
    text = "\n".join(line for n, turn in enumerate(turns) for line in (fillers[n % 3], turn))
    assert textsum.summarize(text, k=len(turns) + 2).lines == turns


def test_filler_is_a_summary_if_there_is_nothing_else():
    assert str(textsum.summarize("Yeah.\nYeah.")) == "Yeah."


def test_a_near_duplicate_gives_way_to_something_new():
    text = (
        "The harbour pumps failed during the storm on Monday night.\n"
        "During the storm on Monday night, both harbour pumps failed.\n"
        "Crews restored the water supply with a borrowed generator.\n"
    )
    assert "Crews restored" in str(textsum.summarize(text, k=2))


@pytest.mark.parametrize("length", [{"k": 1}, {"k": 2}, {"k": 5}, {"words": 25}, {"words": 70}])
def test_a_dependent_sentence_comes_only_after_its_predecessor(length):
    rng = random.Random(0)
    words = [
        "pump",
        "valve",
        "storm",
        "drain",
        "alarm",
        "crew",
        "harbour",
        "cabinet",
        "flood",
        "generator",
    ]
    subjects = ["It", "However, crews", "They", "Engineers", "Storms"]
    texts = [
        " ".join(
            f"{rng.choice(subjects)} hit the {' '.join(rng.choices(words, k=6))}."
            for _ in range(30)
        )
        for _ in range(40)
    ]
    pair_count = 0
    for summary in textsum.summarize(texts, each=True, **length):
        indices = {0, *summary.get_column("index")}
        for sentence in summary.sentences:
            if sentence.text.startswith(tuple(subjects[:3])):
                assert sentence.index - 1 in indices
                pair_count += 1
    assert pair_count


def test_a_sentence_count_is_met_even_if_a_predecessor_is_filler():
    text = "The pump failed on Monday.\nOkay, thanks.\nIt was repaired on Friday."
    assert len(textsum.summarize(text, k=2).lines) == 2


def test_chinese_is_summarized_without_a_flag():
    assert "水泵" in str(textsum.summarize("水泵坏了。工人修好了水泵！天气很好。", k=1))


@pytest.fixture(scope="module")
def long_text():
    rng = random.Random(0)
    words = [f"word{number}" for number in range(5000)]
    lines = [" ".join(rng.choices(words, k=9)) for _ in range(2 * MAX_CANDIDATE_COUNT)]
    lines[-9], lines[-5] = "Walrus", "A lone narwhal swam by the old grey pier"
    return ".\n".join(lines)


def test_every_sentence_of_a_pruned_text_can_be_selected(long_text):
    assert str(textsum.summarize(long_text, words=2, explain=True)) == "Walrus."
    assert "narwhal" in str(textsum.summarize(long_text, k=1, query="narwhal"))


def test_every_sentence_of_a_pruned_text_has_a_score(long_text):
    summary = textsum.summarize(long_text, all=True)
    scores = summary.get_column("score")
    assert min(scores) > 0
    assert summary.get_column("selected")[np.argmax(scores)]


def test_a_long_summary_survives_scores_near_zero():
    rng = random.Random(0)
    lines = [" ".join(rng.choices(["we", "you", "it"], k=9)) + "." for _ in range(1000)]
    assert len(textsum.summarize("\n".join(lines), ratio=0.5, unit="line").lines) == 500
