import pickle
import re

import pytest

import textsum


def test_tdm_shows_zeros(run_json, spot_text):
    table = run_json("tf", "--layout", "tdm", "--stopwords", "none", stdin=spot_text)
    assert len(table) == 7
    assert table[-2:] == [{"term": "jane", "1": 0, "2": 2 / 8}, {"term": "to", "1": 0, "2": 1 / 8}]


def test_layouts_hold_the_same_matrix(generate_lines):
    long, tdm, dtm = (
        textsum.bow(generate_lines(1), layout=name) for name in ("long", "tdm", "dtm")
    )
    dense = long.to_scipy().toarray()
    assert [list(row.values())[1:] for row in dtm] == dense.tolist()
    assert [list(row.values())[1:] for row in tdm] == dense.T.tolist()
    assert (tdm.to_scipy().toarray() == dense.T).all()
    assert (tdm.row_labels, tdm.column_labels) == (long.column_labels, long.row_labels)


def test_column_names_are_unique(run_json):
    assert run_json("bow", "--layout", "dtm", stdin="document document") == [
        {"document": 1, "document (2)": 2}
    ]
    documents = [textsum.Document("term", "fox"), textsum.Document("term", "fox")]
    assert textsum.bow(documents, layout="tdm").columns == ["term", "term (2)", "term (3)"]


def test_a_grid_of_top_terms_has_no_false_zeros():
    table = textsum.bow(["fox fox hen owl", "hen hen fox"], top=1, layout="dtm")
    assert list(table) == [{"document": 1, "fox": 2, "hen": 1}, {"document": 2, "fox": 1, "hen": 2}]


@pytest.mark.parametrize(
    ("sample", "header"), [("spot.txt", "term 1 2"), ("article.txt", "document term count tf")]
)
def test_a_terminal_gets_tdm_where_it_fits(run_in_terminal, sample_directory, sample, header):
    screen = re.sub(
        r"\x1b\[[0-9;?]*[a-zA-Z]", "", run_in_terminal("tf", sample_directory / sample).out
    )
    assert header.split() in [line.split() for line in screen.splitlines()]
    assert "tf = count / tokens" in screen


def test_files_stay_documents_when_the_others_fail(run_cli, sample_directory, tmp_path):
    status, out, _ = run_cli(
        "bow", sample_directory / "spot.txt", tmp_path / "missing.txt", "--term", "spot"
    )
    assert (status, out.splitlines()[1:]) == (1, [f"{sample_directory / 'spot.txt'}\tspot\t4"])


def test_records_stay_documents_beside_other_files(run_json, tmp_path):
    records, note = tmp_path / "a.csv", tmp_path / "b.txt"
    records.write_text("text\nFox. Hen.\nOwl.\n")
    note.write_text("Elk.\nYak.\n")
    names = [row["document"] for row in run_json("bow", records, note)]
    assert names == [f"{records}:1", f"{records}:1", f"{records}:2", str(note), str(note)]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *[("tfidf", {"layout": layout}) for layout in ("long", "tdm", "dtm")],
        ("bow", {"top": 1}),
        ("ppmi", {"pair": ("red", "fox")}),
        ("ppmi", {"neighbors": "fox"}),
        ("jaccard", {}),
        ("euclidean", {"top": 1}),
    ],
)
def test_a_pickled_table_keeps_its_rows_matrix_and_notices(name, options):
    documents = [textsum.Document("a", "red fox", ("a: skipped",)), "red hen"]
    table = getattr(textsum, name)(documents, **options)
    copy = pickle.loads(pickle.dumps(table))
    assert list(copy) == list(table) != [] and copy.notices == ("a: skipped",)
    assert (copy.to_scipy() != table.to_scipy()).nnz == 0


def test_lines_of_several_files_are_named_by_both():
    files = [textsum.Document("a", "fox\nhen"), textsum.Document("b", "owl")]
    assert textsum.bow(files, unit="line")["document"] == ["a:1", "a:2", "b:1"]
