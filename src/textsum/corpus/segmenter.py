"""Splits the blocks of many fragments into sentences at once, so a small file costs little."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, compress, count, repeat
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Ints, Partition, concatenate_integers
from textsum.corpus.config import PipelineConfig
from textsum.document import Role
from textsum.language.registry import Language
from textsum.segmentation.alignment import align_sentences
from textsum.segmentation.block_table import BlockTable
from textsum.segmentation.boundaries import split_sentences
lazy from textsum.segmentation.record_breaks import mark_breaks


class SplitBlocks(NamedTuple):
    texts: list[str]
    """The sentences of all blocks, in order."""
    sentences_by_block: Partition
    blocks_by_fragment: Partition
    roles: Ints
    starts_paragraph: Bools


def get_row_unit(blocks: BlockTable, config: PipelineConfig) -> str:
    """Return what a row of the sentence table is for these blocks."""
    if blocks.unit == "line":
        return "line"
    if config.unit == "paragraph":
        return "paragraph"
    is_whole = blocks.unit == "record" and config.prefers_lines and config.unit == "auto"
    return "record" if is_whole else "sentence"


def split_blocks(
    tables: Sequence[BlockTable], languages: Sequence[Language], config: PipelineConfig
) -> SplitBlocks:
    """Split each paragraph of prose. Lines, titles, headings and table rows stay whole."""
    texts_by_table = map(_get_block_texts, tables, languages, repeat(config), strict=False)
    block_texts = list(chain.from_iterable(texts_by_table))
    fragments = Partition.from_lengths([len(table.texts) for table in tables])
    block_roles = np.frombuffer(b"".join([table.roles for table in tables]), np.int8)
    language_ids: defaultdict[Language, int] = defaultdict(count(1).__next__)
    splitter_ids = [
        language_ids[language] if get_row_unit(table, config) == "sentence" else 0
        for table, language in zip(tables, languages, strict=True)
    ]
    is_prose = (block_roles == Role.BODY) | (block_roles == Role.BOILERPLATE)
    block_splitters = fragments.repeat_values(np.array(splitter_ids)) * is_prose
    texts, rows = _split_by_language(block_texts, block_splitters, language_ids)
    starts_paragraph = np.zeros(len(texts), bool)
    block_starts = b"".join([table.starts_paragraph for table in tables])
    starts_paragraph[rows.starts] = np.frombuffer(block_starts, np.bool_)
    return SplitBlocks(texts, rows, fragments, rows.repeat_values(block_roles), starts_paragraph)


def find_spans(tables: Sequence[BlockTable], split: SplitBlocks) -> Ints:
    """Return each sentence's first source span, among the spans of all `tables`."""
    spans = Partition.from_lengths([len(table.spans.texts) for table in tables])
    first_spans = concatenate_integers([table.spans.first_spans for table in tables])
    first_spans += split.blocks_by_fragment.repeat_values(spans.starts)
    span_texts = list(chain.from_iterable(table.spans.texts for table in tables))
    spans_by_block = Partition(np.concatenate([first_spans, [spans.item_count]]))
    return align_sentences(split.texts, split.sentences_by_block, span_texts, spans_by_block)


def _get_block_texts(table: BlockTable, language: Language, config: PipelineConfig) -> list[str]:
    if table.unit != "record" or get_row_unit(table, config) != "sentence":
        return table.texts
    records = zip(table.texts, table.attributes.values(), strict=True)
    return [mark_breaks(text, block.text, language) for text, block in records]


def _split_by_language(
    block_texts: list[str], splitter_ids: Ints, language_ids: dict[Language, int]
) -> tuple[list[str], Partition]:
    """Split each block in the language that `splitter_ids` gives it, or not at all for 0."""
    is_whole = splitter_ids == 0
    texts = list(compress(block_texts, is_whole.tolist()))
    block_ids = [np.flatnonzero(is_whole)]
    for language, language_id in language_ids.items():
        is_selected = splitter_ids == language_id
        paragraphs = list(compress(block_texts, is_selected.tolist()))
        sentences, starts_paragraph = split_sentences(paragraphs, language)
        texts += sentences
        paragraph_ids = np.frombuffer(starts_paragraph, np.int8).cumsum() - 1
        block_ids.append(np.flatnonzero(is_selected)[paragraph_ids])
    all_block_ids = np.concatenate(block_ids)
    if language_ids:
        texts = list(map(texts.__getitem__, all_block_ids.argsort(kind="stable").tolist()))
    return texts, Partition.from_lengths(np.bincount(all_block_ids, minlength=len(block_texts)))
