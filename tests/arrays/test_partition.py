import numpy as np
import pytest

from textsum.arrays import Partition, select_top_indices


def build_partition(rng):
    return Partition.from_lengths(rng.choice([0, 1, 5, 300, 700], 12))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("limit", [0, 1, 4, 1000])
def test_top_items_equal_a_stable_sort(seed, limit):
    rng = np.random.default_rng(seed)
    rows = build_partition(rng)
    scores = rng.integers(0, 9, rows.item_count).astype(float)
    expected = [
        item
        for row in rows
        for item in sorted(range(row.start, row.stop), key=lambda item: -scores[item])[:limit]
    ]
    assert rows.select_top_items(scores, limit).tolist() == expected


@pytest.mark.parametrize("length", [5, 700])
def test_top_items_exclude_negative_infinity(length):
    scores = np.full(2 * length, -np.inf)
    scores[[1, 3]] = [-5, 2]
    assert Partition.from_lengths([length, length]).select_top_items(scores, 4).tolist() == [3, 1]


@pytest.mark.parametrize("limit", [1, 30, 1000])
@pytest.mark.parametrize("value_count", [9, 10**9])
def test_top_indices_of_many_scores_equal_a_stable_sort(limit, value_count):
    scores = np.random.default_rng(limit).integers(0, value_count, 30_011).astype(float)
    scores[-1] = value_count
    expected = np.argsort(-scores, kind="stable")[:limit]
    assert select_top_indices(scores, limit).tolist() == expected.tolist()


@pytest.mark.parametrize("seed", range(8))
def test_blocks_hold_every_row_whole_and_once(seed):
    rows = build_partition(np.random.default_rng(seed))
    blocks = list(rows.iter_blocks(100))
    assert [length for *_, block in blocks for length in block.lengths] == rows.lengths.tolist()
    items = [item for _, span, _ in blocks for item in range(span.start, span.stop)]
    assert items == list(range(rows.item_count))


@pytest.mark.parametrize("seed", range(8))
def test_reductions_equal_loops(seed):
    rng = np.random.default_rng(seed)
    rows = build_partition(rng)
    values = rng.integers(-9, 9, rows.item_count)
    assert rows.sum(values).tolist() == [sum(values[row]) for row in rows]
    assert rows.max(values).tolist() == [max(values[row], default=0) for row in rows]
