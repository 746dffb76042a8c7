import io
import json
import pickle
from xml.sax.saxutils import escape

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corpus_samples import format_jsonl
from readers.readable import build_zip, read_body

import textsum
from textsum.errors import InputError

ROWS = [["stars", "Body"], [5.0, "Pumps rust."], [4.5, ""], [2.0, "Valves leak."]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
_SCHEMAS = "http://schemas.openxmlformats.org"


def format_cell(value, reference):
    if isinstance(value, str):
        return f'<c r="{reference}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{reference}"><v>{value}</v></c>'


def format_sheet(rows):
    """An empty string is a missing cell."""
    body = "".join(
        f'<row r="{number}">'
        + "".join(format_cell(v, f"{chr(65 + i)}{number}") for i, v in enumerate(row) if v != "")
        + "</row>"
        for number, row in enumerate(rows, 1)
    )
    return f"<worksheet><sheetData>{body}</sheetData></worksheet>"


def build_xlsx(**sheets):
    entries = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    kind = f"{_SCHEMAS}/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="{name}" Type="{kind}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    members = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{entries}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    return build_zip(
        members | {f"xl/worksheets/{n}.xml": format_sheet(r) for n, r in sheets.items()}
    )


def build_parquet():
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(RECORDS), buffer)
    return buffer.getvalue()


FILES = {
    "a.csv": ('stars,Body\n5,Pumps rust.\n4.5,\n\n2,"Valves leak."\n', [2, 5]),
    "a.tsv": ("stars\tBody\n5\tPumps rust.\n4.5\t\n2\tValves leak.\n", [2, 4]),
    "a.jsonl": (format_jsonl(RECORDS), [1, 3]),
    "a.json": (json.dumps(RECORDS, indent=1), [2, 10]),
    "minified.json": (json.dumps(RECORDS), [1, 3]),
    "a.xlsx": (build_xlsx(Reviews=ROWS), [2, 4]),
    "titled.xlsx": (build_xlsx(Reviews=[[], ["", "March"], *(["", *r] for r in ROWS)]), [4, 6]),
    "a.parquet": (build_parquet(), [1, 3]),
}


@pytest.mark.parametrize("is_piped", [False, True])
@pytest.mark.parametrize("name", FILES)
def test_a_record_is_a_block_with_its_line_and_other_fields(name, is_piped):
    content, lines = FILES[name]
    blocks = pickle.loads(pickle.dumps(read_body(content, "-" if is_piped else name, field="body")))
    assert [(block.text, block.anchors[0].line, dict(block.fields)) for block in blocks] == [
        ("Pumps rust.", lines[0], {"stars": "5"}),
        ("Valves leak.", lines[1], {"stars": "2"}),
    ]


@pytest.mark.parametrize("name", FILES)
def test_without_a_text_field_the_error_lists_the_fields(name):
    with pytest.raises(InputError, match=r"no field 'text', only 'stars', 'Body'; .* `field`"):
        read_body(FILES[name][0], name)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "review\nGood, cheap, loud.\nBad, dear, slow.\n"),
        ("a.json", '["Good, cheap, loud.", "Bad, dear, slow."]'),
        ("a.xlsx", build_xlsx(A=[["review"], ["Good, cheap, loud."], ["Bad, dear, slow."]])),
    ],
    ids=["csv", "json", "xlsx"],
)
def test_the_only_field_is_the_default(name, content):
    texts = [block.text for block in read_body(content, name)]
    assert texts == ["Good, cheap, loud.", "Bad, dear, slow."]


def test_every_sheet_with_the_field_is_read_and_the_others_are_named(run_cli):
    data = build_xlsx(Notes=[["About"]], May=ROWS[:2], Empty=[], June=[["body"], ["=Ropes fray."]])
    status, out, err = run_cli("batch", "--field", "Body", stdin=data)
    assert status == 0 and "skipped the sheets without a field 'Body': 'Notes'" in err
    assert out == "stars,Body,summary\n5,Pumps rust.,Pumps rust.\n,'=Ropes fray.,'=Ropes fray.\n"


@pytest.mark.parametrize(
    ("name", "content", "notice"),
    [
        ("a.csv", "id,text\n1,Hi.\n2,a,b\n3,c,d\n", "2 records, the first at line 3: 3 cells"),
        ("a.jsonl", '{"text": "Hi."}\n{"te\n', "1 record, at line 2: not valid JSON"),
        ("a.csv", "The pump was far too loud.\nHi.\n", "row 1 was read as the header"),
    ],
)
def test_a_record_is_never_dropped_in_silence(tmp_path, name, content, notice):
    (tmp_path / name).write_text(content)
    document = textsum.read(tmp_path / name)
    assert [block.text for block in document.body] == ["Hi."] and notice in document.notices[0]


def test_the_text_format_reads_records_as_prose():
    assert read_body("id,text\n1,Hi.", "a.csv", input_format="text") == "id,text\n1,Hi."


def test_a_text_file_beside_records_stays_prose(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("The body of the pump rusts.")
    (tmp_path / "b.txt").write_text(FILES["a.tsv"][0], "utf-16")
    out = run_cli("sentences", tmp_path, "--field", "body").out
    assert out == "The body of the pump rusts.\nPumps rust.\nValves leak.\n"


def test_records_are_grouped_by_a_field(run_cli):
    arguments = "summarize", "--field", "body", "--group-by", "stars"
    assert run_cli(*arguments, stdin=FILES["a.xlsx"][0]) == (
        0,
        "5\tPumps rust.\n2\tValves leak.\n",
        "",
    )


@pytest.mark.parametrize("delimiter", [",", "\t"])
def test_piped_table_without_a_text_field_is_not_prose(run_cli, delimiter):
    table = "id,review\n1,The pump leaks.\n2,The gate holds.\n".replace(",", delimiter)
    result = run_cli("summarize", stdin=table)
    assert (result.status, result.out) == (1, "")
    assert "only 'id', 'review'; name the text field with --field" in result.err


def test_short_sentence_in_place_of_a_header_gets_a_notice(run_cli):
    result = run_cli("sentences", "--input-format", "csv", stdin="Great pump.\nBad gate.\n")
    assert "row 1 was read as the header" in result.err


def test_character_references_in_a_record_are_decoded():
    [block] = read_body("text\nIt&#039;s &amp;quot;dry&quot; at R&D; see ?a&copyid;\n", "a.tsv")
    assert block.text == 'It\'s "dry" at R&D; see ?a&copyid;'


def test_line_breaks_and_emphasis_tags_in_a_record_are_replaced():
    [block] = read_body("text\nIt is <b>dry</b>.<br /><br />Use <b> for bold.\n", "a.tsv")
    assert block.text == "It is dry.\n\nUse <b> for bold."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fine view\nwarm staff\n\nGood food", ["Fine view", "warm staff", "Good food"]),
        ("We stayed with\nAnn for a week.", ["We stayed with Ann for a week."]),
        ("The pump\nfailed again.", ["The pump failed again."]),
        ('"It leaks. We call it "Drip" now."', ["It leaks.", 'We call it "Drip" now.']),
        ('"Good" is not "great"', ['"Good" is not "great"']),
        ("a nice place..staff is kind", ["a nice place..", "staff is kind"]),
        ("the food is good.we ordered soup", ["the food is good.", "we ordered soup"]),
        ("the food is good... but very slow", ["the food is good... but very slow"]),
        ("I got it on example.com for less", ["I got it on example.com for less"]),
    ],
)
def test_sentences_of_an_informal_record(tmp_path, text, expected):
    path = tmp_path / "reviews.jsonl"
    path.write_text(format_jsonl([{"text": text}, {"text": "It is the best."}]))
    sentences = list(textsum.sentences(textsum.read(path), locations=True))
    assert [sentence["text"] for sentence in sentences] == [*expected, "It is the best."]
    assert [sentence["line"] for sentence in sentences] == [1] * len(expected) + [2]
