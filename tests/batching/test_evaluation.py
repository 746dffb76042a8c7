import pytest
from corpus_samples import FIRST_SENTENCES, PUMP, generate_texts
from rouge_score_rs import RougeScorer

import textsum


def evaluate_lead(*records, **options):
    (row,) = textsum.evaluate(records, method="lead", **options)
    return row


def test_f1_is_the_mean_over_references_and_then_over_documents():
    # Stemmed, "pump fail" holds 2 of the 4 words and 1 of the 3 bigrams.
    two = {"text": "Pumps failed.", "references": ["The pump fails often", "Nothing alike"]}
    one = {"text": "Valves leak.", "references": "Valves leak."}
    assert evaluate_lead(two, one, lengths=True) == pytest.approx(
        {
            "method": "lead",
            "documents": 2,
            "rouge1": (200 / 3 / 2 + 100) / 2,
            "rouge2": (50 / 2 + 100) / 2,
            "rougeL": (200 / 3 / 2 + 100) / 2,
            "words": 2,
        }
    )


@pytest.mark.parametrize("text", ["水泵坏了。", "Насос сломался вчера.", "पंप कल टूट गया।"])
def test_any_script_is_scored(text):
    assert evaluate_lead({"text": text, "references": [text]})["rouge2"] == 100


@pytest.mark.parametrize("cell", ['["Pumps fail.", "No"]', "['Pumps fail.', 'No']"])
def test_a_list_written_into_a_cell_is_a_list(cell):
    assert evaluate_lead({"text": "Pumps fail.", "references": cell})["rouge1"] == 50


def test_only_english_is_stemmed():
    record = {"text": "Pumps.", "references": ["pump"]}
    assert (
        evaluate_lead(record)["rouge1"]
        == evaluate_lead(record | {"lang": "en-GB"})["rouge1"]
        == 100
    )
    assert (
        evaluate_lead(record | {"lang": "tlh"})["rouge1"]
        == evaluate_lead(record, language="de")["rouge1"]
        == 0
    )


def test_a_record_has_its_own_k_unless_one_is_given():
    short, whole = (
        {"text": PUMP, "references": FIRST_SENTENCES[PUMP], "k": 1},
        {"text": PUMP, "references": PUMP},
    )
    assert evaluate_lead(short, whole, short)["rouge1"] == 100
    assert evaluate_lead(short, k=3, lengths=True)["words"] == len(PUMP.split())


def test_agrees_with_a_plain_loop_for_any_jobs(monkeypatch):
    monkeypatch.setattr("textsum.parallel.workers.CHUNK_SIZE", 5000)
    pairs = zip(generate_texts(20), generate_texts(20, seed=1), strict=True)
    records = [{"text": a, "references": [b], "k": n % 2 + 1} for n, (a, b) in enumerate(pairs)]
    scorer = RougeScorer(["rouge2"], use_stemmer=True)
    methods, expected = ["cosine", "luhn"], []
    for method in methods:
        summaries = [str(textsum.summarize(r["text"], k=r["k"], method=method)) for r in records]
        scores = map(scorer.score, [r["references"][0] for r in records], summaries, strict=False)
        expected.append(100 * sum(score["rouge2"].fmeasure for score in scores) / len(records))
    one, two = (textsum.evaluate(records, method=methods, jobs=jobs) for jobs in (1, 2))
    assert list(one) == list(two) and one["rouge2"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("records", "message"),
    [([], "no records"), ("a.jsonl", "dicts"), ([PUMP], "record 1: expected a dict")],
)
def test_input_that_is_not_records_is_refused(records, message):
    with pytest.raises(textsum.InputError, match=message):
        textsum.evaluate(records)


@pytest.mark.parametrize("options", [{"k": 0}, {"method": "best"}, {"words": 9}, {"jobs": 0}])
def test_bad_options_are_named(options):
    with pytest.raises(textsum.OptionError, match=next(iter(options))):
        textsum.evaluate([], **options)
