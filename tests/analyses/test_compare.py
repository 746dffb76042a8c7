import math
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity

import textsum


def compute_cosine(a, b):
    norm_product = math.hypot(*a) * math.hypot(*b)
    return sum(x * y for x, y in zip(a, b, strict=True)) / norm_product if norm_product else 0


def compute_jaccard(a, b):
    a, b = ({index for index, value in enumerate(each) if value} for each in (a, b))
    return len(a & b) / len(a | b) if a | b else 0


REFERENCE_METRICS = {"cosine": compute_cosine, "jaccard": compute_jaccard, "euclidean": math.dist}


def assert_equals_brute_force(name, inputs, vectors, **options):
    compare, sign = getattr(textsum, name), 1 if name == "euclidean" else -1
    pairs = [
        (a, b, REFERENCE_METRICS[name](x, y))
        for (a, x), (b, y) in combinations(enumerate(vectors, 1), 2)
    ]
    ranked = sorted(pairs, key=lambda pair: round(sign * pair[2], 12))
    for top, expected in [(None, pairs), *((n, ranked[:n]) for n in (1, 7, 150, 10**6))]:
        table = compare(inputs, top=top, **options)
        assert list(zip(table["a"], table["b"], strict=True)) == [pair[:2] for pair in expected]
        assert np.abs(np.array(table[name]) - [pair[2] for pair in expected]).max() < 1e-9


@pytest.mark.parametrize("name", REFERENCE_METRICS)
@pytest.mark.parametrize(("vocabulary_size", "max_length"), [(4, 3), (40, 12), (200, 3), (150, 60)])
@pytest.mark.parametrize("idf", ["none", "plain"])
def test_texts_equal_brute_force(generate_lines, name, vocabulary_size, max_length, idf):
    lines = generate_lines(name + idf, 36, vocabulary_size, max_length)
    lines[5] = lines[20] = "of the"
    term_counts = [Counter(word for word in line.split() if word[0] == "w") for line in lines]
    df = Counter(word for counts in term_counts for word in counts)
    weights = {
        word: math.log10(len(term_counts) / df[word]) if idf == "plain" else 1 for word in df
    }
    vectors = [[counts[word] * weights[word] for word in df] for counts in term_counts]
    assert_equals_brute_force(name, lines, vectors, idf=idf)


@pytest.mark.parametrize("name", REFERENCE_METRICS)
def test_signed_vectors_equal_brute_force(name):
    rng = random.Random(name)
    vectors = [[rng.choice([0, 0, 1, -1, 2.5]) for _ in range(6)] for _ in range(40)]
    vectors = list(filter(any, vectors))
    assert_equals_brute_force(name, vectors, vectors)


@pytest.mark.parametrize("name", REFERENCE_METRICS)
@pytest.mark.parametrize("seed", range(4))
def test_top_pairs_are_the_first_of_all_pairs(name, seed):
    rng = random.Random(seed)
    words = [f"w{index}" for index in range(rng.choice([60, 400]))]
    lines = [" ".join(rng.choices(words, k=rng.randint(3 + 2 * seed, 12))) for _ in range(500)]
    compare, sign = getattr(textsum, name), 1 if name == "euclidean" else -1
    table = compare(lines, tf="log", idf="smooth" if seed % 2 else "none")
    order = np.argsort(np.round(sign * np.array(table[name]), 12), kind="stable")[:20]
    expected = np.array([table["a"], table["b"], table[name]]).T[order].tolist()
    top = compare(lines, top=20, tf="log", idf="smooth" if seed % 2 else "none")
    assert [list(row.values()) for row in top] == expected


def test_a_long_list_equals_scikit_learn(generate_lines):
    lines = generate_lines(0, line_count=400)
    expected = cosine_similarity(textsum.bow(lines).to_scipy())
    assert np.abs(textsum.cosine(lines).to_scipy().toarray() - np.triu(expected, 1)).max() < 1e-9
    best = np.sort(np.triu(expected, 1), axis=None)[::-1][:900]
    assert textsum.cosine(lines, top=900)["cosine"] == pytest.approx(best.tolist(), abs=1e-9)


@pytest.mark.parametrize(
    ("name", "value"), [("cosine", "0.621059"), ("jaccard", "0.714286"), ("euclidean", "3.605551")]
)
def test_worked_example(run_cli, spot_text, name, value):
    assert (
        run_cli(name, "--stopwords", "none", stdin=spot_text).out
        == f"a\tb\t{name}\n1\t2\t{value}\n"
    )
    first, second = spot_text.splitlines()
    assert (
        run_cli(name, "--stopwords", "none", "--text", first, "--text", second).out == f"{value}\n"
    )
    assert f"{getattr(textsum, name)(first, second, stopwords='none'):.6f}" == value


@pytest.mark.parametrize(
    ("name", "a", "b", "value"),
    [
        ("cosine", "1,2,1,2,1,1,1,1,0,0", "1,2,1,1,0,0,1,1,1,1", "0.805823"),
        ("cosine", "1,2", "[2, 4]", "1.000000"),
        ("cosine", "1,0", "0 1", "0.000000"),
        ("cosine", "1,-2", "-1,2", "-1.000000"),
        ("cosine", "1e150,1e150", "1e-150,0", "0.707107"),
        ("euclidean", "0,0", "3,4", "5.000000"),
        ("euclidean", "1e9,1", "1e9,2", "1.000000"),
        ("jaccard", "0,0", "0,0", "0.000000"),
    ],
)
def test_vectors(run_cli, name, a, b, value):
    assert run_cli(name, "--vector", a, "--vector", b) == (0, f"{value}\n", "")


@pytest.mark.parametrize(
    ("vector", "cause"),
    [
        ("1,2,3", "length"),
        ("1,nan", "nan"),
        ("1,inf", "inf"),
        ("0,0", "zeros"),
        ("1,,2", "numbers"),
    ],
)
def test_bad_vectors(run_cli, vector, cause):
    status, out, err = run_cli("cosine", "--vector", "1,2", "--vector", vector)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    "arguments",
    [
        ["--vector", "1,2"],
        ["--text", "fox", "--vector", "1"],
        ["--vector", "1", "--vector", "2", "--idf", "plain"],
    ],
)
def test_bad_usage(run_cli, arguments):
    assert run_cli("cosine", *arguments).status == 2


@pytest.mark.parametrize(
    "inputs", [([1, 2], "fox"), ("fox", [1, 2]), ([1, 2],), (["a"], ["b"]), ({1: 2}, {1: 3}), ([],)]
)
def test_incomparable_inputs_raise_input_error(inputs):
    with pytest.raises(textsum.InputError):
        textsum.cosine(*inputs)


def test_python_gives_a_float_for_two_inputs():
    assert textsum.cosine([1, 2, 3], np.array([3, 2, 1])) == 10 / 14
    assert textsum.cosine("red fox", "it is") == 0
    assert textsum.cosine("", "red fox") == 0


def test_chinese_needs_no_flag(run_cli):
    a, b = "这只皮靴号码大了。那只号码合适。", "这只皮靴号码不小，那只更合适。"
    assert run_cli("cosine", "--stopwords", "none", "--text", a, "--text", b).out == "0.805823\n"


def test_two_files_print_only_the_value(run_cli, sample_directory):
    assert (
        run_cli("cosine", sample_directory / "article.txt", sample_directory / "article.txt").out
        == "1.000000\n"
    )


@pytest.mark.parametrize("options", [[], ["--top", "3"]])
def test_one_document_has_no_pairs(run_json, options):
    assert run_json("cosine", *options, stdin="red fox") == []


def test_the_pair_limit_error_suggests_top(run_cli, run_json):
    lines = "".join(f"w{number} x{number % 5000}\n" for number in range(5001))
    status, out, err = run_cli("cosine", stdin=lines)
    assert (status, out) == (1, "")
    assert "--top" in err
    assert run_json("cosine", "--top", "1", stdin=lines) == [{"a": 1, "b": 5001, "cosine": 0.5}]


def test_keywords_restrict_the_vocabulary():
    a, b = "Ferry. Ferry. Ferry. Gull. Rope.", "Crane. Crane. Crane. Ferry. Rope."
    assert textsum.cosine(a, b, keywords=1) == pytest.approx(compute_cosine([3, 0], [1, 3]))


def test_row_means_are_the_scores_of_the_textbook_summary(run_json, sample_directory):
    options = [sample_directory / "article.txt", "--unit", "line"]
    scores = [
        row["score"] for row in run_json("summarize", *options, "--method", "cosine", "--all")
    ]
    row_sums = Counter()
    for row in run_json("cosine", *options, "--idf", "plain"):
        row_sums.update({row["a"]: row["cosine"], row["b"]: row["cosine"]})
    means = [row_sums[number] / (len(scores) - 1) for number in sorted(row_sums)]
    assert scores == pytest.approx(means, abs=1e-9)
