"""Worker processes on this machine, none of which outlives the work."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
lazy import fcntl

from textsum.parallel.executors import ExecutorHandle, WorkerError

_MISSING_MAIN_GUARD_STATUS = 97
_PIPE_BYTES, _RETAINED_HEAP_BYTES = 1 << 20, 1 << 24
_DEFERRED_SIGNALS = {
    getattr(signal, name, signal.SIGINT) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGALRM")
}


@contextmanager
def create_process_pool(worker_count: int, *, may_fork: bool = False) -> Iterator[ExecutorHandle]:
    """Start workers, and kill them when the block ends.

    A forked worker starts in a millisecond, where a spawned one imports NumPy again. Only a
    program that knows its own state may fork, and only while it has a single thread.
    """
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        os._exit(_MISSING_MAIN_GUARD_STATUS)  # this is a worker that is rerunning the script
    uses_fork = may_fork and sys.platform == "linux" and threading.active_count() == 1
    _retain_freed_memory()
    with ExitStack() as cleanup:
        with _defer_signals(), _exclude_working_directory_from_imports():
            pool = _ProcessPool(worker_count, "fork" if uses_fork else "spawn")
            cleanup.callback(pool.kill)
            pool.start()
        try:
            yield ExecutorHandle(pool, worker_count, pool.check_health)
        except BrokenExecutor as error:
            raise WorkerError(pool.describe_failure()) from error


class _ProcessPool(ProcessPoolExecutor):
    """The standard pool starts workers on demand, finishes its tasks before it stops, and hangs on
    a partial message from a killed worker. Avoiding that needs its private attributes."""

    def __init__(self, worker_count: int, start_method: str) -> None:
        super().__init__(
            worker_count, multiprocessing.get_context(start_method), _initialize_worker
        )
        self._workers: list[multiprocessing.process.BaseProcess] = []
        queues = vars(self)["_call_queue"], self._result_queue
        queues[0].cancel_join_thread()
        for queue in queues if sys.platform == "linux" else ():
            with suppress(OSError):  # a chunk then takes one write instead of sixteen
                fcntl.fcntl(queue._writer.fileno(), fcntl.F_SETPIPE_SZ, _PIPE_BYTES)  # type: ignore[union-attr]

    def start(self) -> None:
        self._launch_processes()  # type: ignore[attr-defined]
        self._workers = list(self._processes.values())
        self._start_executor_manager_thread()

    def check_health(self) -> None:
        if not all(worker.is_alive() for worker in self._workers):
            raise BrokenExecutor

    def describe_failure(self) -> str:
        self.kill()
        if any(worker.exitcode == _MISSING_MAIN_GUARD_STATUS for worker in self._workers):
            return (
                "worker processes import the main script, so with `jobs` above 1 it must call "
                'textsum under `if __name__ == "__main__":`'
            )
        if any((worker.exitcode or 0) > 0 for worker in self._workers):
            return "a worker process failed to start; try again with `jobs=1`"
        return (
            "a worker process was killed, perhaps for lack of memory; try again with fewer `jobs`"
        )

    def kill(self) -> None:
        if self._processes is None:
            return
        for worker in list(self._processes.values()):
            worker.kill()
        self._result_queue._writer.close()  # type: ignore[attr-defined]
        self.shutdown()


@contextmanager
def _defer_signals() -> Iterator[None]:
    """Block signals while workers start. They inherit the mask, so Ctrl-C prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, _DEFERRED_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


@contextmanager
def _exclude_working_directory_from_imports() -> Iterator[None]:
    """A spawned process starts as `python -c`, which would import a `keyword.py` found there."""
    with ExitStack() as cleanup:
        if not os.environ.get("PYTHONSAFEPATH"):
            os.environ["PYTHONSAFEPATH"] = "1"
            cleanup.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        yield


def _initialize_worker() -> None:
    """Leave Ctrl-C to the parent, and exit when it does, whatever the cause."""
    for signal_number in _DEFERRED_SIGNALS:
        signal.signal(
            signal_number, signal.SIG_DFL if signal_number == signal.SIGTERM else signal.SIG_IGN
        )
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _DEFERRED_SIGNALS)
    _retain_freed_memory()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _retain_freed_memory() -> None:
    """Freeing a large block raises glibc's thresholds for returning memory to the kernel, so each
    chunk reuses the pages of the one before and causes no page faults."""
    bytes(_RETAINED_HEAP_BYTES)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
