"""How far apart sentences are, and how a match spreads to its neighbors."""

from functools import cached_property

import numpy as np

from textsum.arrays import Bools, Floats, Ints
from textsum.document import Role
from textsum.summarization.sentence_matrix import SentenceMatrix

# Distances are in sentences.
_PARAGRAPH_GAP, _SECTION_GAP, _DOCUMENT_GAP = 8, 40, 1000
_DECAY_DISTANCE = 5
_WINDOW_RADII = (6, 12, 24)
# Values are rounded to multiples of 1 / _RESOLUTION before they accumulate across groups. Sums are
# then exact, so a group scores the same whatever precedes it.
_RESOLUTION = 1024
_QUESTION_MARKS = frozenset("?؟")


class Discourse:
    def __init__(self, matrix: SentenceMatrix) -> None:
        self._corpus, table = matrix.corpus, matrix.corpus.sentences
        # A turn usually continues the subject of the one before it.
        is_break = table.starts_paragraph & ~matrix.groups.repeat_values(matrix.is_conversation)
        gaps = np.where(table.roles == Role.HEADING, _SECTION_GAP, is_break * _PARAGRAPH_GAP)
        gaps[matrix.corpus.parts.starts] = _DOCUMENT_GAP
        self.continues: Bools = gaps == 0
        """Whether each sentence directly follows the one before it."""
        self._positions: Ints = (gaps + 1).cumsum()
        self._gap_decays: Floats = np.exp(-gaps / _DECAY_DISTANCE)

    @cached_property
    def is_question(self) -> Bools:
        forms = self._corpus.tokens.lexicon.normalized
        return self._test_outer_words([*map(_QUESTION_MARKS.__contains__, forms)], is_last=True)

    @cached_property
    def is_anaphoric(self) -> Bools:
        """Whether each sentence continues with a word such as `He`, or answers a question."""
        lexicon = self._corpus.tokens.lexicon
        is_opener: list[bool] = []
        for language, span in lexicon.languages:
            is_opener += map(language.openers.__contains__, lexicon.normalized[span])
        is_dependent = self._test_outer_words(is_opener) | np.roll(self.is_question, 1)
        return self.continues & is_dependent

    def spread_matches(self, strengths: Floats) -> tuple[Floats, Floats]:
        """Return, for each sentence, the strongest of `strengths` before it and the strongest on
        either side, each decayed exponentially with distance."""
        positions, rows = self._positions, np.flatnonzero(strengths)
        levels = np.full(len(strengths), -float(_DOCUMENT_GAP))
        levels[rows] = _quantize(_DECAY_DISTANCE * np.log(strengths[rows]))
        forward = _decay(np.maximum.accumulate(levels + positions) - positions)
        backward = _decay(np.maximum.accumulate((levels - positions)[::-1])[::-1] + positions)
        return np.roll(forward, 1) * self._gap_decays, np.maximum(forward, backward)

    def sum_windows(self, values: Floats) -> Floats:
        """Return the sum of `values` around each sentence, in which the nearer count more."""
        positions, totals = self._positions, np.append(0, _quantize(values).cumsum())
        sums = np.zeros(len(values))
        for radius in _WINDOW_RADII:
            sums += totals[positions.searchsorted(positions + radius, "right")]
            sums -= totals[positions.searchsorted(positions - radius)]
        return sums

    def _test_outer_words(self, flags_by_entry: list[bool], *, is_last: bool = False) -> Bools:
        """Return the flag of each sentence's first word or mark, or of its last."""
        tokens, flags = self._corpus.tokens, np.array(flags_by_entry, bool)
        for ids, rows in (tokens.token_expansions, tokens.token_ids):
            nonempty = np.flatnonzero(rows.lengths)
            outer_flags = flags[ids[rows.offsets[nonempty + is_last] - is_last]]
            flags = np.zeros(len(rows), bool)
            flags[nonempty] = outer_flags
        return flags


def _quantize(values: Floats) -> Floats:
    return np.rint(values * _RESOLUTION) / _RESOLUTION


def _decay(levels: Floats) -> Floats:
    return np.exp(levels / _DECAY_DISTANCE)
