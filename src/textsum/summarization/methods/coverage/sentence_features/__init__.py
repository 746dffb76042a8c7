"""The features of a sentence, named as in `weights.json`. Each is computed when first used."""

from collections.abc import Callable
from functools import cache

from textsum.arrays import Array
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.sentence_features.content import list_content_features
from textsum.summarization.methods.coverage.sentence_features.form import list_form_features
from textsum.summarization.methods.coverage.sentence_features.position import list_position_features
from textsum.summarization.methods.coverage.sentence_features.wording import list_wording_features
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics


def build_sentence_features(
    statistics: SentenceStatistics, cues: Cues
) -> dict[str, Callable[[], Array]]:
    features = {
        **list_position_features(statistics),
        **list_content_features(statistics, cues),
        **list_wording_features(statistics, cues),
        **list_form_features(statistics, cues),
    }
    return {name: cache(compute) for name, compute in features.items()}
