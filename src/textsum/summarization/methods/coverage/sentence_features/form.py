"""What keeps a sentence from reading as a statement on its own."""

from collections.abc import Callable

import numpy as np

from textsum.arrays import Array, Bools, Floats, divide_or_zero
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.cues import Cues
from textsum.summarization.methods.coverage.sentence_statistics import SentenceStatistics

_MIN_STATEMENT_WORDS, _MAX_READABLE_WORDS = 14, 36
_MAX_EXCESS_NAME_RATIO = _MAX_LONG_WORD_RATIO = 0.35
_SEVERE_FAULT_COUNT = 3
_NEIGHBOR_OFFSETS = (-2, -1, 1, 2)


def list_form_features(
    statistics: SentenceStatistics, cues: Cues
) -> dict[str, Callable[[], Array]]:
    tokens, lengths = statistics.tokens, statistics.lengths

    return {
        "length": lambda: np.log1p(lengths),
        "length_x_repetitiveness": lambda: (
            statistics.relative_lengths * statistics.groups.repeat_values(statistics.repetitiveness)
        ),
        "length_deviation": lambda: np.minimum(statistics.relative_lengths**2, 2),
        "too_short": lambda: np.maximum(1 - lengths / _MIN_STATEMENT_WORDS, 0),
        "too_long": lambda: np.log(np.maximum(lengths / _MAX_READABLE_WORDS, 1)),
        "malformed": lambda: _count_malformations(statistics, cues),
        "quote_start": lambda: tokens.has_mark_at(flag.QUOTE, 0),
        "no_auxiliary": lambda: _discount_style(
            statistics, tokens.count_tokens(flag.AUXILIARY) == 0
        ),
        "long_word_ratio": lambda: np.minimum(
            tokens.count_tokens(flag.LONG) / (lengths + 3), _MAX_LONG_WORD_RATIO
        ),
        "number_ratio": lambda: divide_or_zero(tokens.count_tokens(flag.NUMBER), lengths),
        "nearby_symbol_ratio": lambda: _average_neighbors(statistics, statistics.symbol_ratio),
        "code": lambda: np.log1p(_count_code_tokens(statistics)),
        "disfluency": lambda: np.sqrt(cues.disfluency_counts),
        "cross_reference": lambda: (
            (tokens.count_tokens(flag.CROSS_REFERENCE) > 0) & ~cues.names_document
        ),
        "demonstrative": lambda: (
            (tokens.count_tokens(flag.DEMONSTRATIVE) > 0) & ~cues.names_document
        ),
        "dependent": lambda: cues.depends_on_previous,
    }


def _count_malformations(statistics: SentenceStatistics, cues: Cues) -> Floats:
    """Count the signs of a fragment, list item or label. Each is too rare for its own weight."""
    tokens, lengths, names = statistics.tokens, statistics.lengths, statistics.name_ratio
    is_unterminated = ~tokens.has_mark_at(flag.TERMINATOR, lengths)
    last_flags = tokens.get_flags(tokens.sentences.offsets[1:] - 1, np.arange(len(lengths)))
    is_list_item = tokens.has_mark_at(flag.SYMBOL | flag.OPEN_BRACKET, 0) | tokens.has_mark_at(
        flag.CLOSE_BRACKET, 1
    )
    is_broken_off = is_unterminated & (last_flags & (flag.LINK | flag.DISCOURSE_MARKER) != 0)
    counts = _discount_style(statistics, is_unterminated)
    counts += _discount_style(statistics, _find_lowercase_starts(statistics, cues))
    counts += _discount_style(statistics, is_list_item)
    counts += _SEVERE_FAULT_COUNT * (is_broken_off | (2 * _count_code_tokens(statistics) > lengths))
    counts += tokens.has_mark_at(flag.COLON, lengths)
    counts += names > _MAX_EXCESS_NAME_RATIO + statistics.compute_group_means(names)
    counts += tokens.count_tokens(flag.FILLER) >= np.maximum(statistics.term_counts, lengths / 3)
    return counts


def _count_code_tokens(statistics: SentenceStatistics) -> Array:
    tokens = statistics.tokens
    counts: Array = tokens.count_marks(flag.SYMBOL) + tokens.count_tokens(flag.IDENTIFIER)
    return counts


def _discount_style(statistics: SentenceStatistics, has_fault: Bools) -> Floats:
    """A form that most sentences of a text have is that text's style, and no fault."""
    return has_fault * statistics.compute_group_means(~has_fault) ** 2


def _find_lowercase_starts(statistics: SentenceStatistics, cues: Cues) -> Bools:
    """The name of a program, if it is in the title, may open a sentence in lower case."""
    tokens = statistics.tokens
    is_lowercase: Bools = cues.first_flags & flag.LOWERCASE != 0
    first_columns = tokens.columns[tokens.sentences.starts[is_lowercase]]
    is_lowercase[is_lowercase] = ~statistics.is_title_term[first_columns]
    return is_lowercase


def _average_neighbors(statistics: SentenceStatistics, values: Floats) -> Floats:
    """Return the mean of `values` over the sentences around each one, within its group."""
    groups = statistics.groups
    first, last = groups.repeat_values(groups.starts), groups.repeat_values(groups.offsets[1:] - 1)
    neighbors = np.add.outer(_NEIGHBOR_OFFSETS, np.arange(len(values))).clip(first, last)
    means: Floats = values[neighbors].mean(axis=0)
    return means * ~statistics.positions.is_record
