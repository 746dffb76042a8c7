"""The stop words of a run: the language's list, the user's, or both."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from textsum.errors import InputError
from textsum.language.patterns import compile_lazily
lazy from textsum.io.decoding import decode

# Snowball's lists put comments after a bar, and most others after a hash.
_COMMENT = compile_lazily(r"(?m)(?:^|\s)(?:#|\|\s).*|^\|.*")
_ENTRY = compile_lazily(r"[^\s,;|，、]+")


class StopWords(NamedTuple):
    use_language_list: bool
    user_words: tuple[str, ...]
    """As typed, not normalized."""

    @classmethod
    def from_options(
        cls,
        stopwords: str | os.PathLike[str] | Iterable[str],
        extra_stopwords: str | Iterable[str] | None,
    ) -> Self:
        """`stopwords` is `auto`, `none`, the path of a list, or the words themselves."""
        keyword = stopwords.lower() if isinstance(stopwords, str) else None
        if keyword in ("auto", "none"):
            words = []
        elif isinstance(stopwords, str | os.PathLike):
            words = _parse_entries(_read_list(Path(stopwords)))
        else:
            words = _parse_entries(stopwords)
        return cls(keyword == "auto", (*words, *_parse_entries(extra_stopwords or ())))


def _parse_entries(words: str | Iterable[str]) -> list[str]:
    text = (words if isinstance(words, str) else " ".join(words)).strip()
    return (_ENTRY.findall(text) or [text]) if text else []


def _read_list(path: Path) -> str:
    """Return the text of the file at `path`, without comments."""
    try:
        data = path.read_bytes()
        text = decode(data) if data.strip() else ""
    except OSError as error:
        raise InputError(
            f"{path}: cannot read stop words: {error.strerror}; give a file, auto or none"
        ) from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return _COMMENT.sub("", "\n".join(text.splitlines()))
