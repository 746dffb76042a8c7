import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice

import pandas as pd
import pytest
from corpus_samples import FIRST_SENTENCES, PUMP, generate_texts

import textsum


def test_reads_only_a_little_of_an_endless_input(monkeypatch):
    monkeypatch.setattr("textsum.parallel.workers.CHUNK_SIZE", 10_000)
    numbers = count()
    summaries = textsum.batch((f"Pump {number} failed." for number in numbers), jobs=2)
    assert next(numbers) == 0
    assert [str(summary) for summary in islice(summaries, 2)] == [
        "Pump 1 failed.",
        "Pump 2 failed.",
    ]
    assert next(numbers) < 100 and len(multiprocessing.active_children()) == 2
    del summaries
    assert not multiprocessing.active_children()


def test_a_small_input_starts_no_pool():
    for _ in textsum.batch([PUMP] * 3, jobs=8):
        assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    "create_executor",
    [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, multiprocessing.get_context("spawn"))],
    ids=["threads", "spawned processes"],
)
def test_takes_any_executor_and_leaves_it_running(create_executor, monkeypatch):
    monkeypatch.setattr("textsum.parallel.workers.CHUNK_SIZE", 10_000)
    texts = generate_texts(100)
    with create_executor(2) as executor:
        actual = [summary.sentences for summary in textsum.batch(texts, k=1, executor=executor)]
        assert executor.submit(abs, -1).result() == 1
    assert actual == [summary.sentences for summary in textsum.batch(texts, k=1)]


def test_a_missing_value_raises_in_its_turn_or_gives_none():
    texts = pd.Series([PUMP, None, " "])
    summaries = textsum.batch(texts, k=1, method="lead")
    assert str(next(summaries)) == FIRST_SENTENCES[PUMP]
    with pytest.raises(textsum.InputError, match="text 2: "):
        next(summaries)
    assert list(textsum.batch(texts, errors="coerce"))[1:] == [None, None]


def test_records_are_mappings_with_their_own_queries():
    records = [{"body": PUMP, "q": "weather"}, {"body": None, "q": "pump"}, {"body": PUMP}]
    summaries = textsum.batch(records, field="body", query_field="q", k=1)
    assert (str(next(summaries)), next(summaries)) == ("The weather was fine.", None)
    with pytest.raises(textsum.InputError, match="record 3: no field 'q'"):
        next(summaries)


def test_bad_arguments_are_found_before_the_first_result():
    with pytest.raises(textsum.InputError, match="use summarize"):
        textsum.batch(PUMP)
    with pytest.raises(textsum.OptionError, match="method"):
        textsum.batch([], method="best")
