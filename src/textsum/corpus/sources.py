"""What an analysis accepts as its input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple, NoReturn

from textsum.document import Body, Document
from textsum.errors import InputError
from textsum.utf8_text import Utf8Text

type Source = str | Document
type Sources = Source | Iterable[Source] | SourceStream
"""A text, what `textsum.read` returned, or several of either."""
type ErrorHandler = Callable[[InputError], None]


class DeferredDocument(NamedTuple):
    """A file that is read by the process that works on it."""

    source: str
    cost: int | None
    """The estimated work, in characters of plain text. None for a pipe, which only the process
    that has it open can read."""
    load: Callable[[list[str]], list[Document | InputError]]
    """Reads a batch of sources that share this function. Must be picklable."""


class SourceStream(ABC):
    """Inputs of which a bad one is reported, while the others are still read."""

    @abstractmethod
    def __iter__(self) -> Iterator[Document | DeferredDocument]: ...

    @abstractmethod
    def handle_error(self, error: InputError) -> None: ...

    @abstractmethod
    def handle_no_text(self) -> None:
        """Called if no input has text. It may end the run if it has reported the cause."""


def get_error_handler(sources: object) -> ErrorHandler:
    return sources.handle_error if isinstance(sources, SourceStream) else _raise_error


def raise_no_text_error(sources: object, file_name: str = "") -> NoReturn:
    if isinstance(sources, SourceStream):
        sources.handle_no_text()
    raise InputError(f"{file_name}: " * bool(file_name) + "there is no text to read")


def iter_inputs(inputs: object) -> Iterator[Any]:
    """Yield the inputs one at a time. A text is one input, although it is iterable."""
    if hasattr(inputs, "keys") and not hasattr(inputs, "tolist"):  # a dict or a DataFrame
        raise InputError(
            f"expected texts, not a {type(inputs).__name__}; pass its values or a column"
        )
    if isinstance(inputs, Iterable) and not isinstance(inputs, str | bytes | Document):
        return iter(inputs)
    return iter([inputs])


def iter_documents(sources: object) -> Iterator[Document | DeferredDocument]:
    """Yield `sources` as documents. A bare text is named by its 1-based index among them."""
    for number, source in enumerate(iter_inputs(sources), 1):
        if isinstance(source, str):
            yield Document(str(number), source)
        elif isinstance(source, Document | DeferredDocument):
            yield source
        else:
            raise InputError(
                f"expected text, not {type(source).__name__}; open a file with textsum.read(path)"
            )


def load_documents[Item](
    items: Iterable[Item | DeferredDocument],
) -> Iterator[Item | Document | InputError]:
    """Yield `items` with each deferred document read. Consecutive ones are read as a batch."""
    for load, group in groupby(items, lambda item: getattr(item, "load", None)):
        batch: list[Any] = list(group)
        yield from load([document.source for document in batch]) if load else batch


def is_pipe(document: object) -> bool:
    return isinstance(document, DeferredDocument) and document.cost is None


def estimate_cost(document: Document | DeferredDocument | InputError) -> int:
    """Return the work that `document` takes, in characters of plain text."""
    if isinstance(document, DeferredDocument):
        return document.cost or 0
    return count_characters(document.body) if isinstance(document, Document) else 0


def count_characters(body: Body | bytes) -> int:
    if isinstance(body, str | bytes | Utf8Text):
        return len(body)
    return sum([len(block.text) for block in body])


def _raise_error(error: InputError) -> None:
    raise error
