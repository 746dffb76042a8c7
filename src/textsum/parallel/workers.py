"""Cuts a stream into chunks and maps a function over them: here, in a pool, or on a cluster."""

import math
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import chain, islice
lazy from concurrent.futures import Executor
lazy from pathlib import Path

from textsum.errors import OptionError
from textsum.options import check_positive
lazy from textsum.parallel.cluster import connect_to_cluster
lazy from textsum.parallel.executors import ExecutorHandle
lazy from textsum.parallel.pool import create_process_pool

CHUNK_SIZE = 1_000_000
"""The cost of a chunk, in characters. It does not depend on the workers, so no result does."""
CPU_LIMIT_PATH = "/sys/fs/cgroup/cpu.max"

_MIN_ITEM_COST = 1000  # however short its text, a record takes time and memory
_MIN_POOL_CHUNKS = 3


class ParallelOptions:
    """Where work runs. Without `jobs`, on every usable core or every worker of the cluster."""

    may_fork = False
    """Set by the command, which owns its process. A library must not fork its host."""

    def __init__(
        self,
        jobs: int | None = None,
        executor: Executor | None = None,
        scheduler: str | None = None,
    ) -> None:
        check_positive("jobs", jobs)
        if executor is not None and scheduler is not None:
            raise OptionError("give either `executor` or `scheduler`, not both")
        self.jobs, self.executor, self.scheduler = jobs, executor, scheduler

    def map[Item, Result](
        self, function: Callable[[list[Item]], Iterable[Result]], items: Iterable[tuple[Item, int]]
    ) -> Generator[Result]:
        """Apply `function` to chunks of `items`, each given with its cost, and yield its results
        one by one, in order."""
        chunks = _iter_chunks(items)
        context: AbstractContextManager[ExecutorHandle]
        if self.executor is not None:
            context = nullcontext(
                ExecutorHandle(self.executor, max(self.jobs or 1, count_usable_cores()))
            )
        elif self.scheduler is not None:
            context = connect_to_cluster(self.scheduler, self.jobs)
        else:
            worker_count, chunks = _count_useful_workers(self.jobs, chunks)
            if worker_count == 1:
                yield from chain.from_iterable(map(function, chunks))
                return
            context = create_process_pool(worker_count, may_fork=self.may_fork)
        with context as handle:
            yield from chain.from_iterable(handle.map(function, chunks))


def count_usable_cores() -> int:
    """Count the cores that this process may run on, within its container's CPU quota."""
    core_count = os.process_cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or no limit in it
        quota, period = map(int, Path(CPU_LIMIT_PATH).read_text().split())
        return min(core_count, math.ceil(quota / period))
    return core_count


def _iter_chunks[Item](items: Iterable[tuple[Item, int]]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    chunk_cost = 0
    for item, cost in items:
        chunk.append(item)
        chunk_cost += max(cost, _MIN_ITEM_COST)
        if chunk_cost >= CHUNK_SIZE:
            yield chunk
            chunk, chunk_cost = [], 0
    if chunk:
        yield chunk


def _count_useful_workers[Chunk](
    jobs: int | None, chunks: Iterator[Chunk]
) -> tuple[int, Iterator[Chunk]]:
    """Look ahead, so as to start no pool for a small input and no worker without a chunk."""
    head = list(islice(chunks, _MIN_POOL_CHUNKS * (jobs != 1)))
    if len(head) < _MIN_POOL_CHUNKS:
        return 1, chain(iter(head), chunks)
    jobs = jobs or count_usable_cores()
    head += islice(chunks, max(jobs - len(head), 0))
    return min(jobs, len(head)), chain(iter(head), chunks)
