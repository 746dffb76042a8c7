"""Where a sentence is in its document, section, paragraph or thread."""

from collections.abc import Callable

import numpy as np

from textsum.arrays import Array, Floats, Ints
from textsum.summarization.methods.coverage.outline import SectionKind
from textsum.summarization.methods.coverage.positions import compute_decay
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

_OVERVIEW_SENTENCE_COUNT = 8
# The fraction of a text that is its opening, and its ending.
_MARGIN = 0.12
# A message is a thread's outcome to the degree that fewer terms than this follow it.
_CLOSING_TERM_COUNT = 8


def list_position_features(statistics: SentenceStatistics) -> dict[str, Callable[[], Array]]:
    positions, turns = statistics.positions, statistics.positions.turns
    is_ordered, is_appendix = ~positions.is_record, positions.chapter_kinds == SectionKind.APPENDIX
    is_main_text = is_ordered & ~is_appendix

    def score_chapters(kind: SectionKind) -> Floats:
        decay = compute_decay(positions.in_chapter, _OVERVIEW_SENTENCE_COUNT)
        scores: Floats = (positions.chapter_kinds == kind) * decay
        return scores

    return {
        "position": lambda: np.log1p(positions.from_start),
        "first": lambda: positions.from_start == 0,
        "early_x_text_length": lambda: statistics.earliness * positions.length_factor,
        "early_x_dialogue": lambda: (
            statistics.earliness * statistics.groups.repeat_values(statistics.dialogue_scores)
        ),
        "progress": lambda: positions.progress * is_ordered,
        "opening": lambda: np.maximum(1 - positions.progress / _MARGIN, 0) * is_main_text,
        "ending": lambda: np.maximum(1 - (1 - positions.progress) / _MARGIN, 0) * is_main_text,
        "abstract": lambda: score_chapters(SectionKind.ABSTRACT),
        "overview": lambda: score_chapters(SectionKind.OVERVIEW),
        "appendix": lambda: is_appendix,
        "chapter_summary": lambda: (
            (positions.is_summary_section & (positions.chapter_kinds == SectionKind.BODY))
            * compute_decay(positions.in_section)
        ),
        "chapter_start": lambda: compute_decay(positions.in_chapter, 2) * is_ordered,
        "section_start": lambda: compute_decay(positions.in_section, 1) * is_ordered,
        "subsection": lambda: positions.in_section != positions.in_chapter,
        "starts_paragraph": lambda: positions.starts_paragraph,
        "turn_start": lambda: compute_decay(turns.get_positions(), 1),
        "turn_end": lambda: 1 / (turns.repeat_values(turns.lengths) - turns.get_positions()),
        "turn_length": lambda: turns.repeat_values(np.log(turns.lengths)),
        "opening_message": lambda: _count_terms_around_turns(statistics)[0] == 0,
        "closing_message": lambda: compute_decay(
            _count_terms_around_turns(statistics)[1], _CLOSING_TERM_COUNT
        ),
    }


def _count_terms_around_turns(statistics: SentenceStatistics) -> tuple[Ints, Ints]:
    """Return the number of terms that a sentence's thread has before its turn, and after it."""
    turns, threads = statistics.positions.turns, statistics.positions.threads
    totals = np.concatenate(
        [[0], (statistics.distinct_term_counts * statistics.is_candidate).cumsum()]
    )
    turn_starts = turns.repeat_values(totals[turns.starts])
    turn_ends = turns.repeat_values(totals[turns.offsets[1:]])
    return (
        turn_starts - threads.repeat_values(totals[threads.starts]),
        threads.repeat_values(totals[threads.offsets[1:]]) - turn_ends,
    )
