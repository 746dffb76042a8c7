import math
import pickle
import re

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

import textsum


def index_scores_by_line(table):
    return dict(zip(table["index"], table["score"], strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_bm25_equals_brute_force(generate_lines, seed):
    lines, query = generate_lines(seed), ["w0", "w5", "w5", "w9"]
    documents = [line.split() for line in lines]
    mean_length = sum(map(len, documents)) / len(documents)
    expected = {}
    for index, words in enumerate(documents, 1):
        for term in filter(words.__contains__, query):
            df, count = sum(term in each for each in documents), words.count(term)
            idf = math.log(1 + (len(documents) - df + 0.5) / (df + 0.5))
            length_norm = 1.5 * (0.25 + 0.75 * len(words) / mean_length)
            expected[index] = expected.get(index, 0) + idf * count / (count + length_norm)
    table = textsum.search(" ".join(query), "\n".join(lines), unit="line")
    assert index_scores_by_line(table) == pytest.approx(expected, abs=1e-9)
    assert table["index"] == sorted(expected, key=lambda index: -round(expected[index], 12))


def test_tfidf_equals_scikit_learn(generate_lines):
    lines, query = generate_lines(5), "w1 w4 w4 walrus"
    vectorizer = TfidfVectorizer()
    scores = (vectorizer.fit_transform(lines) @ vectorizer.transform([query]).T).toarray()[:, 0]
    expected = {index: score for index, score in enumerate(scores, 1) if score}
    table = textsum.search(query, "\n".join(lines), rank="tfidf", unit="line")
    assert index_scores_by_line(table) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("rank", ["bm25", "tfidf"])
@pytest.mark.parametrize(
    ("query", "text", "expected_indices"),
    [
        ("rust-proof", "The deck is rust-proof\nThe hull is old", [1]),
        ("walrus tern", "grey gull\nblack tern", [2]),
        ("walrus", "grey gull\nblack tern", []),
        ("red", "red fox\nred hen", [1, 2]),
        ("red", "red", [1]),
        ("of the", "of the fox\nhen", []),
        ("fox", "of the\nand so", []),
        ("FERRIES", "The tide fell. The ferry left.", [2]),
        ("水泵", "天气很好。工人修好了水泵！", [2]),
        ('"水泵"', "天气很好。工人修好了抽水泵！水很凉，泵很旧。", [2]),
        ('"state of the art"', "A state of the art pump\nThe state of art\nArt of the state", [1]),
        ('"to be"', "It has to be\nBe nice to me", [1]),
        ('"red fox" den', "red fox\nred den\nred fox den", [3, 1]),
        ('"red fox"', "It is red\nfox den", []),
        ('"standby pumps"', "The standby pump failed\nPumps are on standby", [1]),
        ('5" pipe', "pipe dream\nold hose", [1]),
        ('5" pipe or 6" hose', "pipe dream\nold hose\nred fox", [1, 2]),
        ('"" fox', "red fox\nhen", [1]),
        ("50", "It costs 3.50 now\nIt costs 50", [2]),
    ],
)
def test_matches(rank, query, text, expected_indices):
    table = textsum.search(query, text, rank=rank)
    assert table["index"] == expected_indices
    assert all(score > 0 for score in table["score"])
    assert bool(table.notices) == (not expected_indices)


@pytest.mark.parametrize("quotes", ['""', "“”", "„“", "«»"])
def test_a_phrase_is_contiguous_and_ordered(quotes):
    text = "Tidal power is cheap. The power is tidal. Tidal and solar power differ."
    assert textsum.search(quotes[0] + "tidal power" + quotes[1], text)["index"] == [1]


def test_a_file_must_contain_every_phrase():
    files = ["Fine sand. Sea wall. A dry dock.", "Sea wall. The dock is dry.", "Dry sea. Wall."]
    table = textsum.search('"sea wall" "dry dock"', files, unit="file")
    assert (table["source"], table["text"]) == (["1"], ["Sea wall."])


@pytest.mark.parametrize(
    ("suffix", "template"),
    [
        ("md", "Run this first.\n\n```\nimport db\n{}\n```\n"),
        ("html", "<p>Run this first.</p><pre>import db\n{}</pre>"),
    ],
)
@pytest.mark.parametrize(
    "code", ["createdb shop", "foo.createdb(x)", "run_createdb()", "db.createDb.run()"]
)
def test_code_is_searched_and_not_counted(run_json, tmp_path, suffix, template, code):
    path = tmp_path / f"setup.{suffix}"
    path.write_text(template.format(code))
    assert [row["text"] for row in run_json("search", "createdb", path)] == [code]
    assert {row["term"] for row in run_json("bow", path)} == {"run", "first"}


def test_a_hit_in_code_has_its_location(run_json, tmp_path):
    (tmp_path / "a.md").write_text("# Setup\n\nRun this.\n\n```\ncd shop\ncreatedb shop\n```\n")
    (hit,) = run_json("search", "createdb", tmp_path, "--locations")
    assert (hit["line"], hit["section"]) == (7, "Setup")


def test_no_match_is_a_notice(run_cli):
    status, _, err = run_cli("search", "walrus", stdin="grey gull")
    assert (status, err) == (0, "textsum: nothing matches the query\n")


def test_a_result_pickles_without_the_corpus(generate_lines):
    table = textsum.search("w3", generate_lines(0, line_count=2000), top=2)
    data = pickle.dumps(table)
    assert len(data) < 2000 and list(pickle.loads(data)) == list(table)


def test_columns_and_top(run_cli, sample_directory):
    header, hit = run_cli(
        "search", "salmon", sample_directory / "article.txt", "--top", "1"
    ).out.splitlines()
    assert header == "rank\tscore\tsource\tindex\ttext"
    assert "salmon" in hit


def test_a_file_is_shown_by_its_best_sentence(run_json, sample_directory):
    hits = run_json("search", "diesel station", sample_directory, "--unit", "file")
    assert hits[0]["source"].endswith("report.txt")
    assert hits[0]["text"].startswith("Its diesel generator")
    assert len({row["source"] for row in hits}) == len(hits) > 1


def test_a_query_of_stop_words_says_how_to_search_for_them():
    assert "`stopwords='none'`" in textsum.search("to be", "To be a fox").notices[0]
    assert len(textsum.search("to be", "To be a fox", stopwords="none")) == 1


def test_a_blank_query_is_bad_usage(run_cli):
    assert run_cli("search", " ", stdin="fox").status == 2


def test_a_terminal_marks_the_matches(run_in_terminal, sample_directory):
    screen = run_in_terminal("search", "pumps", sample_directory / "report.txt").out
    assert set(re.findall(r"\x1b\[1;33m(\w+)", screen)) == {"pump", "pumps", "pumping"}
