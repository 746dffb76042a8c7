import math
from collections import Counter

import pytest
from sklearn.metrics.pairwise import cosine_similarity

import textsum


def compute_reference_ppmi(lines, window, markers=False):
    counts = Counter()
    for line in lines:
        words = ["<s>", *line.split(), "</s>"] if markers else line.split()
        for i, word in enumerate(words):
            counts.update(
                (word, other) for j, other in enumerate(words) if 0 < abs(i - j) <= window
            )
    marginals, total = Counter(word for word, _ in counts.elements()), counts.total()
    return {
        (a, b): (count, max(0, math.log2(count * total / (marginals[a] * marginals[b]))))
        for (a, b), count in counts.items()
    }


def index_by_pair(table):
    return {(r["word"], r["context"]): (r["count"], pytest.approx(r["ppmi"])) for r in table}


@pytest.mark.parametrize("window", [1, 5, 10**17])
@pytest.mark.parametrize("markers", [False, True])
def test_equals_brute_force(generate_lines, window, markers):
    lines = generate_lines(window)
    assert index_by_pair(
        textsum.ppmi(lines, window=window, markers=markers)
    ) == compute_reference_ppmi(lines, window, markers)


def test_the_command_equals_brute_force_on_a_sample(run_json, sample_directory):
    path = sample_directory / "article.txt"
    options = ["--unit", "line", "--tokens", "whitespace", "--stopwords", "none", "--markers"]
    expected = compute_reference_ppmi(path.read_text().lower().splitlines(), 5, markers=True)
    assert index_by_pair(run_json("ppmi", path, *options)) == expected


def test_top_lists_each_unordered_pair_once(generate_lines):
    lines = generate_lines(2, line_count=1500, vocabulary_size=300, max_length=20)
    entries = compute_reference_ppmi(lines, 5)
    expected = sorted(
        (v for (a, b), (count, v) in entries.items() if a <= b and count >= 3), reverse=True
    )
    table = textsum.ppmi(lines, top=40, min_count=3)
    assert table["ppmi"] == pytest.approx(expected[:40])
    assert all(entries[pair] == entry for pair, entry in index_by_pair(table).items())


def test_pairs_keep_their_order_and_an_unseen_one_is_zero(run_json):
    pairs = ["--pair", "Red", "fox", "--pair", "fox", "hen", "--pair", "yak", "red"]
    table = run_json("ppmi", *pairs, stdin="red fox\nred hen\n")
    assert [tuple(row.values()) for row in table] == [
        ("red", "fox", 1, 1),
        ("fox", "hen", 0, 0),
        ("yak", "red", 0, 0),
    ]
    assert textsum.ppmi("red fox", pair=("red", "fox"))["count"] == [1]
    assert textsum.ppmi("red fox", pair=[("yak", "the")])["count"] == [0]


def test_a_word_gets_its_contexts_strongest_first(generate_lines):
    lines = generate_lines(3)
    table = textsum.ppmi(lines, word="W2")
    assert index_by_pair(table) == {
        k: v for k, v in compute_reference_ppmi(lines, 5).items() if k[0] == "w2"
    }
    assert table["ppmi"] == sorted(table["ppmi"], reverse=True)


def test_neighbors_have_the_closest_rows_among_words_not_much_rarer(generate_lines):
    lines = generate_lines(4, line_count=80)
    matrix, frequencies = textsum.ppmi(lines), Counter(" ".join(lines).split())
    cosines = cosine_similarity(matrix.to_scipy())[matrix.row_labels.index("w3")]
    by_word = dict(zip(matrix.row_labels, cosines, strict=True))
    frequent_words = [
        word for word in by_word if word != "w3" and frequencies[word] >= frequencies["w3"] // 5
    ]
    assert len(frequent_words) < len(by_word) - 1
    table = textsum.ppmi(lines, neighbors="w3")
    assert table.columns == ["word", "neighbor", "cosine"]
    assert table["neighbor"] == sorted(frequent_words, key=by_word.get, reverse=True)[:10]
    assert table["cosine"] == pytest.approx([by_word[word] for word in table["neighbor"]])


@pytest.mark.parametrize(
    ("options", "status", "expected_message"),
    [
        (["--word", "foxx"], 1, "fox"),
        (["--neighbors", "the"], 1, "stop word"),
        (["--pair", "red-fox", "hen"], 1, "2 words"),
        (["--word", "fox", "--neighbors", "fox"], 2, "only one"),
        (["--pair", "red", "fox", "--top", "1"], 2, "--top"),
        (["--window", "0"], 2, "at least 1"),
    ],
)
def test_errors_name_the_cause(run_cli, options, status, expected_message):
    result = run_cli("ppmi", *options, stdin="the red fox")
    assert (result.status, result.out) == (status, "")
    assert expected_message in result.err


def test_too_many_pairs_are_refused():
    with pytest.raises(textsum.InputError, match="smaller `window`"):
        textsum.ppmi("fox owl " * 5000, unit="line", window=10_000)
