"""The kind of text that a sentence is in, judged from its structure and wording."""

import numpy as np

from textsum.arrays import Array, Bools, Floats, divide_or_zero
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

# Each pair holds the values at which a membership is 0 and 1.
_DIALOGUE_SCORES = (0.55, 0.7)
_NARRATIVE_RATIOS, _THIRD_PERSON_RATIOS = (0.04, 0.06), (0.008, 0.016)
_LENGTH_FACTORS = (0.1, 0.5)
# A short text with headings is still much like any other short text.
_MIN_EXPOSITION = 0.3


def compute_genre_memberships(statistics: SentenceStatistics, has_query: Bools) -> dict[str, Array]:
    """Return, for each genre of `weights.json`, each sentence's membership, from 0 to 1."""
    positions, groups = statistics.positions, statistics.groups

    def rescale_values(group_values: Floats, bounds: tuple[float, float]) -> Array:
        return groups.repeat_values(np.interp(group_values, bounds, (0, 1)))

    def compute_ratios(flags: int) -> Floats:
        return divide_or_zero(
            groups.sum(statistics.tokens.count_tokens(flags)), statistics.word_counts
        )

    long = np.interp(positions.length_factor, _LENGTH_FACTORS, (0, 1))
    has_speakers = statistics.compute_group_means(positions.speaker_ids > 0) > 0.5
    dialogue = np.maximum(
        has_speakers, rescale_values(statistics.dialogue_scores, _DIALOGUE_SCORES)
    )
    narrative = np.minimum(
        rescale_values(compute_ratios(flag.NARRATIVE), _NARRATIVE_RATIOS),
        rescale_values(compute_ratios(flag.THIRD_PERSON), _THIRD_PERSON_RATIOS),
    )
    # Each genre takes its fraction of what those before it have left.
    fractions = {
        "records": positions.is_record,
        "mail": positions.thread_ids > 0,
        "minutes": positions.is_minutes,
        "speech": dialogue * long,
        "chat": has_speakers,
        "story": narrative * long,
        "exposition": np.maximum(
            positions.has_chapters * np.maximum(long, _MIN_EXPOSITION), positions.is_section
        ),
    }
    memberships: dict[str, Array] = {}
    # A genre's weights find the main points of a whole text, which a query does not ask for.
    remainder = total = groups.repeat_values(1.0 - has_query)
    for genre, fraction in fractions.items():
        memberships[genre] = remainder * fraction
        remainder = remainder - memberships[genre]
    structured = total - remainder - memberships["chat"]
    return {"any": np.ones(len(long)), "structured": structured, **memberships}
