"""The data flow of every command, from inputs to a corpus:

document -> fragments -> blocks -> sentences -> token ids -> terms -> groups
            |-- in chunks, on every core -|
"""

from dataclasses import replace
from functools import partial

import numpy as np

from textsum.arrays import Partition
from textsum.corpus.builder import SentenceTableBuilder
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sources import ErrorHandler, Sources, get_error_handler, raise_no_text_error
from textsum.corpus.tasks import TaskStream, process_tasks
from textsum.parallel.workers import ParallelOptions
lazy from textsum.corpus.grouping import group_sentences
lazy from textsum.corpus.quotes import mark_repeated_quotes


def build_corpus(sources: Sources, config: PipelineConfig) -> Corpus:
    """Read, split, tokenize and group `sources`."""
    handle_error = get_error_handler(sources)
    corpus = build_ungrouped_corpus(sources, config, handle_error)
    if config.grouping.group_by:
        corpus, errors = group_sentences(corpus)
        for error in errors.values():
            handle_error(error)
    if not len(corpus.sentences):
        raise_no_text_error(sources, corpus.sentences.file_name)
    return corpus


def build_ungrouped_corpus(
    sources: Sources, config: PipelineConfig, handle_error: ErrorHandler
) -> Corpus:
    """Return a corpus whose groups are its documents, or one group of them all."""
    tasks = TaskStream(sources, config)
    table_builder, tokenizer = SentenceTableBuilder(), config.analyzer.create_tokenizer()
    process = partial(process_tasks, config, tasks.is_single_input)
    for chunk, errors in ParallelOptions(config.jobs).map(process, tasks):
        for error in errors:
            handle_error(error)
        table_builder.append(chunk)
        lines = chunk.texts if config.tokenizes else b"\n" * len(chunk.roles)
        tokenizer.append(lines, [document.language for document in chunk.documents if document])
    document_rows = table_builder.find_document_rows()
    tokens = replace(tokenizer.build(document_rows), jobs=config.jobs)
    sentences = table_builder.build(tokens, document_rows)
    if not config.groups_by_document and any(context.thread for context in sentences.contexts):
        sentences = mark_repeated_quotes(sentences)
    one_group = Partition(np.array([0, len(sentences)]))
    groups = document_rows if config.groups_by_document else one_group
    return Corpus(config, sentences, tokens, groups, input_count=tasks.input_count)
