"""The features of unigrams and bigrams, named as in `weights.json`."""

import numpy as np

from textsum.arrays import Array
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.bigrams import Bigrams
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.positions import OPENING_SENTENCE_COUNT, compute_decay
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

type Features = dict[str, Array]

_WORDS_PER_SUMMARY_SENTENCE = 25


def build_unigram_features(statistics: SentenceStatistics, cues: Cues) -> Features:
    tokens, groups = statistics.tokens, statistics.groups
    expand, context = tokens.vocabularies.repeat_values, statistics.compute_context_means
    is_term = tokens.has_flags(flag.TERM)
    term_frequencies = statistics.frequencies * is_term
    summary_words = _WORDS_PER_SUMMARY_SENTENCE * statistics.summary_lengths
    expected_counts = term_frequencies * expand(summary_words / statistics.word_counts)
    informal, symbols = statistics.informal_ratio, statistics.symbol_ratio
    starts = statistics.positions.starts_paragraph
    is_topical = cues.states_purpose | cues.names_document
    return {
        "bias": np.ones(len(is_term), bool),
        "frequency": np.log(statistics.frequencies),
        "dispersion": np.log(statistics.dispersion) * is_term,
        "text_length": expand(np.log(statistics.word_counts / 1000)),
        "summary_length": expand(np.log(statistics.summary_lengths)),
        "term_saturation": np.log1p(expected_counts),
        "hapax_term": term_frequencies == 1,
        "relative_frequency": statistics.relative_frequencies,
        "commonness": tokens.commonness,
        "keyness": statistics.keyness,
        "capitalized": tokens.capitalization * is_term,
        "in_title": statistics.is_title_term,
        "in_brackets": tokens.compute_fractions(tokens.find_bracketed_tokens()),
        "in_purpose_statement": np.log1p(context(is_topical) * term_frequencies),
        "in_paragraph_start": context(starts - statistics.compute_group_means(starts)) * is_term,
        "opener": tokens.has_flags(flag.OPENER),
        "purpose_verb": tokens.has_flags(flag.PURPOSE_VERB),
        "personal_x_formal": tokens.has_flags(flag.PERSONAL)
        * expand(1 - statistics.dialogue_scores) ** 4,
        "personal": tokens.has_flags(flag.PERSONAL),
        "filler": tokens.has_flags(flag.FILLER),
        "link": tokens.has_flags(flag.LINK),
        "vague": tokens.has_flags(flag.VAGUE),
        "number": tokens.has_flags(flag.NUMBER),
        "single_letter": tokens.has_flags(flag.LETTER) & ~statistics.is_title_term,
        "context_informal_ratio": context(informal - statistics.compute_group_means(informal)),
        "context_symbol_ratio": context(symbols - statistics.compute_group_means(symbols)),
        "context_salience": context(statistics.salience_density),
        **_build_unigram_position_features(statistics, is_term, groups.mean(statistics.lengths)),
    }


def _build_unigram_position_features(
    statistics: SentenceStatistics, is_term: Array, mean_lengths: Array
) -> Features:
    tokens, positions, first = statistics.tokens, statistics.positions, statistics.first_sentences
    expand, opening = tokens.vocabularies.repeat_values, statistics.compute_opening_means
    early = np.log1p(tokens.presence.transposed_dot(statistics.earliness))
    late = np.log1p(tokens.presence.transposed_dot(compute_decay(positions.from_end)))
    words_before = positions.from_start[first] * expand(mean_lengths)
    words_before += tokens.first_tokens - tokens.sentences.starts[first]
    # Long sentences open a news story, and short ones a chat.
    opening_ratios = (opening(statistics.lengths, OPENING_SENTENCE_COUNT) + 1) / (mean_lengths + 1)
    opening_lengths = expand(np.log(opening_ratios).clip(-1.5, 1)) * ~positions.is_record[first]
    return {
        "early": early,
        "early_term": early * is_term,
        "early_x_lead_length": early
        * expand(opening(statistics.relative_lengths, 1).clip(-1.5, 1)),
        "early_x_informal_lead": early * expand(opening(statistics.informal_ratio, 1).clip(0, 0.3)),
        "early_x_dialogue": early * expand(statistics.dialogue_scores),
        "early_x_repetitiveness": early * expand(statistics.repetitiveness),
        "early_x_text_length": early * expand(np.log(statistics.word_counts / 1000)),
        "late_term": late * is_term,
        "first_position": np.log1p(words_before / 20),
        "first_position_x_opening_length": positions.progress[first] * opening_lengths,
    }


def build_bigram_features(bigrams: Bigrams, statistics: SentenceStatistics) -> Features:
    """The model adds `unigram_probabilities`, which depends on the weights of unigrams."""
    tokens = statistics.tokens

    def take_both(unigram_values: Array) -> tuple[Array, Array]:
        return unigram_values.take(bigrams.left_columns), unigram_values.take(bigrams.right_columns)

    is_term = take_both(tokens.has_flags(flag.TERM))
    return {
        "bias": np.ones(len(bigrams.frequencies), bool),
        "frequency": np.log(bigrams.frequencies),
        "repeated": bigrams.frequencies > 1,
        "cohesion": bigrams.frequencies / np.minimum(*take_both(tokens.frequencies)),
        "first_position": np.log1p(statistics.positions.from_start).take(bigrams.first_sentences),
        "two_terms": np.logical_and(*is_term),
        "no_term": ~np.logical_or(*is_term),
        "proper_name": np.multiply(*take_both(tokens.capitalization)),
    }
