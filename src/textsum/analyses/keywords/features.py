"""The features of each candidate phrase. docs/formulas.md defines them."""

import numpy as np

from textsum.analyses.keywords.content_words import ContentWords
from textsum.analyses.keywords.phrases import Phrases
from textsum.analyses.keywords.vocabulary import CJK_WIDTH
from textsum.analyses.keywords.word_classes import WordClass
from textsum.analyses.keywords.word_usage import WordUsage
from textsum.arrays import Array
from textsum.retrieval.word_ranks import MAX_RANK

type Features = dict[str, Array]

# By role: body, title, heading, aside.
_COUNT_BY_ROLE = np.array([1, 2, 1.5, 0.25], np.float32)
_PROMINENCE_BY_ROLE = np.array([0, 1, 0.5, 0], np.float32)
# Features are clipped to about what the training documents cover. Lengths are in content words.
_TEXT_LENGTH_RANGE, _TYPICAL_TEXT_LENGTH = (50, 5000), 300
_MAX_PHRASE_COUNT = 50
# Beyond these lengths a feature fades. Unlike an article, a book does not open with its subject and
# its names are not citations; the Chinese training documents are all abstracts.
_FADE_LENGTHS = {
    "first_position": 5000,
    "english_name": 5000,
    "cjk_short": 300,
    "cjk_phrase_count": 300,
}
_POSITION_SCALE = 20
_MAX_GENERAL_RANK = 300
_MAX_NOUN_VERB_RATE = 0.3
_TYPICAL_CJK_CHARACTERS = 4


def compute_features(words: ContentWords, phrases: Phrases, usage: WordUsage) -> Features:
    features = (
        _compute_count_features(words, phrases)
        | _compute_context_features(words, phrases, usage)
        | _compute_word_features(words, phrases, usage)
    )
    text_lengths = words.statistics.group_lengths[words.group_ids[phrases.first_starts]]
    log_lengths = np.log(text_lengths.clip(*_TEXT_LENGTH_RANGE) / _TYPICAL_TEXT_LENGTH)
    is_phrase = phrases.lengths > 1
    features |= {
        "phrase": is_phrase,
        "three_words": phrases.lengths >= 3,
        "four_words": phrases.lengths >= 4,
        "phrase_count": is_phrase * features["count"].clip(max=np.log(_MAX_PHRASE_COUNT)),
        "phrase_whole": is_phrase * features["whole"],
        "long_text_count": log_lengths * features["count"],
        "long_text_commonness": log_lengths.clip(0) * features["commonness"],
    }
    features |= _compute_language_features(words, phrases, features)
    # Abstracts and papers have more multiword terms than news, whose length is the typical one.
    features["english_phrase_by_length"] = features["english_phrase"] * abs(log_lengths)
    for name, max_length in _FADE_LENGTHS.items():
        features[name] = features[name] * np.minimum(1, max_length / text_lengths)
    return features


def _compute_count_features(words: ContentWords, phrases: Phrases) -> Features:
    occurrences, statistics = phrases.occurrences, words.statistics
    roles, (members, rows) = words.roles[phrases.starts], phrases.members
    items, weights = words.find_statistics_items(members), _COUNT_BY_ROLE[roles]
    counts, starts = occurrences.lengths, phrases.first_starts
    offsets = words.positions[starts] - words.text.groups.offsets[words.group_ids[starts]]
    return {
        "count": np.log(occurrences.sum(weights)),
        "seen_once": counts == 1,
        "independent_count": np.log1p(occurrences.sum(weights * (phrases.extension_counts < 2))),
        "extension_share": (occurrences.max(phrases.extension_counts) - 1).clip(0) / counts,
        "word_counts": rows.mean(np.log(statistics.counts.values[items])) - np.log(counts),
        "first_position": np.log1p(offsets / _POSITION_SCALE),
        "title": occurrences.max(_PROMINENCE_BY_ROLE[roles]),
        "prevalence": rows.mean(statistics.prevalence[items]),
        "distinctiveness": rows.max(statistics.log_distinctiveness[items]),
    }


def _compute_context_features(words: ContentWords, phrases: Phrases, usage: WordUsage) -> Features:
    """Measure whether a phrase occurs as a whole noun phrase or name, or as a fragment of one."""
    vocabulary, occurrences = words.vocabulary, phrases.occurrences
    starts, ends = phrases.starts, phrases.ends
    previous, following = words.previous_entries[starts], words.next_entries[ends]
    is_part, is_capitalized = vocabulary.classes > WordClass.NON_TOPICAL, vocabulary.is_capitalized
    is_noun = (vocabulary.classes > WordClass.MODIFIER) & (usage.verb_rates < _MAX_NOUN_VERB_RATE)
    is_punctuation = ~vocabulary.is_content & ~vocabulary.is_stop_word
    splits_name = words.is_capitalized[starts] & (is_part & is_capitalized)[previous]
    splits_name |= words.is_capitalized[ends] & is_capitalized[following]
    return {
        "whole": occurrences.max(
            ~vocabulary.extends_left[previous] & ~(is_part | is_capitalized)[following]
        ),
        "phrase_before_noun": occurrences.mean(is_noun[following]) * (phrases.lengths > 1),
        "before_punctuation": occurrences.mean(is_punctuation[following]),
        "after_stop_word": occurrences.mean(vocabulary.is_stop_word[previous]),
        "name": occurrences.mean(words.is_capitalized[starts] & words.is_name[ends]),
        "partial_name": occurrences.mean(words.is_name[starts] != words.is_name[ends]),
        "splits_name": occurrences.mean(splits_name),
    }


def _compute_word_features(words: ContentWords, phrases: Phrases, usage: WordUsage) -> Features:
    vocabulary, occurrences, rows = words.vocabulary, phrases.occurrences, phrases.members.rows
    members = words.entries[phrases.members.ids]
    firsts, lasts = words.entries[phrases.starts], words.entries[phrases.ends]
    is_common = vocabulary.commonness[members] >= np.log(MAX_RANK / _MAX_GENERAL_RANK)
    is_general = is_common & ~rows.repeat_values(occurrences.max(words.is_name[phrases.ends]))
    is_general |= vocabulary.classes[members] == WordClass.GENERAL
    return {
        "commonness": rows.mean(vocabulary.commonness[members]),
        "word_length": rows.mean(np.log(vocabulary.widths[members])),
        "short_word": rows.mean(vocabulary.widths[members] <= 2),
        "non_topical": rows.max(vocabulary.classes[members] == WordClass.NON_TOPICAL),
        "general": rows.mean(is_general),
        "general_word": rows.max(is_general) & (phrases.lengths == 1),
        "ends_in_modifier": occurrences.mean(vocabulary.classes[lasts] == WordClass.MODIFIER),
        "starts_vaguely": occurrences.mean(~vocabulary.extends_left[firsts]),
        "starts_with_verb": occurrences.mean(usage.verb_rates[firsts]),
        "first_suffix": occurrences.mean(usage.final_rates[firsts]),
        "last_suffix": occurrences.mean(usage.final_rates[lasts]),
        "acronym": occurrences.mean(vocabulary.is_acronym[lasts]),
    }


def _compute_language_features(
    words: ContentWords, phrases: Phrases, features: Features
) -> Features:
    """English forms terms by juxtaposing nouns, and CJK scripts show no capitals or word ends."""
    vocabulary, (members, rows) = words.vocabulary, phrases.members
    entries = words.entries[members]
    is_english = rows.max(vocabulary.is_english[entries])
    is_cjk = rows.max(vocabulary.is_cjk[entries])
    spans = words.positions[phrases.ends] - words.positions[phrases.starts] + 1
    has_link = phrases.occurrences.mean(spans) > phrases.lengths
    character_counts = rows.sum(vocabulary.widths[entries]) / CJK_WIDTH
    return {
        "english_phrase": is_english * features["phrase"],
        "english_link": is_english * has_link * (1 - features["name"]),
        "english_name": is_english * features["name"],
        "cjk_short": is_cjk * (character_counts <= 2),
        "cjk_long": is_cjk * (character_counts - _TYPICAL_CJK_CHARACTERS).clip(0),
        "cjk_phrase_count": is_cjk * features["phrase_count"],
        "cjk_title": is_cjk * features["title"],
        "cjk_prevalence": is_cjk * features["prevalence"],
    }
