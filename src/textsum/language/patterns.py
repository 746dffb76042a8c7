"""Regular expressions that are compiled on first use, so that importing a module costs nothing."""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str | bytes) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        attribute = getattr(re.compile(self._source), name)
        setattr(self, name, attribute)
        return attribute


def compile_lazily[T: (str, bytes)](source: T) -> re.Pattern[T]:
    """Return a proxy of `re.compile(source)`. Flags must be inline."""
    return cast("re.Pattern[T]", _LazyPattern(source))
