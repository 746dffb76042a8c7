"""Holds the fragments of a large text as UTF-8 until a worker is ready for them."""

import mmap
from collections import deque
from collections.abc import Iterable, Iterator


def spool_fragments(fragments: Iterable[bytes | memoryview]) -> Iterator[bytes]:
    """Copy all non-empty `fragments` now, and return an iterator that frees each as it yields it.

    Each has a memory map of its own, which forked workers do not inherit. They would keep heap
    memory alive until they exit.
    """
    buffers: deque[mmap.mmap] = deque()
    for fragment in fragments:
        buffers.append(mmap.mmap(-1, len(fragment), access=mmap.ACCESS_COPY))
        buffers[-1].write(fragment)
        if hasattr(mmap, "MADV_DONTFORK"):
            buffers[-1].madvise(mmap.MADV_DONTFORK)
    return (buffers.popleft()[:] for _ in range(len(buffers)))
