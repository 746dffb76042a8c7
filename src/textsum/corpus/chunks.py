"""The work of one process: from a few documents or fragments to their sentences."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import is_not
from typing import NamedTuple

import numpy as np

from textsum.arrays import Bools, Ints, Partition, concatenate_integers
from textsum.arrays.text_column import encode_lines
from textsum.corpus.config import PipelineConfig
from textsum.corpus.fragments import Fragment
from textsum.corpus.segmenter import SplitBlocks, find_spans, get_row_unit
from textsum.corpus.sentence_table import Context, DocumentInfo, Heading
from textsum.document import Anchor, Block, Role
from textsum.language.characters import strip_control_characters
from textsum.language.registry import Trait
from textsum.segmentation.block_table import BlockTable
from textsum.segmentation.bullets import strip_bullets
from textsum.tokenization.interning import is_single_spaced
lazy from textsum.records.record import find_name

_NO_ANCHOR, _NO_ATTRIBUTES = Anchor(), Block("")


class SentenceChunk(NamedTuple):
    """Rows of a `SentenceTable`, whose document and context ids count from 0 within the chunk."""

    texts: bytes
    """In UTF-8, each followed by a line end."""
    stores_texts: bool
    """Whether `texts` cannot be restored from their tokens."""
    roles: Ints
    starts_paragraph: Bools
    lines: Ints
    context_ids: Ints
    contexts: list[Context]
    documents: list[DocumentInfo | None]
    """One for each fragment; None if it continues the document before it."""


def build_sentence_chunk(
    fragments: Sequence[Fragment],
    tables: Sequence[BlockTable],
    split: SplitBlocks,
    config: PipelineConfig,
) -> SentenceChunk:
    lines: Ints = np.zeros(len(split.texts), np.int32)
    anchors = None
    if config.finds_locations:
        span_ids = find_spans(tables, split)
        lines = concatenate_integers([table.spans.lines for table in tables])[span_ids]
        if any(table.spans.anchors for table in tables):
            by_table = (t.spans.anchors or [_NO_ANCHOR] * len(t.spans.texts) for t in tables)
            anchors = list(map(list(chain.from_iterable(by_table)).__getitem__, span_ids.tolist()))
    attributes = {
        first_block + index: block
        for table, first_block in zip(tables, split.blocks_by_fragment.starts.tolist(), strict=True)
        for index, block in table.attributes.items()
    }
    context_ids, contexts = _build_contexts(split, attributes, anchors, config.grouping.group_by)
    if config.keeps_labels:
        for block_id, block in attributes.items():
            if block.label:
                row = split.sentences_by_block.offsets[block_id]
                split.texts[row] = _normalize_label(block.label) + split.texts[row]
    elif config.unit != "line":
        strip_bullets(split.texts, _flag_possible_items(fragments, split))
    documents = [_describe_document(*pair, config) for pair in zip(fragments, tables, strict=True)]
    texts = encode_lines(split.texts)
    stores_texts = not (config.tokenizes and is_single_spaced(texts))
    columns = (split.roles, split.starts_paragraph, lines, context_ids)
    return SentenceChunk(texts, stores_texts, *columns, contexts, documents)


def _flag_possible_items(fragments: Sequence[Fragment], split: SplitBlocks) -> Bools:
    """Flag the body sentences, except in languages where `3. Oktober` is an ordinal."""
    flags = np.array([Trait.DOTTED_ORDINALS not in f.language.traits for f in fragments], bool)
    by_sentence = split.sentences_by_block.repeat_values(
        split.blocks_by_fragment.repeat_values(flags)
    )
    is_possible: Bools = by_sentence & (split.roles == Role.BODY)
    return is_possible


def _normalize_label(label: str) -> str:
    return " ".join(strip_control_characters(label).split()) + " " * label[-1].isspace()


def _describe_document(
    fragment: Fragment, blocks: BlockTable, config: PipelineConfig
) -> DocumentInfo | None:
    if fragment.is_continuation:
        return None
    title_index = blocks.roles.find(Role.TITLE)
    title = blocks.texts[title_index] if title_index >= 0 else ""
    source, notices = fragment.source, fragment.notices
    field_names = tuple(blocks.attributes.get(0, _NO_ATTRIBUTES).fields or ())
    unit = get_row_unit(blocks, config)
    return DocumentInfo(
        source, fragment.language, unit, title, notices, blocks.unit == "record", field_names
    )


def _build_contexts(
    split: SplitBlocks,
    attributes: dict[int, Block],
    anchors: list[Anchor] | None,
    field: str | None,
) -> tuple[Ints, list[Context]]:
    """Start a context at each fragment, around each block with attributes, and at each anchor."""
    block_starts = split.sentences_by_block.offsets
    block_ids = np.fromiter(attributes, np.int64, len(attributes))
    is_start = np.zeros(len(split.texts) + 1, bool)
    is_start[block_starts[split.blocks_by_fragment.offsets]] = True
    is_start[block_starts[block_ids]] = is_start[block_starts[block_ids + 1]] = True
    if anchors:
        is_start[1:-1] |= np.fromiter(map(is_not, anchors, anchors[1:], strict=False), bool)
    runs = Partition(np.flatnonzero(is_start))
    run_blocks, positions = split.sentences_by_block.locate_items(runs.starts)
    run_fragments, _ = split.blocks_by_fragment.locate_items(run_blocks)

    def iter_contexts() -> Iterator[Context]:
        columns = (runs.starts, run_blocks, positions, run_fragments)
        for row, block_id, position, fragment_id in zip(
            *(c.tolist() for c in columns), strict=True
        ):
            block = attributes.get(block_id, _NO_ATTRIBUTES)
            anchor = anchors[row] if anchors else _NO_ANCHOR
            opens_section = block.heading_level and not position
            section = (Heading(split.texts[row], block.heading_level),) if opens_section else ()
            value = _get_field_value(block, field)
            yield Context(
                fragment_id,
                section,
                block.speaker,
                block.thread,
                value,
                anchor.page,
                anchor.time_ms,
            )

    return runs.repeat_values(np.arange(len(runs), dtype=np.int32)), list(iter_contexts())


def _get_field_value(block: Block, field: str | None) -> str | None:
    if field is None or block.fields is None:
        return None
    name = find_name(field, block.fields)
    return None if name is None else block.fields[name].strip()
