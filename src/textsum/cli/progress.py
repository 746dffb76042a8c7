"""Progress indicators on a terminal's standard error, shown only after a delay."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager

lazy from rich.console import Console
lazy from rich.progress import (
    BarColumn,
    Progress,
    ProgressColumn,
    SpinnerColumn,
    TaskProgressColumn,
    TimeElapsedColumn,
)

from textsum.io.sink import is_terminal

_DELAY_SECONDS = 1.0
_REFRESH_INTERVAL_SECONDS = 0.1

_spinner_cleanup = ExitStack()


@contextmanager
def show_spinner() -> Iterator[None]:
    """Show a spinner and the elapsed time, until the block ends or `stop_spinner` is called."""
    with _spinner_cleanup:
        if is_terminal(sys.stderr):
            _spinner_cleanup.enter_context(_schedule_spinner())
        yield


def stop_spinner() -> None:
    _spinner_cleanup.close()


def track_records[Item](
    records: Iterable[Item], estimate_total: Callable[[], int | None]
) -> Generator[Item]:
    """Yield `records`, showing their rate and, if `estimate_total` knows, the remaining time."""
    if not is_terminal(sys.stderr):
        yield from records
        return
    start_time = time.monotonic()
    next_refresh_time, display = start_time + _DELAY_SECONDS, None
    with ExitStack() as stack:
        for count, record in enumerate(records, 1):
            if (now := time.monotonic()) >= next_refresh_time:
                display = display or stack.enter_context(_create_bar())
                total, next_refresh_time = estimate_total(), now + _REFRESH_INTERVAL_SECONDS
                status = _format_status(count, total, now - start_time)
                display.update(display.task_ids[0], completed=count, total=total, status=status)
            yield record


@contextmanager
def _schedule_spinner() -> Iterator[None]:
    stop_event = threading.Event()
    thread = threading.Thread(target=_run_spinner, args=[stop_event], daemon=True)
    try:
        with _call_later(_DELAY_SECONDS, thread.start):
            yield
    finally:
        stop_event.set()
        if thread.is_alive():
            thread.join()


@contextmanager
def _call_later(delay_seconds: float, callback: Callable[[], None]) -> Iterator[None]:
    """Prefer a signal to a timer thread: only a single-threaded process may fork its workers."""
    with ExitStack() as stack:
        if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
            # The handler stays installed, since a pending SIGALRM would otherwise end the process.
            signal.signal(signal.SIGALRM, lambda *_: callback())
            stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, delay_seconds)
        else:
            timer = threading.Timer(delay_seconds, callback)
            stack.callback(timer.cancel)
            timer.start()
        yield


def _run_spinner(stop_event: threading.Event) -> None:
    if stop_event.is_set():
        return
    with _create_display(SpinnerColumn(), "Working", TimeElapsedColumn()) as display:
        display.add_task("", total=None)
        stop_event.wait()


def _format_status(count: int, total: int | None, elapsed_seconds: float) -> str:
    status = f"{count:,} records, {count / elapsed_seconds:,.0f} a second"
    if total is None:
        return status
    minutes, seconds = divmod(round(max(0, total - count) * elapsed_seconds / count), 60)
    return f"{status}, {minutes}:{seconds:02} left"


def _create_bar() -> Progress:
    display = _create_display(BarColumn(24), TaskProgressColumn(), "{task.fields[status]}")
    display.add_task("", total=None, status="")
    return display


def _create_display(*columns: str | ProgressColumn) -> Progress:
    console = Console(stderr=True)
    return Progress(
        *columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    )
