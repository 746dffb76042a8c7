"""Threads, for array operations on data that the main process holds. NumPy releases the GIL."""

from collections.abc import Callable, Iterator, Sequence
lazy from concurrent.futures import ThreadPoolExecutor

from textsum.parallel.workers import count_usable_cores


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int | None
) -> Iterator[Result]:
    """Yield the results in order. Without `jobs`, use every usable core."""
    if len(items) == 1 or jobs == 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(jobs or count_usable_cores()) as executor:
        yield from executor.map(function, items)
