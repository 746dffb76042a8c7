import json
from typing import get_args

import pytest
from corpus_samples import FIRST_SENTENCES, LEAD_OPTIONS, PUMP, format_jsonl

from textsum.options import MethodName

RECORD = {"text": PUMP, "references": [FIRST_SENTENCES[PUMP]]}


def test_prints_a_row_for_each_method(run_cli):
    status, out, err = run_cli(
        "evaluate", *LEAD_OPTIONS, "--method", "luhn", stdin=format_jsonl([RECORD] * 2)
    )
    header, lead, luhn = (line.split("\t") for line in out.splitlines())
    assert (status, err) == (0, "")
    assert header == ["method", "documents", "rouge1", "rouge2", "rougeL"]
    assert lead == ["lead", "2", *["100.000000"] * 3] and luhn[:2] == ["luhn", "2"]


def test_scores_every_method_by_default_and_reads_csv(run_cli):
    table = f"body;references;k\n{PUMP};{PUMP};\n"
    rows = json.loads(run_cli("evaluate", "--field", "body", "--format", "json", stdin=table).out)
    assert [row["method"] for row in rows] == list(get_args(MethodName))
    assert rows[-1]["rouge1"] == 100


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        (json.dumps({"text": PUMP}), "no field 'references'"),
        (json.dumps({"references": "x"}), "no field 'text'"),
        (json.dumps(RECORD | {"text": " "}), "is empty"),
        *(
            (json.dumps(RECORD | {"references": bad}), "'references' must")
            for bad in ([], None, [""], ["x", 3], {"a": "x"})
        ),
        *((json.dumps(RECORD | {"k": bad}), "'k' must") for bad in (0, 1.5, "two", True, [1])),
    ],
)
def test_a_malformed_record_names_its_line_and_gives_no_scores(run_cli, line, cause):
    status, out, err = run_cli(
        "evaluate", *LEAD_OPTIONS, stdin=format_jsonl([RECORD]) + "\n" + line
    )
    assert (status, out) == (1, "")
    assert "line 3: " in err and cause in err
