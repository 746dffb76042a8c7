"""Discourse cues: patterns of word classes that show what a sentence does."""

from functools import cached_property

import numpy as np

from textsum.arrays import Bools, Floats, Ints, divide_or_zero
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.token_table import TokenTable

_MAX_SUBJECT_WORDS = 8
_MAX_LEADING_FILLERS = 3


class Cues:
    """Each array has a value for each sentence of `tokens`."""

    def __init__(self, tokens: TokenTable) -> None:
        self._tokens, self._sentence_ids = tokens, np.arange(len(tokens.sentences))
        self._starts = tokens.sentences.starts
        self.first_flags = self._get_opening_flags(0)
        for _ in range(_MAX_LEADING_FILLERS):
            self._starts = self._starts + (self._get_opening_flags(0) & flag.FILLER != 0)

    @cached_property
    def names_document(self) -> Bools:
        """As "this manual" and "this is a guide" do, at or near the start."""
        tokens = self._match(flag.DEICTIC, flag.DOCUMENT_NOUN, 1)
        first, second, third, fourth = map(self._get_opening_flags, range(4))
        # "This Debian Reference" names a document, and "This breaks modules" does not.
        is_named = (second & flag.UPPERCASE != 0) & (third & flag.DOCUMENT_NOUN != 0)
        is_named |= (second & flag.COPULA != 0) & (fourth & flag.DOCUMENT_NOUN != 0)
        is_named &= first & flag.DEICTIC != 0
        counts = self._tokens.count_by_sentence(tokens[self._get_positions(tokens) < 4])
        names: Bools = is_named | (counts > 0)
        return names

    @cached_property
    def states_purpose(self) -> Bools:
        """As "we propose", "this report describes" and "today we will discuss" do."""
        tokens = self._match(flag.PURPOSE_VERB, flag.AUTHOR | flag.DEICTIC, -1, -2, -3, -4)
        return self._tokens.count_by_sentence(tokens) > 0

    @cached_property
    def states_commitment(self) -> Bools:
        """As "I'll send" and "we should" do."""
        tokens = self._match(flag.COMMITMENT, flag.AUTHOR, 0, -1)
        return self._tokens.count_by_sentence(tokens) > 0

    @cached_property
    def states_decision(self) -> Bools:
        return self._tokens.count_tokens(flag.DECISION | flag.OUTCOME) > 0

    @cached_property
    def states_complaint(self) -> Bools:
        """As "too slow" does, and "no problems" does not."""
        negated = self._tokens.count_by_sentence(
            self._match(flag.COMPLAINT, flag.NEGATION, -1, -2, -3)
        )
        return self._tokens.count_tokens(flag.COMPLAINT) > negated

    @cached_property
    def opens_announcement(self) -> Bools:
        """As "So we decided" and "And today we will cover" do, where "so" refers to nothing."""
        first, second = map(self._get_opening_flags, range(2))
        is_marked = (first & flag.DISCOURSE_MARKER != 0) & (
            second & (flag.AUTHOR | flag.DEICTIC) != 0
        )
        is_announcement: Bools = is_marked & (self.states_decision | self.states_purpose)
        return is_announcement

    @cached_property
    def depends_on_previous(self) -> Bools:
        """Whether it opens with a pronoun, a connective, or a phrase such as "for example"."""
        first, second, third = map(self._get_opening_flags, range(3))
        has_phrase = second & (flag.ANAPHOR | flag.BACK_REFERENCE) != 0
        has_phrase |= (second & flag.LINK != 0) & (third & flag.BACK_REFERENCE != 0)
        has_phrase &= first & flag.LINK != 0
        has_opener = (first | self.first_flags) & flag.OPENER != 0
        is_self_reference = self.names_document & ((first & flag.DEICTIC != 0) | ~has_opener)
        depends: Bools = (has_opener | has_phrase) & ~is_self_reference
        return depends

    @cached_property
    def disfluency_counts(self) -> Ints:
        """Hesitations, and words or pairs of words that are said twice in a row."""
        columns, sentence_ids = self._tokens.columns, self._tokens.sentence_ids
        # A lone letter is a word that was broken off.
        fragment, flags = flag.TERM | flag.LETTER | flag.LOWERCASE, self._tokens.column_flags
        is_disfluent = ((flags & flag.HESITATION != 0) | (flags & fragment == fragment))[columns]
        is_initial = (
            self.first_flags & (flag.TERM | flag.LETTER | flag.NUMBER) == flag.TERM | flag.LETTER
        )
        is_disfluent[self._tokens.sentences.starts[is_initial]] = True
        is_disfluent[1:] |= (columns[1:] == columns[:-1]) & (sentence_ids[1:] == sentence_ids[:-1])
        is_repeated = (columns[2:] == columns[:-2]) & (sentence_ids[2:] == sentence_ids[:-2])
        is_disfluent[3:] |= is_repeated[1:] & is_repeated[:-1]
        return self._tokens.count_by_sentence(np.flatnonzero(is_disfluent))

    @cached_property
    def _subject_tokens(self) -> Ints:
        """The tokens before a sentence's first "is a" or "provides", if that comes early."""
        tokens = self._tokens
        verbs = self._match(flag.COPULA, flag.ARTICLE, 1)
        verbs = np.concatenate([verbs, tokens.find_tokens(flag.DEFINING_VERB)])
        lengths = np.full(len(tokens.sentences), _MAX_SUBJECT_WORDS + 1)
        np.minimum.at(lengths, tokens.sentence_ids[verbs], self._get_positions(verbs))
        ends = tokens.sentences.starts + lengths * (lengths <= _MAX_SUBJECT_WORDS)
        return np.flatnonzero(np.arange(len(tokens.flags)) < ends.take(tokens.sentence_ids))

    def score_definitions(self, is_topic_token: Bools) -> Floats:
        """Return the fraction of a defined subject's words that name the topic, or else 0."""
        tokens = self._subject_tokens
        tokens = tokens[self._tokens.flags[tokens] & flag.LINK == 0]
        topic_counts = self._tokens.count_by_sentence(tokens[is_topic_token[tokens]])
        return divide_or_zero(topic_counts, self._tokens.count_by_sentence(tokens))

    def _match(self, flags: int, neighbor_flags: int, *offsets: int) -> Ints:
        """Return the tokens with `flags` that have `neighbor_flags` at one of `offsets`."""
        tokens = self._tokens.find_tokens(flags)
        sentence_ids, neighbors = self._tokens.sentence_ids[tokens], np.zeros_like(tokens)
        for offset in offsets:
            neighbors |= self._tokens.get_flags(tokens + offset, sentence_ids)
        return tokens[neighbors & neighbor_flags != 0]

    def _get_opening_flags(self, position: int) -> Ints:
        return self._tokens.get_flags(self._starts + position, self._sentence_ids)

    def _get_positions(self, tokens: Ints) -> Ints:
        return tokens - self._tokens.sentences.starts[self._tokens.sentence_ids[tokens]]
