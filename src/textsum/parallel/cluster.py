"""The workers of a Dask cluster."""

import re
import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any

from textsum.errors import OptionError
from textsum.optional_dependencies import import_extra
from textsum.parallel.executors import ExecutorHandle, WorkerError

CONNECT_TIMEOUT_SECONDS = 5
"""How long the scheduler has to answer."""
NO_WORKERS_TIMEOUT_SECONDS = 10
"""How long a cluster may be without workers: time for one to start or be restarted."""
_ADDRESS = re.compile(r"(?:\w+://)?[^\s/]+:\d+/?")


@contextmanager
def connect_to_cluster(address: str, worker_count: int | None) -> Iterator[ExecutorHandle]:
    """`worker_count` is how many to keep busy; by default, all that are there at the start."""
    if not _ADDRESS.fullmatch(address):  # Dask would fill in a host or port of its own
        raise OptionError(f"`scheduler` {address!r} is not an address such as tcp://10.0.0.5:8786")
    distributed = import_extra("distributed", extra="dask", purpose="`scheduler`")
    with _create_client(distributed, address) as client:
        try:
            monitor = ClusterMonitor(client, address)
            yield ExecutorHandle(
                client.get_executor(pure=False),
                worker_count or monitor.wait_for_workers(),
                monitor.check_health,
            )
        except distributed.KilledWorker as error:
            raise WorkerError(
                f"{address}: one task killed several workers; see their logs and memory limit"
            ) from error
        except Exception as error:
            if client.status != "running" or isinstance(error, CancelledError | OSError):
                raise _build_connection_error(address) from error
            raise


def _create_client(distributed: Any, address: str) -> Any:
    # Dask's own timeout does not cover a server that accepts a connection and never replies.
    outcome: SimpleQueue[Any] = SimpleQueue()

    def attempt_connection() -> None:
        try:
            outcome.put(
                distributed.Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
            )
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=attempt_connection, daemon=True).start()
    try:
        result = outcome.get(timeout=CONNECT_TIMEOUT_SECONDS)
    except Empty:
        result = TimeoutError("timed out")
    if isinstance(result, Exception):
        raise WorkerError(
            f"{address}: no Dask scheduler answers ({result}); "
            "check the address, or start `dask scheduler`"
        ) from result
    return result


def _build_connection_error(address: str) -> WorkerError:
    return WorkerError(f"{address}: the connection to the Dask scheduler was lost; see its log")


class ClusterMonitor:
    """Counts the workers, since Dask would wait forever for one to join."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._no_workers_since: float | None = None
        self._thread_count = 0

    def wait_for_workers(self) -> int:
        """Wait until there is a worker, and return the number of worker threads."""
        self.check_health()
        while not self._thread_count:
            time.sleep(0.1)
            self.check_health()
        return self._thread_count

    def check_health(self) -> None:
        if self._client.status != "running":
            raise _build_connection_error(self._address)
        try:
            self._thread_count = sum(
                self._client.nthreads(callback_timeout=NO_WORKERS_TIMEOUT_SECONDS).values()
            )
        except OSError as error:
            raise _build_connection_error(self._address) from error
        self._no_workers_since = (
            None if self._thread_count else self._no_workers_since or time.monotonic()
        )
        if (
            self._no_workers_since
            and time.monotonic() - self._no_workers_since > NO_WORKERS_TIMEOUT_SECONDS
        ):
            raise WorkerError(
                f"{self._address}: the cluster has no workers; "
                f"run `dask worker {self._address}` where textsum is installed"
            )
