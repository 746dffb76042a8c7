"""Finds words that occur together and in order, whatever punctuation is between them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from textsum.arrays import Ints, Partition, intern_items
from textsum.arrays.ragged import RaggedArray
from textsum.language.characters import is_unspaced
from textsum.tokenization.analyzer import Analyzer
from textsum.tokenization.tokens import Lexicon, TokenKind, Tokens


class PhraseMatcher:
    """Compares units: a term, a stop word, a part of `os.path`, or a character of a script without
    spaces, whose words depend on their context."""

    def __init__(self, tokens: Tokens, analyzer: Analyzer, phrases: Sequence[str]) -> None:
        units_by_entry = _split_entries(tokens.lexicon)
        units, unit_ids = intern_items(list(chain.from_iterable(units_by_entry)))
        expansions = RaggedArray(unit_ids, Partition.from_lengths([*map(len, units_by_entry)]))
        self._units = tokens.token_ids.expand_ids(tokens.token_expansions.expand_ids(expansions))
        id_by_unit = {unit: index for index, unit in enumerate(units)}
        # Each phrase is analyzed in each language, and matches only that language's text.
        self._patterns: dict[str, list[tuple[slice, list[int]]]] = {each: [] for each in phrases}
        self._tokens = tokens
        for language, entries in tokens.lexicon.languages:
            analyzed = analyzer.tokenize([(language, phrases)])
            phrase_units, (ids, rows) = _split_entries(analyzed.lexicon), analyzed.words
            for phrase, span in zip(phrases, rows, strict=True):
                pattern = [id_by_unit.get(u, -1) for e in ids[span] for u in phrase_units[e]]
                self._patterns[phrase].append((entries, pattern))

    def find_rows(self, phrase: str, rows: slice) -> Ints:
        """Return those of `rows` that contain `phrase`, ascending."""
        units, matches = self._units.slice_rows(rows), []
        for entries, pattern in self._patterns[phrase]:
            row_ids = _find_pattern(units, pattern) + rows.start
            words = self._tokens.get_words(row_ids)
            first_entries = words.ids[words.rows.starts]
            matches.append(
                row_ids[(first_entries >= entries.start) & (first_entries < entries.stop)]
            )
        return np.sort(np.concatenate(matches))


def _find_pattern(units: RaggedArray, pattern: list[int]) -> Ints:
    starts = np.flatnonzero(units.ids == (pattern[0] if pattern else -1))
    row_ids, positions = units.rows.locate_items(starts)
    starts = starts[positions + len(pattern) <= units.rows.lengths[row_ids]]
    for offset, unit_id in enumerate(pattern):
        starts = starts[units.ids[starts + offset] == unit_id]
    return np.unique(units.rows.locate_items(starts)[0])


def _split_entries(lexicon: Lexicon) -> list[Sequence[str]]:
    columns = (lexicon.normalized, lexicon.term_ids.tolist(), lexicon.kinds.tolist())
    return [
        () if kind == TokenKind.PUNCTUATION else _split_word(lexicon.terms[i] if i >= 0 else word)
        for word, i, kind in zip(*columns, strict=True)
    ]


def _split_word(word: str) -> Sequence[str]:
    if not word or is_unspaced(word[0]):
        return word
    return word.replace("_", ".").split(".") if word[0].isalpha() else [word]
