import itertools
import pickle
import random
import sys
from collections import Counter

import numpy as np
import pytest
import tokenizers

import textsum
from textsum.arrays import Partition
from textsum.summarization.methods import METHODS
from textsum.summarization.selection.knapsack import solve_knapsacks
from textsum.summarization.summarizer import Summarizer

WORDS = [
    "pump",
    "valve",
    "storm",
    "drain",
    "alarm",
    "crew",
    "it",
    "this",
    "the",
    "of",
    "and",
    "café",
    "naïve",
    "🌊",
    "41.5",
    "budget",
]
SPEAKERS = ("Ann Oru", "Bo", "Dr Carla de Witt")


def generate_text(rng):
    """Prose or a conversation, with sentences of 1 to 25 words."""
    is_conversation = rng.random() < 0.5
    return "\n\n".join(
        f"{SPEAKERS[index % 3]}: " * is_conversation
        + " ".join(rng.choices(WORDS, k=rng.randint(1, 25))).capitalize()
        + "."
        for index in range(rng.choice([6, 20, 90]))
    )


def train_bpe(text, merge_count):
    """Return a vocabulary and merges. Some merges span line ends, so counts do not add up."""
    symbols, merges = list(text), []
    for _ in range(merge_count):
        ((pair, _),) = Counter(itertools.pairwise(symbols)).most_common(1)
        merges.append(pair)
        merged = []
        for symbol in symbols:
            if merged and (merged[-1], symbol) == pair:
                merged[-1] += symbol
            else:
                merged.append(symbol)
        symbols = merged
    tokens = dict.fromkeys(["<unk>", *text, *map("".join, merges)])
    return {token: index for index, token in enumerate(tokens)}, merges


@pytest.fixture(scope="module")
def trained_tokenizer(tmp_path_factory):
    """The path of a tokenizer that truncates and pads, and its count without either."""
    text = "".join(generate_text(random.Random(seed)) for seed in range(3)).replace("\n\n", "\n")
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(*train_bpe(text, 80), unk_token="<unk>"))
    compiled = tokenizer.compile()
    tokenizer.truncation, tokenizer.padding = tokenizers.Truncation(8), tokenizers.Padding(length=8)
    path = tmp_path_factory.mktemp("tokenizer") / "tokenizer.json"
    tokenizer.save(path)
    return path, lambda text: len(compiled.encode(text))


def count_superadditively(text):
    """A count that is higher for joined lines than the sum of their own, and depends on order."""
    return len(text) ** 2 // 900 + 9 * text.count(".\nP") + len(text) // 4


@pytest.mark.parametrize("method", METHODS)
def test_no_budget_is_ever_exceeded(method, trained_tokenizer):
    path, count_tokens = trained_tokenizer
    rng = random.Random(method)
    budgets = [
        ("words", {}, lambda text: len(text.split()), 1),
        ("characters", {}, len, 6),
        ("max_tokens", {"tokenizer": path}, count_tokens, 2),
        ("max_tokens", {"tokenizer": count_superadditively}, count_superadditively, 3),
    ]
    for parameter, options, measure, scale in budgets * (8 if method == "coverage" else 2):
        limit = rng.choice([40, 90, 600]) * scale + rng.randrange(20)
        texts, order = [generate_text(rng) for _ in range(6)], rng.choice(["document", "score"])
        options = {parameter: limit, "method": method, "order": order, **options}
        for summary in textsum.summarize(texts, each=True, **options):
            assert 0 < measure(str(summary)) <= limit


@pytest.mark.parametrize(("parameter", "measure"), [("characters", len), ("words", str.split)])
def test_an_exact_fit_counts_speakers_and_line_ends(parameter, measure):
    lines = [f"{SPEAKERS[n % 2]}: The crew cleared drain {n} on Monday." for n in range(6)]
    expected = "\n".join(lines)
    limit = len(expected) if measure is len else len(measure(expected))
    text = "\n\n".join(lines)
    assert str(textsum.summarize(text, method="lead", **{parameter: limit})) == expected
    assert textsum.summarize(text, method="lead", **{parameter: limit - 1}).lines == lines[:-1]


@pytest.mark.parametrize("method", ["coverage", "lead", "luhn"])
def test_the_rest_of_a_budget_is_not_padded(method):
    text = (
        "The harbour pumps failed during the storm because the drain was blocked. "
        "The crew restored the harbour pumps with a generator after the storm. Pumps rust. See 5.3."
    )
    (line,) = textsum.summarize(text, words=18, method=method).lines
    assert len(line.split()) == 12


def test_a_budget_skips_what_is_too_long():
    text = "Pumps, valves and gauges all wear out within ten years. Pumps rust."
    assert str(textsum.summarize(text, words=4)) == "Pumps rust."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": 1}, "in 1 word; the shortest needs 2, so raise `words`"),
        ({"characters": 10}, "in 10 characters; the shortest needs 11, so raise `characters`"),
        ({"max_tokens": 3, "tokenizer": len}, "needs 11, so raise `max_tokens`"),
    ],
)
def test_too_small_a_budget_names_the_shortest_sentence(options, message):
    with pytest.raises(textsum.InputError, match=message):
        textsum.summarize("Valves wear out within ten years. Pumps rust.", **options)


@pytest.mark.parametrize("method", ["coverage", "cosine"])
def test_tokens_are_counted_only_for_candidates(method):
    counted_texts = []

    def count_tokens(text):
        counted_texts.append(text)
        return len(text) // 4

    text = "\n".join(f"Pump {n % 170} of bay {n} failed during the storm." for n in range(5000))
    textsum.summarize(text, max_tokens=50, tokenizer=count_tokens, method=method)
    assert len(counted_texts) < 300


def test_knapsacks_equal_an_exhaustive_search():
    rng, groups = np.random.default_rng(0), Partition.from_lengths([8, 0, 1, 5, 7, 3] * 5)
    values, costs = rng.random(groups.item_count), rng.integers(1, 30, groups.item_count)
    capacities = rng.integers(1, 80, len(groups))
    totals = groups.sum(values * solve_knapsacks(values, costs, groups, capacities))
    for group, capacity, total in zip(groups, capacities, totals, strict=True):
        masks = map(np.array, itertools.product([0, 1], repeat=group.stop - group.start))
        expected = max(values[group] @ mask for mask in masks if costs[group] @ mask <= capacity)
        assert total == pytest.approx(expected)


@pytest.mark.parametrize("content", [None, b"", b"{}", b"\xff\xfe", b'{"model": {"type": "x"}}'])
def test_an_unreadable_tokenizer_file_is_named(content, tmp_path):
    path = tmp_path / "vocabulary.json"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(textsum.InputError, match=r"vocabulary\.json: .*; set `tokenizer` to"):
        textsum.summarize("Pumps rust.", max_tokens=9, tokenizer=path)


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(textsum.TextsumError, match="pip install tokenizers"):
        textsum.summarize("Pumps rust.", max_tokens=9, tokenizer=tmp_path / "tokenizer.json")


def test_a_worker_needs_no_tokenizer_file(trained_tokenizer, tmp_path):
    path, count_tokens = trained_tokenizer
    copy = path.copy_into(tmp_path)
    pickled = pickle.dumps(Summarizer.from_kwargs({"max_tokens": 9, "tokenizer": copy}))
    copy.unlink()
    assert pickle.loads(pickled).options.tokenizer("pump drain") == count_tokens("pump drain")


def test_a_lambda_is_refused_for_workers():
    with pytest.raises(textsum.OptionError, match="at module level"):
        textsum.summarize(["Pumps rust."], each=True, jobs=2, max_tokens=9, tokenizer=lambda _: 1)
