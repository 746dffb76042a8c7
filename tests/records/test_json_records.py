import gzip
import json

import pytest
from corpus_samples import (
    FERRY,
    FIRST_SENTENCES,
    LEAD_OPTIONS,
    PUMP,
    build_jsonl_corpus,
    format_jsonl,
    parse_jsonl,
)


def test_other_fields_keep_their_spelling(run_cli):
    start = '{"n":123456789012345678901234567890.10,"e":1E400, "zip": "007", "x": NaN, '
    start += f'"a": {{"b": [-0.0, null]}}, "half": "\\ud83d", "é": "\\u00e9", "text": "{PUMP}"'
    result = run_cli("batch", *LEAD_OPTIONS, stdin=start + "}\n")
    assert result == (0, f'{start}, "summary": "{FIRST_SENTENCES[PUMP]}"}}\n', "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_any_way_of_saving_reads_the_same(run_cli, encoding, line_end):
    clean = '{"text": "Le café ferme.\u2028Il pleut."}\n' + build_jsonl_corpus([PUMP])
    data = clean.replace("\n", line_end).encode(encoding)
    assert run_cli("batch", stdin=data) == (0, run_cli("batch", stdin=clean).out, "")


def test_gzip_is_known_by_its_bytes_even_in_several_parts(run_cli):
    parts = build_jsonl_corpus([PUMP]), build_jsonl_corpus([FERRY])
    compressed = b"".join(gzip.compress(part.encode()) for part in parts)
    assert run_cli("batch", stdin=compressed) == (0, run_cli("batch", stdin="".join(parts)).out, "")


@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut sh', "not valid JSON"),
        (b"nonsense", "not valid JSON"),
        (b'[{"text": "A list."}]', "not a JSON object"),
        (b'{"text": "Caf\xe9."}', "--encoding"),
        (b'{"a": ' + b"[" * 100_000, "too deep"),
    ],
    ids=["cut", "words", "list", "bytes", "deep"],
)
def test_a_malformed_line_is_named_and_costs_only_itself(run_cli, line, cause, index):
    lines = build_jsonl_corpus([PUMP, FERRY]).encode().splitlines()
    lines.insert(index, line)
    status, out, err = run_cli("batch", *LEAD_OPTIONS, stdin=b"\n" + b"\n".join(lines))
    assert status == 1
    assert [record["summary"] for record in parse_jsonl(out)] == [
        FIRST_SENTENCES[PUMP],
        FIRST_SENTENCES[FERRY],
    ]
    assert f"line {index + 2}: " in err and cause in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({}, "no field 'text'"),
        ({"body": PUMP}, "no field 'text', only 'body'"),
        ({"text": 12}, "not text"),
        ({"text": [PUMP]}, "not text"),
    ],
)
def test_a_record_without_text_is_kept_with_a_null_summary(run_cli, record, cause):
    status, out, err = run_cli("batch", *LEAD_OPTIONS, stdin=format_jsonl([record, {"text": PUMP}]))
    assert status == 1 and "line 1: " in err and cause in err
    assert parse_jsonl(out) == [
        record | {"summary": None},
        {"text": PUMP, "summary": FIRST_SENTENCES[PUMP]},
    ]


@pytest.mark.parametrize("blank", [None, "", " \n"])
def test_a_blank_text_gets_an_empty_summary(run_cli, blank):
    status, out, err = run_cli("batch", stdin=format_jsonl([{"text": blank}]))
    assert (status, parse_jsonl(out), err) == (0, [{"text": blank, "summary": ""}], "")


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_an_array_stays_an_array(run_cli, indent):
    records = [{"id": [1], "text": PUMP}, {"id": None, "text": FERRY}]
    status, out, _ = run_cli("batch", *LEAD_OPTIONS, stdin=json.dumps(records, indent=indent))
    assert status == 0
    assert json.loads(out) == [
        record | {"summary": FIRST_SENTENCES[record["text"]]} for record in records
    ]


@pytest.mark.parametrize("ending", ["", ",", ' {"text": "B."}]', "] 1"])
def test_a_malformed_array_is_refused_with_its_line(run_cli, ending):
    status, _, err = run_cli("batch", stdin='[\n{"text": "A."}' + ending)
    assert status == 1 and "line 2: not valid JSON" in err


@pytest.mark.parametrize("indent", [None, 2])
def test_other_json_is_refused_with_a_conversion_command(run_cli, indent):
    status, out, err = run_cli("batch", stdin=json.dumps({"data": [{"text": PUMP}]}, indent=indent))
    assert (status, out) == (1, "") and "jq -c" in err
