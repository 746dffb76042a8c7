"""The sentences that cannot enter a summary, or not alone."""

import numpy as np

from textsum.arrays import Bools
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.model import FeatureSet


def find_noise(features: FeatureSet) -> Bools:
    """Find sentences such as "Okay, thank you.", which have fillers and no other term."""
    is_noise: Bools = features.statistics.distinct_term_counts == 0
    return is_noise & (features.statistics.tokens.count_tokens(flag.FILLER) > 0)


def find_dependent(features: FeatureSet) -> Bools:
    """Find the sentences that need the sentence or heading before. A text's first has neither."""
    positions = features.statistics.positions
    is_announcement = features.cues.opens_announcement & (positions.speaker_ids > 0)
    is_dependent: Bools = features.cues.depends_on_previous & ~is_announcement
    follows_heading = np.roll(positions.is_heading & (positions.thread_ids == 0), 1)
    follows_heading[features.statistics.groups.starts] = False
    is_first = (positions.in_part == 0) & ~follows_heading
    return is_dependent & ~is_first
