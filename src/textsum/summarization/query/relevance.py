"""From the evidence to each sentence's weight, for a narrow question or a broad one."""

from functools import cached_property

import numpy as np

from textsum.arrays import Bools, Floats, Ints, divide_or_zero
from textsum.document import Role
from textsum.retrieval.question_words import QuestionKind
from textsum.retrieval.variants import Coverage
from textsum.summarization.query.clause_table import ClauseTable
from textsum.summarization.query.discourse import Discourse
from textsum.summarization.query.evidence import sum_evidence
from textsum.summarization.query.labels import Labels
from textsum.summarization.sentence_matrix import SentenceMatrix

_NEARBY_WEIGHT = 0.5
# For the sentence before a strong match, and before one that refers back to it.
_PREDECESSOR_WEIGHT, _ANTECEDENT_WEIGHT = 0.18, 0.5
_NUMBER_BOOST, _SPEAKER_BOOST, _LENGTH_EXPONENT = 0.2, 0.5, -0.11
_QUESTION_WEIGHT = 0.6  # a question in the text matches the query, and what follows answers it
_MIN_NEARBY = 0.02
# The effective number of matching sentences at which a question is wholly narrow, or wholly broad.
_NARROW_MATCH_COUNT, _BROAD_MATCH_COUNT = 7.0, 16.0
_CONVERSATION_SPREAD, _OVERVIEW_SPREAD = 2.0, 2.5
# For a broad question: the log-weights of the passage's density of matches and of the speaker.
_PASSAGE_WEIGHT, _SPEAKER_WEIGHT = 2.0, 1.8
_TYPICAL_WORD_COUNT, _LENGTH_PENALTY = 24, 0.5
_MIN_RELEVANCE, _MIN_CONTINUED_RELEVANCE = 0.5, 0.75
_DISTANT_SCORE = 0.3
_OUTSIDE_PHRASE_WEIGHT = 0.02


class Relevance:
    def __init__(self, matrix: SentenceMatrix) -> None:
        self.matrix, self._groups, corpus = matrix, matrix.groups, matrix.corpus
        self.clauses, self.labels = ClauseTable(corpus, matrix.queries), Labels(corpus)
        hits = self.clauses.find_hits(corpus.tokens, self._groups)
        self.hits = hits.take(matrix.is_content[hits.rows])
        self.label_hits = self.labels.find_hits(self.clauses)
        self.discourse = Discourse(matrix)
        self.evidence = sum_evidence(
            self.clauses, self.hits, self.labels, self.label_hits, self.discourse, self._groups
        )
        self.speaker_scores = self.labels.score_speakers(matrix.queries)

    @cached_property
    def has_match(self) -> Bools:
        """For each group, whether a term of the query's subject occurs. Resemblance to one only
        adds to such a match."""
        clauses, coverages = self.clauses, np.zeros(len(self.clauses.kinds), np.int8)
        is_title = self.matrix.corpus.sentences.roles == Role.TITLE
        sentence_hits = self.hits.take((self.matrix.is_candidate | is_title)[self.hits.rows])
        for hits in (sentence_hits, self.label_hits):
            np.bitwise_or.at(coverages, hits.slots, hits.coverages)
        has_term = clauses.groups.max(clauses.is_subject & (coverages == Coverage.WHOLE))
        has_match: Bools = has_term & (self._groups.max(self.answer_scores) > 0)
        return has_match

    @cached_property
    def answer_scores(self) -> Floats:
        """For each sentence, from 0 to 1, how likely it is to answer a narrow question."""
        direct, inherited, nearby, wording = self.evidence
        best = self._groups.repeat_values(self._groups.max(direct))
        scores = divide_or_zero(direct + inherited + wording + _NEARBY_WEIGHT * nearby, best)
        links = np.where(self.discourse.is_anaphoric, _ANTECEDENT_WEIGHT, _PREDECESSOR_WEIGHT)
        scores += np.roll(divide_or_zero(direct, best) ** 4 * links * self.discourse.continues, -1)
        scores *= (nearby > _MIN_NEARBY * best) * self._find_phrase_weights()
        scores *= (self.matrix.corpus.tokens.word_counts + 3.0) ** _LENGTH_EXPONENT
        scores *= (1 + _NUMBER_BOOST * self._find_numbers()) * (
            1 + _SPEAKER_BOOST * self.speaker_scores
        )
        return self._normalize(scores * np.where(self.discourse.is_question, _QUESTION_WEIGHT, 1))

    @cached_property
    def breadth(self) -> Floats:
        """For each group, from 0 if a few sentences stand out to 1 if many match equally."""
        counts = self._groups.sum(self.answer_scores**3)
        counts *= np.where(self.matrix.is_conversation, _CONVERSATION_SPREAD, 1)
        counts *= np.where(self.clauses.question_kinds & QuestionKind.OVERVIEW, _OVERVIEW_SPREAD, 1)
        bounds = np.log([_NARROW_MATCH_COUNT, _BROAD_MATCH_COUNT])
        breadth: Floats = np.interp(np.log(np.maximum(counts, 1)), bounds, [0, 1])
        return breadth

    def compute_weights(self) -> Floats:
        """Return from 0 to 1 for each sentence. With `breadth`, passage and speaker count."""
        breadth = self._groups.repeat_values(self.breadth)
        matches = self._normalize(self.evidence.direct) ** 2 * (1 + self.speaker_scores)
        density = self._normalize(self.discourse.sum_windows(matches))
        length_ratios = (self.matrix.corpus.tokens.word_counts + 3) / (_TYPICAL_WORD_COUNT + 3)
        log_boosts = _PASSAGE_WEIGHT * density + _SPEAKER_WEIGHT * self.speaker_scores
        boosts = np.exp(breadth * (log_boosts - _LENGTH_PENALTY * np.log(length_ratios) ** 2))
        # Otherwise a high general score would let in a sentence far from every match.
        penalties = np.minimum(self.answer_scores / _DISTANT_SCORE, 1)
        return self._normalize(self.answer_scores * penalties * boosts)

    def find_relevant(self) -> Bools:
        """Return whether each sentence matches well enough to be worth part of a budget, or is
        linked to such a sentence by an anaphor."""
        is_relevant = self.answer_scores >= _MIN_RELEVANCE
        is_anaphoric = self.discourse.is_anaphoric
        is_relevant |= np.roll(self.answer_scores >= _MIN_CONTINUED_RELEVANCE, 1) & is_anaphoric
        return is_relevant | np.roll(is_relevant & is_anaphoric, -1)

    def _normalize(self, scores: Floats) -> Floats:
        scores = scores * self.matrix.is_candidate
        return divide_or_zero(scores, self._groups.repeat_values(self._groups.max(scores)))

    def _find_phrase_weights(self) -> Floats:
        """Under quoted phrases, only the sentences that have or continue them keep their weight."""
        has_phrases = self.evidence.direct > 0
        has_phrases |= np.roll(has_phrases, 1) & self.discourse.is_anaphoric
        is_unquoted = self._groups.repeat_values(self.clauses.phrase_counts == 0)
        return np.where(has_phrases | is_unquoted, 1, _OUTSIDE_PHRASE_WEIGHT)

    def _find_numbers(self) -> Bools:
        """Return whether each sentence has a number and its query asks for one."""
        tokens = self.matrix.corpus.tokens
        is_asked = self._groups.repeat_values(
            self.clauses.question_kinds & QuestionKind.QUANTITY > 0
        )
        if not is_asked.any():
            return is_asked
        is_number = np.array([form[0].isdigit() for form in tokens.lexicon.surface_forms], bool)
        counts: Ints = tokens.token_ids.sum_values(tokens.token_expansions.sum_values(is_number))
        return is_asked & (counts > 0)
