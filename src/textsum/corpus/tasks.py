"""Divides the inputs into tasks, and processes one chunk of them."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from textsum.corpus.blocks import extract_blocks
from textsum.corpus.chunks import SentenceChunk, build_sentence_chunk
from textsum.corpus.config import PipelineConfig
from textsum.corpus.fragments import FRAGMENT_CHARACTERS, Fragment, split_document
from textsum.corpus.segmenter import split_blocks
from textsum.corpus.sources import (
    DeferredDocument,
    Sources,
    count_characters,
    estimate_cost,
    is_pipe,
    iter_documents,
    load_documents,
    raise_no_text_error,
)
from textsum.document import Document
from textsum.errors import InputError

type Task = Fragment | Document | DeferredDocument | InputError
# A larger document is split in the main process, so that its fragments go to all workers.
_MAX_UNSPLIT_COST = 8 * FRAGMENT_CHARACTERS


class ProcessedChunk(NamedTuple):
    sentences: SentenceChunk
    errors: list[InputError]


class TaskStream:
    """Iterating gives each task with its cost."""

    def __init__(self, sources: Sources, config: PipelineConfig) -> None:
        documents = iter_documents(sources)
        head = list(islice(documents, 2))
        self.is_single_input = len(head) == 1
        self.input_count, self._sources = 0, sources
        self._documents, self._config = chain(iter(head), documents), config

    def __iter__(self) -> Iterator[tuple[Task, int]]:
        for document in self._documents:
            self.input_count += 1
            cost = estimate_cost(document)
            if cost < _MAX_UNSPLIT_COST and not (self.is_single_input or is_pipe(document)):
                yield document, cost
                continue
            for task in _iter_fragments([document], self._config, self.is_single_input):
                yield task, count_characters(task.content) if isinstance(task, Fragment) else 0
        if not self.input_count:
            raise_no_text_error(self._sources)


def process_tasks(
    config: PipelineConfig, is_single_input: bool, tasks: list[Task]
) -> list[ProcessedChunk]:
    items = list(_iter_fragments(tasks, config, is_single_input))
    errors = [item for item in items if isinstance(item, InputError)]
    fragments = [item for item in items if isinstance(item, Fragment)]
    tables = [extract_blocks(fragment, config, is_single_input) for fragment in fragments]
    split = split_blocks(tables, [fragment.language for fragment in fragments], config)
    return [ProcessedChunk(build_sentence_chunk(fragments, tables, split, config), errors)]


def _iter_fragments(
    tasks: list[Task], config: PipelineConfig, is_single_input: bool
) -> Iterator[Fragment | InputError]:
    # A list, so that no iterator keeps a large document alive after it is split.
    parts: list[Iterable[Fragment | InputError]] = [
        split_document(item, config, is_single_input) if isinstance(item, Document) else [item]
        for item in load_documents(tasks)
    ]
    return chain.from_iterable(parts)
