"""From chunks of sentences to their `Tokens`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import compress

import numpy as np

from textsum.arrays import Partition, intern_items
from textsum.arrays.ragged import RaggedArray
from textsum.language.registry import ENGLISH, Language
from textsum.tokenization.interning import TokenInterner
from textsum.tokenization.lexicon_builder import LexiconBuilder, build_tokens
from textsum.tokenization.tokens import NO_TERM, Tokens

_BATCH_BYTES = 1 << 17


class Tokenizer:
    """Analyzes new tokens as chunks arrive, so that this overlaps with the work on later chunks.

    A second language ends that: all tokens are then analyzed last, once for each language.
    """

    def __init__(self, create_builder: Callable[[Language], LexiconBuilder]) -> None:
        self._create_builder, self._interner = create_builder, TokenInterner()
        self._languages: list[Language] = []
        self._builders: dict[Language, LexiconBuilder] = {}
        self._pending_vocabulary = bytearray()

    def append(self, lines: bytes, languages: Iterable[Language]) -> None:
        """Add UTF-8 `lines`. `languages` has one entry for each run of lines that starts there."""
        for language in languages:
            self._languages.append(language)
            if language not in self._builders:
                self._builders[language] = self._create_builder(language)
        self._pending_vocabulary += self._interner.append(lines)
        if len(self._builders) == 1 and len(self._pending_vocabulary) > _BATCH_BYTES:
            self._analyze_pending()

    def build(self, runs: Partition) -> Tokens:
        """`runs` divides all lines as `languages` did."""
        token_ids = self._interner.get_token_ids()
        if len(self._builders) > 1:
            return _sort_terms(self._build_by_language(token_ids, runs))
        self._builders = self._builders or {ENGLISH: self._create_builder(ENGLISH)}
        self._analyze_pending()
        return build_tokens([*self._builders.values()], token_ids)

    def _analyze_pending(self) -> None:
        [builder] = self._builders.values()
        builder.extend(self._pending_vocabulary.decode())
        self._pending_vocabulary.clear()

    def _build_by_language(self, token_ids: RaggedArray, runs: Partition) -> Tokens:
        """Give each language its own tokens, and renumber them language by language."""
        languages, language_ids = intern_items(self._languages)
        analyzed = self._builders[languages[0]].vocabularies
        tokens = "".join([*analyzed, self._pending_vocabulary.decode()]).split("\n")
        ids, rows = token_ids
        keys = rows.merge_rows(runs).repeat_values(language_ids * len(tokens)) + ids
        is_used = np.zeros((len(languages), len(tokens)), bool)
        is_used.ravel()[keys] = True
        builders = list(map(self._create_builder, languages))
        for builder, flags in zip(builders, is_used, strict=True):
            builder.extend("\n".join([*compress(tokens, flags.tolist()), ""]))
        new_ids = is_used.cumsum(dtype=np.int32) - 1
        return build_tokens(builders, RaggedArray(new_ids.take(keys), rows))


def _sort_terms(tokens: Tokens) -> Tokens:
    """Renumber the terms in order of first occurrence across languages."""
    lexicon, term_ids = tokens.lexicon, tokens.get_terms().ids
    first_indices = np.full(len(lexicon.terms), len(term_ids))
    np.minimum.at(first_indices, term_ids, np.arange(len(term_ids)))
    order = first_indices.argsort()
    new_ids = np.concatenate([order.argsort(), [NO_TERM]], dtype=np.int32)
    terms = list(map(lexicon.terms.__getitem__, order.tolist()))
    return replace(
        tokens, lexicon=lexicon._replace(term_ids=new_ids[lexicon.term_ids], terms=terms)
    )
