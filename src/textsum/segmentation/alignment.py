"""Aligns sentences to the source spans (lines, pages, cues) in which they start.

Unwrapping and dehyphenation change character offsets, but not the number of letters and digits.
Those are counted back from the end of each block, so a label removed from its start has no effect.
"""

from collections.abc import Sequence

import numpy as np

from textsum.arrays import Ints, Partition
from textsum.language.char_classes import classify_characters

_IS_ALPHANUMERIC = bytes(code in b"aAx0" for code in range(256))


def align_sentences(
    sentence_texts: Sequence[str],
    sentences_by_block: Partition,
    span_texts: Sequence[str],
    spans_by_block: Partition,
) -> Ints:
    """Return, for each sentence, the index of the span that holds its first word."""
    span_ids = sentences_by_block.repeat_values(spans_by_block.starts)
    blocks = np.flatnonzero((sentences_by_block.lengths > 1) & (spans_by_block.lengths > 1))
    if not len(blocks):
        return span_ids
    sentences, sentence_rows = sentences_by_block.take_rows(blocks)
    spans, span_rows = spans_by_block.take_rows(blocks)
    sentence_offsets = _count_alphanumerics(sentence_texts, sentences).offsets
    span_offsets = _count_alphanumerics(span_texts, spans).offsets
    block_ends = span_offsets[span_rows.offsets[1:]] - sentence_offsets[sentence_rows.offsets[1:]]
    starts = sentence_offsets[:-1] + sentence_rows.repeat_values(block_ends)
    matches = np.searchsorted(span_offsets, starts, side="right") - 1
    first_spans = sentence_rows.repeat_values(span_rows.starts)
    last_spans = sentence_rows.repeat_values(span_rows.offsets[1:] - 1)
    span_ids[sentences] = spans[matches.clip(first_spans, last_spans)]
    return span_ids


def _count_alphanumerics(texts: Sequence[str], indices: Ints) -> Partition:
    selected = list(map(texts.__getitem__, indices.tolist()))
    flags = classify_characters("".join(selected)).translate(_IS_ALPHANUMERIC)
    return Partition.from_lengths(
        Partition.from_lengths(list(map(len, selected))).sum(np.frombuffer(flags, np.int8))
    )
