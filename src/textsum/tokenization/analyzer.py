"""The options of tokenization, and what they make of a word: a term, a stop word or punctuation."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, compress
from typing import NamedTuple, Self

import numpy as np
lazy import Stemmer

from textsum.arrays import Ints, Partition, flag_items
from textsum.arrays.text_column import encode_lines
from textsum.language.registry import Language
from textsum.options import TextOptions, TokenRule
from textsum.tokenization.lexicon_builder import AnalyzedWords, LexiconBuilder
from textsum.tokenization.stopwords import StopWords
from textsum.tokenization.tokenizer import Tokenizer
from textsum.tokenization.tokens import TokenKind, Tokens
from textsum.tokenization.words import find_words, flag_words


class Analyzer(NamedTuple):
    stopwords: StopWords
    stem: bool
    rule: TokenRule

    @classmethod
    def from_options(cls, options: TextOptions, *, stem_by_default: bool = False) -> Self:
        stopwords = StopWords.from_options(options.stopwords, options.extra_stopwords)
        return cls(
            stopwords, stem_by_default if options.stem is None else options.stem, options.tokens
        )

    def create_tokenizer(self) -> Tokenizer:
        return Tokenizer(partial(LexiconBuilder, rule=self.rule, analyze_words=self._analyze_words))

    def tokenize(self, parts: Iterable[tuple[Language, Sequence[str]]]) -> Tokens:
        """Analyze one-line texts, given as runs in one language each."""
        languages, texts = zip(*parts, strict=True)
        tokenizer = self.create_tokenizer()
        tokenizer.append(encode_lines(list(chain.from_iterable(texts))), languages)
        return tokenizer.build(Partition.from_lengths([*map(len, texts)]))

    def extract_terms(self, text: str, language: Language) -> list[str]:
        """Return the terms of a query or a word to look up, in order and with repeats."""
        tokens = self.tokenize([(language, [" ".join(text.split())])])
        return [tokens.lexicon.terms[term_id] for term_id in tokens.get_terms().ids]

    def _analyze_words(self, words: list[str], language: Language) -> AnalyzedWords:
        normalized = _normalize_words(words, language)
        kinds = self._classify_words(words, normalized, language)
        terms = list(compress(normalized, (kinds == TokenKind.CONTENT).tolist()))
        return AnalyzedWords(normalized, kinds, stem_words(terms, language) if self.stem else terms)

    def _classify_words(self, words: list[str], normalized: list[str], language: Language) -> Ints:
        kinds = np.full(len(words), TokenKind.CONTENT, np.int8)
        if self.stopwords.use_language_list:
            kinds[flag_items(language.stopwords.__contains__, normalized)] = TokenKind.STOP
        if self.stopwords.user_words:
            # The list is analyzed as the text is, so that apostrophes and compounds match.
            user_expansion = find_words(
                "\n".join([*self.stopwords.user_words, ""]), language, self.rule
            )
            user_words = {
                *_normalize_words([*user_expansion.words, *self.stopwords.user_words], language)
            }
            kinds[flag_items(user_words.__contains__, normalized)] = TokenKind.USER_STOP
        if self.rule == "words":
            kinds[~flag_words(words)] = TokenKind.PUNCTUATION
        return kinds


def _normalize_words(words: list[str], language: Language) -> list[str]:
    return language.normalize_text("\n".join([*words, ""])).split("\n")[:-1]


def stem_words(words: list[str], language: Language) -> list[str]:
    if language.stemmer is None:
        return words
    stems: list[str] = Stemmer.Stemmer(language.stemmer, maxCacheSize=0).stemWords(words)
    return [stem or word for stem, word in zip(stems, words, strict=True)]
