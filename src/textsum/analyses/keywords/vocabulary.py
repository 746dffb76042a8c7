"""What is known of each distinct word of a corpus, whatever its context."""

import numpy as np

from textsum.analyses.keywords.compounds import join_compounds
from textsum.analyses.keywords.word_classes import (
    ContextTag,
    WordClass,
    classify_words,
    find_capitalized,
    tag_context_words,
)
from textsum.arrays import Array, Bools, Ints, intern_items
from textsum.retrieval.word_ranks import compute_commonness
from textsum.tokenization.analyzer import stem_words
from textsum.tokenization.tokens import NO_TERM, Lexicon, TokenKind, Tokens

CJK_WIDTH = 3
"""The letters that a Chinese, Japanese or Korean character counts as."""
_MIN_STEM_CHARACTERS = 5
_MIN_VAGUE_COMMONNESS = 1
_FIRST_CJK_CHARACTER = "\u3040"


class Vocabulary:
    """Each array has an item for each entry: those of the lexicon, a boundary, the compounds."""

    def __init__(self, tokens: Tokens, stem: bool) -> None:
        lexicon = tokens.lexicon
        self.boundary_entry = len(lexicon.surface_forms)
        self.token_expansions, self._parts = join_compounds(tokens)
        self.surface_forms = [*lexicon.surface_forms, "", *self._join_parts(lexicon.surface_forms)]
        stems: list[str] = []
        classes: list[WordClass] = []
        tags: list[ContextTag] = []
        capitals: list[bool] = []
        commonness, language_codes = [], []
        for language, entries in lexicon.languages:
            forms, normalized = lexicon.surface_forms[entries], lexicon.normalized[entries]
            stems += stem_words(normalized, language)
            classes += classify_words(forms, normalized, language)
            tags += tag_context_words(normalized, language)
            capitals += find_capitalized(forms, language)
            commonness.append(compute_commonness(stems[entries], language))
            language_codes.append(np.full(len(forms), language.code))

        terms = stems if stem else lexicon.normalized
        self.terms, term_ids = intern_items([*terms, "", *self._join_parts(terms)])
        self._long_terms = {term for term in terms if len(term) >= _MIN_STEM_CHARACTERS}
        self.is_content: Bools = self._extend_by_maximum(lexicon.kinds == TokenKind.CONTENT)
        self.is_content &= ~self._extend_by_maximum(lexicon.kinds == TokenKind.USER_STOP)
        self.term_ids: Ints = np.where(self.is_content, term_ids, NO_TERM)
        self.classes = self._classify_entries(np.array(classes, np.int8), lexicon)
        self.is_capitalized = self._extend_by_maximum(np.array(capitals, bool)) & self.is_content
        self.is_english = self._extend_by_maximum(np.concatenate(language_codes) == "en")
        self.commonness = self._extend_by_zeros(np.concatenate(commonness))
        is_vague = (self.classes == WordClass.MODIFIER) & (self.commonness > _MIN_VAGUE_COMMONNESS)
        self.extends_left: Bools = (self.classes > WordClass.NON_TOPICAL) & ~is_vague
        """Whether a phrase after this word is incomplete without it, unlike one after "new"."""
        is_tagged = lexicon.kinds != TokenKind.USER_STOP
        self.tags = self._extend_by_zeros(np.array(tags, np.int8) * is_tagged)
        self.tags[self.boundary_entry] = ContextTag.BEFORE_CAPITAL
        self.is_stop_word = self._extend_by_zeros(lexicon.kinds == TokenKind.STOP)
        forms = self.surface_forms
        self.is_acronym = self.is_capitalized & [f[1:] != f[1:].lower() for f in forms]
        self.is_cjk = np.array([form >= _FIRST_CJK_CHARACTER for form in forms])
        self.widths = np.fromiter(map(len, forms), np.int32) * np.where(self.is_cjk, CJK_WIDTH, 1)

    def find_stems(self, term_id: int) -> list[str]:
        """Return the parts of a term, each without an ending that the stemmer left: Syria-n."""
        return [
            next((s for s in (part[:-2], part[:-1]) if s in self._long_terms), part)
            for part in self.terms[term_id].split("-")
        ]

    def _extend_by_zeros(self, values: Array) -> Array:
        return np.pad(values, (0, 1 + len(self._parts.rows)))

    def _extend_by_maximum(self, values: Array) -> Array:
        """Append 0 for the boundary to the lexicon's `values`, then each compound's maximum."""
        return np.concatenate(
            [np.pad(values, (0, 1)), self._parts.rows.max(values[self._parts.ids])]
        )

    def _join_parts(self, texts: list[str]) -> list[str]:
        parts = [texts[entry] for entry in self._parts.ids.tolist()]
        return ["-".join(parts[compound]) for compound in self._parts.rows]

    def _classify_entries(self, word_classes: Ints, lexicon: Lexicon) -> Ints:
        """A compound is topical, unless no part is or its last part is a modifier."""
        classes = self._extend_by_maximum(word_classes * (lexicon.kinds == TokenKind.CONTENT))
        compound_classes = classes[self.boundary_entry + 1 :]
        heads = self._parts.ids[self._parts.rows.offsets[1:] - 1]
        np.putmask(compound_classes, word_classes[heads] == WordClass.MODIFIER, WordClass.MODIFIER)
        return classes * self.is_content
