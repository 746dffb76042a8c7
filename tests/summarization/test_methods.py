import random

import pytest
from summarization import naive

import textsum
from textsum.summarization.methods.kl import SMOOTHING

STOPWORDS = {"the", "of"}
SEEDS = range(12)


def generate_sentences(seed, count=None):
    """Distinct sentences of up to 12 words, among them some of stop words alone."""
    rng = random.Random(seed)
    words = [*sorted(STOPWORDS), *(f"w{number}" for number in range(60))]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    lengths = [rng.randint(1, 12) for _ in range(count or rng.randint(8, 40))]
    return list(dict.fromkeys(tuple(rng.choices(words, weights, k=n)) for n in lengths))


def remove_stopwords(sentences):
    return [[word for word in sentence if word not in STOPWORDS] for sentence in sentences]


def summarize(sentences, method, **options):
    text = "\n".join(map(" ".join, sentences))
    return textsum.summarize(text, method=method, unit="line", stopwords=STOPWORDS, **options)


def select_indices(sentences, method):
    return [each.index - 1 for each in summarize(sentences, method, k=5).sentences]


def compute_scores(sentences, method):
    return [each.score for each in summarize(sentences, method, all=True).sentences]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("method", "tolerance"),
    [("cosine", 1e-12), ("lexrank", 1e-8), ("textrank", 1e-8), ("lsa", 1e-8)],
)
def test_scores_equal_the_naive_definition(method, tolerance, seed):
    sentences = generate_sentences(seed)
    expected = getattr(naive, f"score_by_{method}")(remove_stopwords(sentences))
    assert compute_scores(sentences, method) == pytest.approx(expected, abs=tolerance)


def test_lsa_of_a_long_text_equals_the_whole_decomposition():
    sentences = generate_sentences(0, count=400)
    assert compute_scores(sentences, "lsa") == pytest.approx(
        naive.score_by_lsa(remove_stopwords(sentences)), abs=1e-7
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_luhn_scores_the_best_cluster(seed):
    sentences = generate_sentences(seed)
    assert compute_scores(sentences, "luhn") == pytest.approx(
        naive.score_by_luhn(sentences, STOPWORDS)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_sumbasic_and_kl_select_as_the_naive_loops_do(seed):
    sentences = generate_sentences(seed)
    assert select_indices(sentences, "sumbasic") == sorted(
        naive.select_by_sumbasic(remove_stopwords(sentences), 5)
    )
    assert select_indices(sentences, "kl") == sorted(
        naive.select_by_kl(remove_stopwords(sentences), 5, SMOOTHING)
    )


def test_lead_skips_the_title_and_lets_files_take_turns():
    texts = ["Pump news\nOne came.\nTwo came.\nThree came.", "Four left.\nFive left."]
    summary = textsum.summarize(texts, method="lead", k=3)
    assert str(summary) == "One came.\nTwo came.\nFour left."


def test_cosine_scores_are_the_row_means_of_the_cosine_command(sample_directory):
    text = (sample_directory / "article.txt").read_text()
    listed = textsum.summarize(text, method="cosine", all=True).sentences
    sums = [0.0] * len(listed)
    for row in textsum.cosine(text, idf="plain"):
        sums[row["a"] - 1] += row["cosine"]
        sums[row["b"] - 1] += row["cosine"]
    means = [total / (len(listed) - 1) for total in sums]
    assert [each.score for each in listed] == pytest.approx(means, abs=1e-12)
