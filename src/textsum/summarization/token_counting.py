"""Token counts for `max_tokens`, from a Hugging Face `tokenizer.json` or a function."""

import os
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from textsum.errors import InputError, OptionError
from textsum.optional_dependencies import import_extra
from textsum.options import TokenizerSource


@dataclass(frozen=True, repr=False)
class FileTokenizer:
    """Holds the file's content, so that a worker on another machine does not need the file."""

    definition: str

    def __call__(self, text: str) -> int:
        try:
            return len(_parse_definition(self.definition).encode(text, add_special_tokens=False))
        except ValueError as error:
            raise InputError(f"`tokenizer` cannot encode the text: {error}") from error


def load_tokenizer(source: TokenizerSource) -> Callable[[str], int]:
    """Return a function from a text to its token count, checked on one text."""
    if callable(source):
        if not hasattr(count := source("a"), "__index__"):
            raise OptionError(f"`tokenizer` must return an integer, not {type(count).__name__}")
        return source
    if not isinstance(source, str | os.PathLike):
        raise OptionError(
            "`tokenizer` must be the path of a tokenizer.json or a function from a text to its "
            f"token count, not {type(source).__name__}"
        )
    fix = "set `tokenizer` to the path of a Hugging Face tokenizer.json"
    try:
        tokenizer = FileTokenizer(Path(source).read_text("utf-8-sig"))
        _parse_definition(tokenizer.definition)
    except OSError as error:
        raise InputError(f"{source}: {error.strerror}; {fix}") from error
    except ValueError as error:
        raise InputError(f"{source}: is not a valid tokenizer file; {fix}") from error
    return tokenizer


def check_picklable(tokenizer: TokenizerSource) -> None:
    try:
        pickle.dumps(tokenizer)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise OptionError(
            "`tokenizer` cannot be sent to worker processes; "
            "define the function at module level, or set `jobs=1`"
        ) from error


@lru_cache(1)
def _parse_definition(definition: str) -> Any:
    library = import_extra("tokenizers", extra="tokenizers", purpose="reading a `tokenizer` file")
    tokenizer = library.Tokenizer.from_str(definition)
    tokenizer.truncation = tokenizer.padding = None
    return tokenizer.compile()
