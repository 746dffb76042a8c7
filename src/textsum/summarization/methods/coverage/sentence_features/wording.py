"""What a sentence does, judged by the classes of its words."""

from collections.abc import Callable
from functools import partial

import numpy as np

from textsum.arrays import Array, Bools, Floats
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.outline import SectionKind
from textsum.summarization.methods.coverage.positions import compute_decay
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

_INTRODUCTION_SENTENCE_COUNT, _QUESTION_SENTENCE_COUNT = 16, 5
# A text about licences is no legal notice.
_MAX_LEGAL_TERM_FREQUENCY = 0.2
_FLAGS_BY_FEATURE = {
    "generalization": flag.GENERALIZER,
    "praise": flag.PRAISE,
    "intensifier": flag.INTENSIFIER,
    "proposal": flag.PROPOSAL,
    "quantity": flag.QUANTITY,
    "collective": flag.COLLECTIVE,
    "hedge": flag.HEDGE,
    "life_event": flag.LIFE_EVENT,
    "scene": flag.SCENE,
    "narration": flag.NARRATIVE,
    "negation": flag.NEGATION,
    "capability": flag.DEFINING_VERB,
    "courtesy": flag.COURTESY,
    "procedure": flag.PROCEDURE | flag.MEETING_NOUN,
}


def list_wording_features(
    statistics: SentenceStatistics, cues: Cues
) -> dict[str, Callable[[], Array]]:
    tokens, positions = statistics.tokens, statistics.positions

    def score_word_class(flags: int) -> Floats:
        scores: Floats = np.sqrt(tokens.count_tokens(flags))
        return scores

    def weight_by_earliness(is_match: Bools) -> Floats:
        return is_match * compute_decay(positions.from_start, _INTRODUCTION_SENTENCE_COUNT)

    return {
        **{name: partial(score_word_class, flags) for name, flags in _FLAGS_BY_FEATURE.items()},
        "informal_ratio": lambda: statistics.informal_ratio,
        "purpose_statement": lambda: cues.states_purpose,
        "topic_statement": lambda: weight_by_earliness(cues.states_purpose),
        "describes_document": lambda: weight_by_earliness(cues.names_document),
        "local_reference": lambda: cues.names_document & _find_inner_chapters(statistics),
        "decision": lambda: (
            cues.states_decision & (tokens.count_tokens(flag.PROCEDURE | flag.MEETING_NOUN) == 0)
        ),
        "commitment": lambda: cues.states_commitment,
        "complaint": lambda: cues.states_complaint,
        "instruction": lambda: cues.first_flags & flag.DETAIL_OPENER != 0,
        "question": lambda: tokens.count_marks(flag.QUESTION) > 0,
        "early_question": lambda: (
            (tokens.count_marks(flag.QUESTION) > 0)
            * compute_decay(positions.in_part, _QUESTION_SENTENCE_COUNT)
        ),
        "quotation": lambda: tokens.count_marks(flag.QUOTE) > 0,
        "legal_notice": lambda: (
            tokens.presence.dot(
                tokens.has_flags(flag.LEGAL_TERM)
                & (statistics.relative_frequencies < _MAX_LEGAL_TERM_FREQUENCY)
            )
            > 0
        ),
    }


def _find_inner_chapters(statistics: SentenceStatistics) -> Bools:
    """There, "this chapter" or "this policy" refers to a heading that the summary lacks."""
    positions = statistics.positions
    is_inner: Bools = positions.has_chapters & (positions.chapter_kinds == SectionKind.BODY)
    return is_inner & (positions.from_start > _INTRODUCTION_SENTENCE_COUNT)
