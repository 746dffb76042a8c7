import math
from collections import Counter

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

import textsum

NO_STOPWORDS = {"stopwords": "none"}


def index_by_term(table, column, document=None):
    return {r["term"]: r[column] for r in table if document in (None, r.get("document"))}


def test_worked_example_of_bow(run_json, spot_text):
    counts = run_json("bow", "--stopwords", "none", stdin=spot_text)
    assert list(counts[0]) == ["document", "term", "count"]
    assert index_by_term(counts, "count", 1) == {"this": 1, "is": 1, "spot": 3, "see": 1, "run": 3}
    ones = dict.fromkeys(["this", "is", "see", "spot", "run", "to"], 1)
    assert index_by_term(counts, "count", 2) == {"jane": 2, **ones}
    assert list(index_by_term(run_json("bow", stdin=spot_text), "count")) == [
        "spot",
        "see",
        "run",
        "jane",
    ]


def test_worked_example_of_tf(run_json, spot_text):
    table = run_json("tf", "--stopwords", "none", stdin=spot_text)
    assert list(table[0]) == ["document", "term", "count", "tf"]
    first = index_by_term(table, "tf", 1)
    assert (first["spot"], first["this"], index_by_term(table, "tf", 2)["jane"]) == (
        3 / 9,
        1 / 9,
        2 / 8,
    )
    table = run_json("tf", "--stopwords", "none", "--tf", "distinct", stdin=spot_text)
    assert list(index_by_term(table, "tf", 1).values()) == [0.2, 0.2, 0.6, 0.2, 0.6]
    assert list(index_by_term(table, "tf", 2).values()) == [1 / 7] * 5 + [2 / 7, 1 / 7]


def test_worked_example_of_idf(run_cli, spot_text):
    lines = run_cli("idf", "--stopwords", "none", stdin=spot_text).out.splitlines()
    shared = [f"{term}\t2\t0.000000" for term in ("this", "is", "spot", "see", "run")]
    assert lines == ["term\tdf\tidf", *shared, "jane\t1\t0.301030", "to\t1\t0.301030"]


def test_small_collections():
    idf = index_by_term(textsum.idf(["fox hen", "fox", "owl", "elk"]), "idf")
    assert (round(idf["fox"], 3), round(idf["hen"], 3)) == (0.301, 0.602)
    term_counts = textsum.bow(["The bus is late", "Late is the bus"], **NO_STOPWORDS)
    assert index_by_term(term_counts, "count", 1) == index_by_term(term_counts, "count", 2)
    tf = textsum.tf("the bus is late and the train is late too", **NO_STOPWORDS)
    assert index_by_term(tf, "tf")["late"] == 0.2


TF_FORMULAS = {
    "count": lambda count, counts: count,
    "tokens": lambda count, counts: count / counts.total(),
    "distinct": lambda count, counts: count / len(counts),
    "log": lambda count, counts: 1 + math.log(count),
    "binary": lambda count, counts: 1,
}
IDF_FORMULAS = {
    "plain": lambda n, df: math.log10(n / df),
    "shifted": lambda n, df: math.log(n / (1 + df)),
    "smooth": lambda n, df: math.log((1 + n) / (1 + df)) + 1,
    "none": lambda n, df: 1,
}


@pytest.mark.parametrize("tf", TF_FORMULAS)
@pytest.mark.parametrize("idf", IDF_FORMULAS)
def test_every_formula_equals_brute_force(generate_lines, tf, idf):
    lines = generate_lines(tf + idf)
    term_counts = [Counter(line.split()) for line in lines]
    table = textsum.tfidf(lines, tf=tf, idf=idf)
    assert len(table) == sum(map(len, term_counts))
    for row in table:
        counts, term = term_counts[row["document"] - 1], row["term"]
        a, b = (
            TF_FORMULAS[tf](counts[term], counts),
            IDF_FORMULAS[idf](len(term_counts), sum(term in each for each in term_counts)),
        )
        assert (row["tf"], row["idf"], row["tfidf"]) == pytest.approx((a, b, a * b), abs=1e-12)


def test_base_changes_the_logarithm(run_json):
    assert run_json("idf", "--base", "2", "--term", "hen", stdin="fox hen\nfox\n")[0]["idf"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_equals_scikit_learn(run_json, generate_lines, seed):
    lines = generate_lines(seed, line_count=60)
    vectorizer = TfidfVectorizer()
    expected = vectorizer.fit_transform(lines).toarray()
    options = ["--tf", "count", "--idf", "smooth", "--norm", "l2", "--unit", "line"]
    actual = np.zeros_like(expected)
    for row in run_json("tfidf", *options, stdin="\n".join(lines)):
        actual[row["document"] - 1, vectorizer.vocabulary_[row["term"]]] = row["tfidf"]
    assert np.abs(actual - expected).max() < 1e-9

    table = textsum.tfidf(lines, tf="count", idf="smooth", norm="l2", layout="dtm")
    columns = [vectorizer.vocabulary_[term] for term in table.column_labels]
    assert np.abs(table.to_scipy().toarray() - expected[:, columns]).max() < 1e-9


def test_one_document_has_defined_weights():
    assert textsum.tfidf("red fox", norm="l2")["tfidf"] == [0, 0]
    assert textsum.tfidf("red fox", idf="smooth")["tfidf"] == [0.5, 0.5]


@pytest.mark.parametrize("command", ["bow", "tf", "idf", "tfidf", "ppmi", "keywords"])
@pytest.mark.parametrize("options", [[], ["--top", "2"]])
def test_no_terms_give_no_rows(run_json, command, options):
    assert run_json(command, *options, stdin="It is what it is.\nSo it was.\n") == []


@pytest.mark.parametrize("unit", ["auto", "file"])
def test_background_supplies_the_document_frequencies(run_json, tmp_path, unit):
    (tmp_path / "old.txt").write_text("fox hen\nfox owl\nfox\nelk\n")
    options = ["tfidf", "--background", tmp_path / "old.txt", "--unit", unit]
    plain = index_by_term(run_json(*options, stdin="fox yak"), "idf")
    assert plain == pytest.approx({"fox": math.log10(4 / 3), "yak": math.log10(4)})
    smooth = index_by_term(run_json(*options, "--idf", "smooth", stdin="fox yak"), "idf")
    assert smooth["yak"] == pytest.approx(math.log(5) + 1)


def test_top_counts_per_document_and_ties_go_to_the_earlier_term(spot_text):
    table = textsum.bow(spot_text, top=2, **NO_STOPWORDS)
    assert table["term"] == ["spot", "run", "jane", "this"]
    assert table.ranked_by == "count"
    assert textsum.idf(spot_text, top=3, **NO_STOPWORDS)["term"] == ["jane", "to", "this"]


def test_a_term_is_analyzed_like_the_text(spot_text):
    assert textsum.tf(spot_text, term=["JANE", "Run"])["term"] == ["run", "run", "jane"]
    assert textsum.tf(spot_text, term="jane", **NO_STOPWORDS)["tf"] == [2 / 8]
    assert textsum.bow("Ferries left", term="ferry", stem=True)["term"] == ["ferri"]
    assert textsum.idf(spot_text, term="<s>", markers=True)["df"] == [2]


@pytest.mark.parametrize(
    ("term", "expected_message"),
    [("spots", "spot"), ("zebra", "spot, run"), ("this", "--stopwords none")],
)
def test_an_unknown_term_gets_suggestions(run_cli, spot_text, term, expected_message):
    status, out, err = run_cli("tf", "--term", term, stdin=spot_text)
    assert (status, out) == (1, "")
    assert expected_message in err


@pytest.mark.parametrize(
    "options", [{"tf": "raw"}, {"norm": "l1"}, {"layout": "wide"}, {"top": 0}, {"topp": 1}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(textsum.OptionError, match=r"choose from|at least 1"):
        textsum.tfidf("red fox", **options)


def test_markers_surround_each_document():
    assert textsum.bow(["fox", "hen"], markers=True)["term"] == [
        *["<s>", "fox", "</s>"],
        *["<s>", "</s>", "hen"],
    ]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Vitamin C and vitamin D", "en", {"vitamin": 2, "c": 1, "d": 1}),
        ("IRMAK ırmak İNCİ inci", "tr", {"ırmak": 2, "inci": 2}),
        ("The fire system bill", "en", {"fire": 1, "system": 1, "bill": 1}),
        ("война", "ru", {"война": 1}),
        ("trabajo", "es", {"trabajo": 1}),
        ("Recht", "de", {"recht": 1}),
        ("état", "fr", {"état": 1}),
        (
            "café cafe\u0301 o’clock\xa0o'clock ﬁn f\xadin",
            "en",
            {"café": 2, "o'clock": 2, "fin": 2},
        ),
        (
            "The reser-\nvoir is full. The reservoir is old.",
            "en",
            {"reservoir": 2, "full": 1, "old": 1},
        ),
    ],
)
def test_tokenization_edge_cases(run_json, text, language, expected):
    assert (
        index_by_term(
            run_json("bow", "--language", language, "--unit", "file", stdin=text), "count"
        )
        == expected
    )


def test_a_users_stop_list_is_analyzed_like_the_text(run_json, tmp_path):
    (tmp_path / "stop.txt").write_text("Harbour\nshan't\n")
    counts = run_json("bow", "--stopwords", tmp_path / "stop.txt", stdin="The HARBOUR shan’t close")
    assert list(index_by_term(counts, "count")) == ["the", "close"]
