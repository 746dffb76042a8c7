"""What a local pool, a Dask cluster and a caller's own executor have in common."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple
lazy from concurrent.futures import Executor, Future, wait

from textsum.errors import TextsumError

# Results are yielded in order, so the other workers need queued tasks while one is on a slow task.
_TASKS_PER_WORKER = 3
_HEALTH_CHECK_INTERVAL_SECONDS = 0.5


class WorkerError(TextsumError):
    """A worker or scheduler is lost or unreachable. The command exits with status 1."""


class ExecutorHandle(NamedTuple):
    executor: Executor
    worker_count: int
    check_health: Callable[[], None] = lambda: None
    """Raises if the tasks can no longer finish, which an executor may never detect."""

    def map[Task, Result](
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Like `Executor.map` with a `buffersize`, which Dask's executor lacks."""
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            # Dask would search a bare argument, item by item, for tasks of its own.
            pending.append(self.executor.submit(partial(function, task)))
            if len(pending) >= _TASKS_PER_WORKER * self.worker_count:
                yield self._wait_for_result(pending.popleft())
        while pending:
            yield self._wait_for_result(pending.popleft())

    def _wait_for_result[Result](self, future: Future[Result]) -> Result:
        while not wait([future], _HEALTH_CHECK_INTERVAL_SECONDS).done:
            self.check_health()
        return future.result()
