"""Word associations, by positive pointwise mutual information."""

from collections.abc import Iterable, Sequence
from typing import Unpack

import numpy as np

from textsum.analyses.matrix_table import CooEntries, MatrixTable
from textsum.arrays import Ints, intern_items
from textsum.corpus.config import PipelineConfig
from textsum.corpus.sources import Sources
from textsum.errors import InputError, OptionError
from textsum.options import TextKwargs, TextOptions, check_positive
from textsum.retrieval.cooccurrence import CooccurrenceMatrix, PpmiRows
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.retrieval.lookup import Words, analyze_word, resolve_words
from textsum.table import to_object_array

_DEFAULT_NEIGHBOR_COUNT = 10


def ppmi(
    sources: Sources,
    *,
    window: int = 5,
    pair: Sequence[str] | Iterable[Sequence[str]] = (),
    word: Words = (),
    neighbors: Words = (),
    top: int | None = None,
    min_count: int = 1,
    markers: bool = False,
    **options: Unpack[TextKwargs],
) -> MatrixTable:
    """Measure how much more often than by chance words co-occur. Columns: word, context, count,
    ppmi; with `neighbors`: word, neighbor, cosine."""
    for name, value in {"window": window, "top": top, "min_count": min_count}.items():
        check_positive(name, value)
    if sum(map(bool, (pair, word, neighbors))) > 1:
        raise OptionError("give only one of `pair`, `word` and `neighbors`")
    if pair and (top or min_count > 1):
        raise OptionError("`pair` shows every pair that you name; drop `top` and `min_count`")
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options))
    term_matrix = DocumentTermMatrix.read(sources, config, markers)
    matrix = CooccurrenceMatrix(term_matrix.term_ids, len(term_matrix.terms), window, min_count)
    caption = (
        f"{term_matrix.describe()}; window {window}, {matrix.pair_count:,} pairs; "
        "ppmi = max(0, log2(P(word, context) / (P(word) P(context))))"
    )
    if pair:
        return _build_pair_table(term_matrix, matrix, _validate_pairs(pair), caption)
    if neighbors:
        term_ids, limit = resolve_words(term_matrix, neighbors), top or _DEFAULT_NEIGHBOR_COUNT
        parts = (_find_neighbors(matrix, term_id).take_top(limit) for term_id in term_ids.tolist())
        entries = CooEntries.concatenate(parts)
    elif word:
        rows = map(matrix.compute_rows, resolve_words(term_matrix, word)[:, None])
        entries = CooEntries.concatenate(_to_entries(row).take_top(top) for row in rows)
    else:
        blocks = map(_to_entries, matrix.iter_row_blocks(np.arange(len(term_matrix.terms))))
        entries = _select_top_pairs(blocks, top) if top else CooEntries.concatenate(blocks)
    axis_names = ["word", "neighbor" if neighbors else "context"]
    axes, is_ranked = (
        dict.fromkeys(axis_names, to_object_array(term_matrix.terms)),
        bool(top or word or neighbors),
    )
    return entries.build_table(axes, caption, term_matrix.notices, is_ranked=is_ranked)


def _to_entries(rows: PpmiRows) -> CooEntries:
    term_ids, counts, matrix = rows
    fields = {"count": counts, "ppmi": matrix.values}
    return CooEntries(matrix.rows.repeat_values(term_ids.astype(np.int32)), matrix.columns, fields)


def _select_top_pairs(blocks: Iterable[CooEntries], top: int) -> CooEntries:
    """The matrix is symmetric, so only its upper triangle is ranked."""
    triangles = (block.take(np.flatnonzero(block.rows <= block.columns)) for block in blocks)
    return CooEntries.concatenate(each.take_top(top) for each in triangles).take_top(top)


def _find_neighbors(matrix: CooccurrenceMatrix, term_id: int) -> CooEntries:
    neighbor_ids, cosines = matrix.find_neighbors(term_id)
    return CooEntries(np.full(len(neighbor_ids), term_id), neighbor_ids, {"cosine": cosines})


def _validate_pairs(pair: Sequence[str] | Iterable[Sequence[str]]) -> list[Sequence[str]]:
    items: list[Sequence[str]] = [pair] if isinstance(pair, str) else list(pair)
    words = [item for item in items if isinstance(item, str)]
    pairs: list[Sequence[str]] = [words] if len(words) == len(items) else items
    if any(isinstance(each, str) or len(each) != 2 for each in pairs):
        raise OptionError("`pair` must be a word and a context, such as ('red', 'fox')")
    return pairs


def _build_pair_table(
    term_matrix: DocumentTermMatrix,
    matrix: CooccurrenceMatrix,
    pairs: list[Sequence[str]],
    caption: str,
) -> MatrixTable:
    terms, ids = intern_items([_get_single_term(term_matrix, w) for pair in pairs for w in pair])
    term_ids, labels = term_matrix.find_term_ids(terms), to_object_array(terms)
    entries = _to_entries(matrix.compute_rows(np.unique(term_ids[term_ids >= 0])))
    indices = _find_entries(entries, term_ids[ids[::2]], term_ids[ids[1::2]])
    fields = {name: np.pad(values, (0, 1))[indices] for name, values in entries.fields.items()}
    if missing := ", ".join(labels[term_ids < 0]):
        caption += f"; not in the text, or a stop word: {missing}"
    axes, entries = (
        dict.fromkeys(["word", "context"], labels),
        CooEntries(ids[::2], ids[1::2], fields),
    )
    return entries.build_table(axes, caption, term_matrix.notices, is_ranked=False)


def _get_single_term(term_matrix: DocumentTermMatrix, word: str) -> str:
    terms = analyze_word(term_matrix, word)
    if len(terms) > 1:
        raise InputError(f"{word!r} counts as {len(terms)} words: {', '.join(terms)}; name one")
    return terms[0] if terms else word


def _find_entries(entries: CooEntries, rows: Ints, columns: Ints) -> Ints:
    """Return the index of each coordinate in the sorted `entries`, or -1."""
    entry_keys, keys = entries.rows.astype(np.int64) << 32 | entries.columns, rows << 32 | columns
    return np.where(np.isin(keys, entry_keys), entry_keys.searchsorted(keys), -1)
