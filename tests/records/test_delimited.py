import csv
import io
import json
import random

import pytest
from corpus_samples import FERRY, FIRST_SENTENCES, LEAD_OPTIONS, PUMP

ROWS = [["id", "text", "note"], ["007", PUMP, "Zoë a été là,\ndéjà"], ["1e5", FERRY, "=A1"]]


def write_csv(rows=ROWS, **dialect):
    file = io.StringIO(newline="")
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def parse_csv(text, **dialect):
    return list(csv.reader(io.StringIO(text, newline=""), **dialect))


VARIANTS = {
    "clean": write_csv(),
    "bom": write_csv().encode("utf-8-sig"),
    "windows-1252": write_csv().encode("cp1252"),
    "unicode text": write_csv(delimiter="\t").encode("utf-16"),
    "semicolons": write_csv(delimiter=";"),
    "bars": write_csv(delimiter="|"),
    "sep line": "sep=;\n" + write_csv(delimiter=";"),
    "all quoted": write_csv(quoting=csv.QUOTE_ALL),
    "title": write_csv([["March tickets", "", ""], ["", "", ""], *ROWS], delimiter=";"),
    "comments": "# Exported today\n# by Ann\n\n" + write_csv(),
    "empty rows": write_csv([*ROWS[:2], [], ["", "", ""], [" "], ROWS[2], ["", "", ""]]),
    "spaced header": write_csv([["id ", " text ", "note"], *ROWS[1:]]),
    "spaces": write_csv(quoting=csv.QUOTE_ALL, delimiter="|").replace("|", ", "),
    "spare separators": write_csv([ROWS[0], *([*row, "", ""] for row in ROWS[1:])]),
    "no last line end": write_csv().rstrip(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_reads_as_spreadsheets_save(run_cli, variant):
    status, out, err = run_cli("batch", *LEAD_OPTIONS, "--format", "json", stdin=VARIANTS[variant])
    assert (status, err) == (0, "")
    assert json.loads(out) == [
        dict(zip(ROWS[0], row, strict=True)) | {"summary": FIRST_SENTENCES[row[1]]}
        for row in ROWS[1:]
    ]


@pytest.mark.parametrize("separator", ",;\t")
def test_any_cells_pass_through(run_cli, separator):
    rng = random.Random(1)

    def generate_cell():
        return "".join(rng.choices(',;\t"\r\n 0a=é', k=rng.randint(0, 6)))

    rows = [
        ["", "Text", "a", "a"],
        *([generate_cell(), FERRY, generate_cell(), generate_cell()] for _ in range(200)),
    ]
    status, out, _ = run_cli("batch", *LEAD_OPTIONS, stdin=write_csv(rows, delimiter=separator))
    summaries = ["summary"] + [FIRST_SENTENCES[FERRY]] * 200
    assert status == 0
    assert parse_csv(out, delimiter=separator) == [
        [*row, summary] for row, summary in zip(rows, summaries, strict=True)
    ]


def test_short_and_long_rows_keep_the_summary_in_its_column(run_cli):
    out = run_cli("batch", *LEAD_OPTIONS, stdin=f"id,text,tag\n1,{PUMP}\n2,{PUMP},x,,\n").out
    assert parse_csv(out)[1:] == [
        ["1", PUMP, "", FIRST_SENTENCES[PUMP]],
        ["2", PUMP, "x", FIRST_SENTENCES[PUMP]],
    ]


def test_tsv_without_quoting_stays_so_with_a_record_to_a_line(run_cli):
    rows = ['5" pipe\t"No," he said. It burst.', f"x\t{PUMP}"]
    status, out, _ = run_cli(
        "batch", "-k", "2", "--method", "lead", stdin="\n".join(["a\ttext", *rows])
    )
    assert status == 0
    assert [line.rpartition("\t")[0] for line in out.splitlines()[1:]] == rows
    assert out.endswith("\tThe pump failed on Monday. Crews fixed the pump by noon.\n")


def test_a_single_column_is_not_cut_at_its_commas(run_cli):
    out = run_cli(
        "batch", *LEAD_OPTIONS, "--format", "json", stdin="text\nPumps rust, valves leak.\n"
    ).out
    assert json.loads(out)[0]["summary"] == "Pumps rust, valves leak."


@pytest.mark.parametrize(
    ("row", "cause"),
    [("2,Pumps rust, valves leak.", "3 cells, not 2"), ('2,"Never closed', "quote")],
)
def test_a_malformed_row_is_named_by_its_line_and_costs_only_itself(run_cli, row, cause):
    table = f'Title\nid,text\n1,"Two\nlines."\n{row}\n3,{PUMP}\n4,"Quoted."\n5,\n'
    status, out, err = run_cli("batch", *LEAD_OPTIONS, stdin=table)
    assert status == 1
    assert [cells[0] for cells in parse_csv(out)] == ["id", "1", "3", "4", "5"]
    assert "line 5: " in err and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("header", ["id,kind,body", ",kind,body"])
def test_a_value_is_not_taken_for_the_header(run_cli, header):
    status, out, err = run_cli("batch", stdin=f"{header}\n1,text,{PUMP}\n2,text,{PUMP}\n")
    assert (status, out) == (1, "")
    assert "line 1" in err and "'body'" in err and "--field" in err


def test_a_cell_may_be_long(run_cli):
    out = run_cli("batch", *LEAD_OPTIONS, stdin=f"id,text\n1,{' '.join([PUMP] * 4000)}\n").out
    assert out.endswith(f",{FIRST_SENTENCES[PUMP]}\n")


@pytest.mark.parametrize(("encoding", "status"), [("utf-8", 0), ("cp1252", 1)])
def test_an_accent_far_into_the_file_is_never_misread(run_cli, encoding, status):
    table = "text,pad\n" + f"Plain.,{'x' * 1000}\n" * 300 + "Café.,x\n"
    result = run_cli("batch", stdin=table.encode(encoding))
    assert result.status == status
    assert result.out.endswith("Café.,x,Café.\n") == (status == 0)
    assert ("line 302: " in result.err and "--encoding" in result.err) == (status == 1)
    assert run_cli("batch", "--encoding", encoding, stdin=table.encode(encoding)).status == 0


def test_a_named_encoding_replaces_an_invalid_byte_with_a_notice(run_cli):
    status, out, err = run_cli("batch", "--encoding", "utf-8", stdin=b"id,text\n\xa9,Hello.\n")
    assert (status, out) == (0, "id,text,summary\n\ufffd,Hello.,Hello.\n")
    assert "standard input: replaced 1 invalid utf-8 sequence" in err


@pytest.mark.parametrize("template", ["{}\t{}", "{1}\t{0}"], ids=["text last", "text first"])
def test_quotes_in_unquoted_tsv_never_join_lines(run_cli, template):
    texts = ['"Best pump ever', "It hums.", 'The hose is 12"', "It works."]
    lines = [template.format(*row) for row in [("id", "text"), *enumerate(texts)]]
    status, out, _ = run_cli("batch", "--format", "json", stdin="\n".join(lines))
    assert status == 0 and [record["text"] for record in json.loads(out)] == texts


def test_a_single_column_is_written_back_with_commas_and_quotes(run_cli):
    texts = ["Good, cheap, loud.", '"No," she said.', "Fine; thanks."]
    status, out, _ = run_cli("batch", stdin="\n".join(["review", *texts]))
    assert (status, parse_csv(out)) == (0, [["review", "summary"], *([t, t] for t in texts)])


def test_many_stray_quotes_each_cost_one_record(run_cli):
    rows = "".join(f'{n},"Bad" row.\n{n},Good row.\n' for n in range(3000))
    status, out, err = run_cli("batch", *LEAD_OPTIONS, stdin="id,text\n" + rows)
    assert (status, out.count("\n"), err.count("\n")) == (1, 3001, 3000)


@pytest.mark.parametrize("shift", range(3))
def test_detection_survives_a_head_that_ends_inside_a_character(run_cli, shift):
    table = f"text,{'x' * (shift + 1)}\n水泵坏了。,{'工人修好了水泵' * 13000}\n"
    assert run_cli("batch", stdin=table).out.endswith(",水泵坏了。\n")


def test_a_file_gets_its_byte_order_mark_back(run_cli, tmp_path):
    run_cli("batch", "-o", tmp_path / "out.csv", stdin=VARIANTS["bom"])
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfid,text,note,summary\r\n")
