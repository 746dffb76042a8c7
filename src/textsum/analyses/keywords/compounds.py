"""Joins hyphenated words and masks addresses, once for each distinct token."""

import re
from collections.abc import Iterator
from itertools import chain, compress, count
from typing import NamedTuple

import numpy as np

from textsum.arrays import Partition
from textsum.arrays.ragged import RaggedArray
from textsum.tokenization.tokens import Tokens

# Addresses, paths, stage directions such as [laughs], and formulas.
_NOISE = re.compile(
    r"(?<![!-~])(?=[!-~]*?(?:://|www\.|[@=\\^{}<>]|/[\w.-]++/))[!-~]+|\[[A-Za-z]{3,20}\]"
)
_NEEDS_ANALYSIS = re.compile(r"[-‐‑/@=\\^{}<>\[]|www\.")
_DROPPED = -1


class CompoundExpansions(NamedTuple):
    """`Tokens.token_expansions`, with two more kinds of entry after those of the lexicon: one
    for a boundary, which replaces noise, and then one for each compound."""

    entries: RaggedArray
    parts: RaggedArray
    """The lexicon entries of each compound's parts."""


def join_compounds(tokens: Tokens) -> CompoundExpansions:
    surface_forms, (entries, rows) = tokens.lexicon.surface_forms, tokens.token_expansions
    boundary_entry, joined = len(surface_forms), entries.copy()
    entry_by_parts: dict[tuple[int, ...], int] = {}
    texts = "".join(tokens.token_texts).split("\n")
    for token_id in compress(count(), map(_NEEDS_ANALYSIS.search, texts)):
        items = rows[token_id]
        token_entries = entries[items].tolist()
        words = [surface_forms[entry] for entry in token_entries]
        replacements: list[int] = []
        for start, stop, is_noise in _find_runs(texts[token_id], words):
            parts = tuple(token_entries[start:stop])
            entry = boundary_entry if is_noise else parts[0]
            if len(parts) > 1 and not is_noise:
                entry = entry_by_parts.setdefault(parts, boundary_entry + 1 + len(entry_by_parts))
            replacements += [entry, *[_DROPPED] * (len(parts) - 1)]
        joined[items] = replacements
    retained = np.flatnonzero(joined != _DROPPED)
    expansions = RaggedArray(joined[retained], rows.filter_items(retained))
    part_entries = np.fromiter(chain.from_iterable(entry_by_parts), np.int32)
    compounds = Partition.from_lengths(list(map(len, entry_by_parts)))
    return CompoundExpansions(expansions, RaggedArray(part_entries, compounds))


def _find_runs(text: str, words: list[str]) -> Iterator[tuple[int, int, bool]]:
    """Yield the range of each run of hyphenated `words` in `text`, and whether it is noise."""
    masked = _NOISE.sub(lambda match: "\0" * len(match[0]), text)
    start = end = 0
    for index, word in enumerate(words):
        offset = text.find(word, end)
        if index and text[end:offset] not in ("-", "‐", "‑"):
            yield start, index, masked[end - 1] == "\0"
            start = index
        end = offset + len(word)
    if words:
        yield start, len(words), masked[end - 1] == "\0"
