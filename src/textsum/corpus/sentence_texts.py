"""The text of each sentence. Nearly all are their tokens joined by spaces, and are not stored."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from textsum.arrays import BLOCK_SIZE, Ints, Partition
from textsum.arrays.text_column import TextColumn, encode_lines
from textsum.table import to_object_array
from textsum.tokenization.tokens import Tokens


@dataclass(frozen=True, repr=False, eq=False)
class SentenceTexts:
    tokens: Tokens
    stored: TextColumn
    references: Ints
    """For each sentence, its row of `tokens`, or the bitwise complement of its row of `stored`."""

    def __len__(self) -> int:
        return len(self.references)

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), BLOCK_SIZE):
            yield from self.get_texts(slice(start, start + BLOCK_SIZE))

    def get_texts(self, indices: Ints | slice) -> list[str]:
        references = self.references[indices]
        texts, is_stored = np.empty(len(references), object), references < 0
        texts[is_stored] = to_object_array(self.stored.get_texts(~references[is_stored]))
        texts[~is_stored] = to_object_array(self.tokens.join_tokens(references[~is_stored]))
        text_list: list[str] = texts.tolist()
        return text_list

    def take(self, indices: Ints) -> Self:
        return replace(self, references=self.references[indices])

    def merge_rows(self, groups: Partition) -> Self:
        """Return one text for each group of sentences."""
        texts, stored = list(self), TextColumn()
        stored.extend(encode_lines([" ".join(texts[group]) for group in groups]))
        return replace(self, stored=stored, references=~np.arange(len(groups)))
