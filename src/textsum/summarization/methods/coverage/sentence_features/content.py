"""How much a sentence says about the subject of its text."""

from collections.abc import Callable

import numpy as np

from textsum.arrays import Array, Bools, Floats, divide_or_zero
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.positions import compute_decay
from textsum.summarization.methods.coverage.sentence_statistics import (
    SEGMENT_COUNT,
    SentenceStatistics,
)

_LEAD_SENTENCE_COUNT = 8
_SUBJECT_TERM_COUNT = 2
# About the 200 commonest words of a language are in many turns, whatever the subject.
_MAX_COMMONNESS = 2.7
_MIN_NAME_CAPITALIZATION = 0.4


def list_content_features(
    statistics: SentenceStatistics, cues: Cues
) -> dict[str, Callable[[], Array]]:
    tokens, positions, lengths = statistics.tokens, statistics.positions, statistics.lengths
    is_ordered = ~positions.is_record

    def compute_density(unigram_values: Array) -> Floats:
        return np.sqrt(statistics.compute_densities(unigram_values))

    def find_lead_terms() -> Bools:
        return tokens.find_columns(
            statistics.is_candidate & (positions.from_start < _LEAD_SENTENCE_COUNT)
        )

    return {
        "term_count": lambda: np.log1p(statistics.distinct_term_counts),
        "term_ratio": lambda: divide_or_zero(statistics.term_counts, lengths),
        "hapax_ratio": lambda: divide_or_zero(
            tokens.presence.dot(tokens.is_term & (tokens.frequencies == 1)), lengths
        ),
        "rare_terms": lambda: np.log1p(
            tokens.presence.dot(tokens.is_term & (tokens.commonness == 0))
        ),
        "name_ratio": lambda: statistics.name_ratio,
        "centrality": lambda: statistics.centrality,
        "salience": lambda: statistics.salience_density,
        "keyness": lambda: compute_density(statistics.keyness),
        "introduced_keyness": lambda: np.sqrt(
            np.bincount(statistics.first_sentences, statistics.keyness, len(lengths)) * is_ordered
        ),
        "subject_keyness": lambda: _score_subjects(statistics),
        "turn_dispersion": lambda: compute_density(_compute_turn_dispersion(statistics)),
        "lead_overlap": lambda: compute_density(statistics.keyness * find_lead_terms()),
        "title_overlap": lambda: divide_or_zero(
            tokens.presence.dot(statistics.is_title_term),
            statistics.groups.repeat_values(tokens.vocabularies.sum(statistics.is_title_term)),
        ),
        "outline_overlap": lambda: compute_density(
            np.log1p(tokens.presence.transposed_dot(positions.is_heading)) * tokens.is_term
        ),
        "defines_topic": lambda: (
            cues.score_definitions(_find_topic_tokens(statistics))
            * compute_decay(positions.from_start, 2 * _LEAD_SENTENCE_COUNT)
        ),
        "defines_heading": lambda: cues.score_definitions(_find_heading_tokens(statistics)),
        "main_characters": lambda: _score_main_characters(statistics),
    }


def _score_subjects(statistics: SentenceStatistics) -> Floats:
    """Return the highest keyness among the first terms of each sentence."""
    tokens = statistics.tokens
    indices = np.flatnonzero(tokens.is_term.take(tokens.columns))
    terms = tokens.sentences.filter_items(indices)
    is_subject = terms.get_positions() < _SUBJECT_TERM_COUNT
    return terms.max(statistics.keyness[tokens.columns[indices]] * is_subject) ** 2


def _compute_turn_dispersion(statistics: SentenceStatistics) -> Floats:
    """Return, for each term, the logarithm of the number of turns or records that have it."""
    tokens = statistics.tokens
    dispersion: Floats = np.log(statistics.turn_frequencies) * tokens.is_term
    return dispersion * (tokens.commonness < _MAX_COMMONNESS)


def _find_topic_tokens(statistics: SentenceStatistics) -> Bools:
    """Return whether each token is a term of the title, or its group's most frequent term."""
    is_topic = statistics.is_title_term | (statistics.relative_frequencies == 1)
    return np.take(is_topic, statistics.tokens.columns)


def _find_heading_tokens(statistics: SentenceStatistics) -> Bools:
    """Return whether each token is a term of its section's heading."""
    tokens, positions = statistics.tokens, statistics.positions
    in_heading = np.zeros(len(tokens.columns), bool)
    is_heading_term = tokens.is_term & tokens.find_columns(positions.is_heading)
    indices = np.flatnonzero(is_heading_term.take(tokens.columns))
    sentence_ids = tokens.sentence_ids[indices]
    keys = positions.section_ids[sentence_ids] << 32 | tokens.columns[indices]
    heading_keys = np.sort(keys[positions.is_heading[sentence_ids]])
    in_heading[indices] = heading_keys.take(heading_keys.searchsorted(keys), mode="clip") == keys
    return in_heading


def _score_main_characters(statistics: SentenceStatistics) -> Floats:
    """Return how many names a sentence has that run through the work or are in its title."""
    tokens = statistics.tokens
    is_name = tokens.is_term & (tokens.capitalization > _MIN_NAME_CAPITALIZATION)
    prominence = (statistics.dispersion / SEGMENT_COUNT) ** 2
    prominence[statistics.is_title_term] = 1
    return np.minimum(tokens.presence.dot(prominence * is_name), 3)
