import os
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from corpus_samples import echo_chunk_with_delay

from textsum.parallel import workers
from textsum.parallel.workers import CHUNK_SIZE, ParallelOptions


def test_chunks_and_their_order_do_not_depend_on_the_workers():
    rng = random.Random(0)
    items = [(index, rng.randrange(CHUNK_SIZE)) for index in range(100)]
    with ThreadPoolExecutor(4) as threads:
        configurations = ParallelOptions(1), ParallelOptions(3), ParallelOptions(executor=threads)
        first, *others = (
            list(parallel.map(echo_chunk_with_delay, items)) for parallel in configurations
        )
    assert others == [first, first]
    assert len(first) > 20 and [index for chunk in first for index in chunk] == list(range(100))


@pytest.mark.parametrize(("limit", "cores"), [("150000 100000", 2), ("max 100000", 8)])
def test_a_container_limits_the_usable_cores(monkeypatch, tmp_path, limit, cores):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 8)
    monkeypatch.setattr(workers, "CPU_LIMIT_PATH", tmp_path / "cpu.max")
    workers.CPU_LIMIT_PATH.write_text(limit)
    assert workers.count_usable_cores() == cores
