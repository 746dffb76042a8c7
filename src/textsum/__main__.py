"""The entry point of `textsum` and `python -m textsum`: configures the process, then runs."""

import atexit
import gc
import os
import signal
import sys
lazy from contextlib import ExitStack, suppress

lazy from textsum.cli.app import run_command_line
lazy from textsum.parallel.workers import ParallelOptions

_LAZY_PACKAGES = sys.stdlib_module_names | {"textsum", "click", "numpy", "chardet"}


def main() -> None:
    # BLAS threads slow start-up and compete with --jobs, and no computation here gains from them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and texts allocate many objects and few cycles.
    gc.set_threshold(200_000)
    _exit_on_termination_signals()
    _enable_lazy_imports()
    # Exit handlers run in reverse order, so this one follows those that the libraries register.
    final_handlers = ExitStack()
    atexit.register(final_handlers.close)
    try:
        ParallelOptions.may_fork = True
        status = run_command_line()
    except KeyboardInterrupt:
        status = 130
    final_handlers.callback(_exit_without_finalization, status)
    sys.exit(status)


def _enable_lazy_imports() -> None:
    """Defer each import in `_LAZY_PACKAGES` until first use: imports are most of a short run.

    Other packages import eagerly, since they may rely on the side effects of their imports.
    """
    sys.set_lazy_imports_filter(
        lambda importer, *_: str(importer).partition(".")[0] in _LAZY_PACKAGES
    )
    sys.set_lazy_imports("all")


def _exit_on_termination_signals() -> None:
    """Raise `SystemExit`, whose unwinding removes a temporary file and stops the workers."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:  # nohup ignores SIGHUP
            signal.signal(number, lambda received, _: sys.exit(128 + received))


def _exit_without_finalization(status: int) -> None:
    """Skip the deallocation of every object and module, a measurable part of a short run."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):  # the command has already reported a write error
            stream.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
