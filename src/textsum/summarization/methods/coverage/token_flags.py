"""The classes of words and punctuation marks, as bit flags."""

from functools import cache
from itertools import repeat

import numpy as np

from textsum.arrays import Ints
from textsum.language.characters import TERMINATORS
from textsum.language.registry import load_word_list
from textsum.tokenization.tokens import Lexicon, TokenKind

(
    TERM, USER_STOP, PUNCTUATION, UPPERCASE, LOWERCASE, NUMBER, LETTER, IDENTIFIER,
    QUOTE, QUESTION, COLON, TERMINATOR, SYMBOL, OPEN_BRACKET, CLOSE_BRACKET,
    FILLER, HESITATION, PERSONAL, LINK, VAGUE, OPENER, ANAPHOR, BACK_REFERENCE,
    DEICTIC, DOCUMENT_NOUN, AUTHOR, PURPOSE_VERB, COPULA, ARTICLE, DEFINING_VERB,
    DECISION, COMMITMENT, CROSS_REFERENCE, DETAIL_OPENER, PROCEDURE, COMPLAINT,
    ABSTRACT_HEADING, OVERVIEW_HEADING, APPENDIX_HEADING, AUXILIARY, NARRATIVE, MEETING_NOUN,
    DISCOURSE_MARKER, NEGATION, LEGAL_TERM, OUTCOME, LONG, DEMONSTRATIVE, GENERALIZER, PRAISE,
    INTENSIFIER, PROPOSAL, QUANTITY, COLLECTIVE, HEDGE, LIFE_EVENT, SCENE, COURTESY,
    THIRD_PERSON,
) = (1 << bit for bit in range(59))  # fmt: skip

_MIN_LONG_WORD_CHARACTERS = 8
_FLAGS_BY_KIND = {
    TokenKind.CONTENT: TERM,
    TokenKind.STOP: 0,
    TokenKind.USER_STOP: USER_STOP,
    TokenKind.PUNCTUATION: PUNCTUATION,
}
_FLAGS_BY_WORD_LIST = {
    "fillers": FILLER,
    "hesitations": HESITATION | FILLER,
    "personal": PERSONAL,
    "links": LINK,
    "vague": VAGUE,
    "openers": OPENER,
    "connectives": OPENER,
    "anaphors": ANAPHOR | OPENER,
    "back_references": BACK_REFERENCE,
    "deictics": DEICTIC,
    "document_nouns": DOCUMENT_NOUN,
    "authors": AUTHOR,
    "purpose_verbs": PURPOSE_VERB,
    "auxiliaries": AUXILIARY,
    "narrative": NARRATIVE,
    "third_person": THIRD_PERSON,
    "copulas": COPULA,
    "articles": ARTICLE,
    "defining_verbs": DEFINING_VERB,
    "decisions": DECISION,
    "outcomes": OUTCOME,
    "commitments": COMMITMENT,
    "cross_references": CROSS_REFERENCE,
    "detail_openers": DETAIL_OPENER,
    "procedure": PROCEDURE,
    "meeting_nouns": MEETING_NOUN,
    "discourse_markers": DISCOURSE_MARKER,
    "negations": NEGATION,
    "legal_terms": LEGAL_TERM,
    "complaints": COMPLAINT,
    "praise": PRAISE,
    "intensifiers": INTENSIFIER,
    "demonstratives": DEMONSTRATIVE,
    "generalizers": GENERALIZER,
    "proposals": PROPOSAL,
    "quantities": QUANTITY,
    "collective": COLLECTIVE,
    "hedges": HEDGE,
    "life_events": LIFE_EVENT,
    "scenes": SCENE,
    "courtesies": COURTESY,
    "abstract_headings": ABSTRACT_HEADING,
    "overview_headings": OVERVIEW_HEADING,
    "appendix_headings": APPENDIX_HEADING,
}
_FLAGS_BY_MARKS = {
    '"“”„«»「」': QUOTE,
    "?؟": QUESTION,
    ":": COLON,
    TERMINATORS: TERMINATOR,
    "=<>{}[]/\\|*#@~^+`§→": SYMBOL,
    "([": OPEN_BRACKET,
    ")]": CLOSE_BRACKET,
}


def compute_token_flags(entries: Ints, lexicon: Lexicon) -> Ints:
    """Return the flags of the lexicon's `entries`, which must be ascending."""
    flags = np.array([_FLAGS_BY_KIND[kind] for kind in TokenKind])[lexicon.kinds[entries]]
    for language, span in lexicon.languages:
        part = slice(*np.searchsorted(entries, (span.start, span.stop)))
        words = map(lexicon.normalized.__getitem__, entries[part].tolist())
        flags[part] |= np.fromiter(map(_load_flags(language.code).get, words, repeat(0)), np.int64)
    prefixes = np.array(list(map(lexicon.surface_forms.__getitem__, entries.tolist())), "U16")
    initials = prefixes.astype("U1")
    flags[np.strings.isupper(initials)] |= UPPERCASE
    flags[np.strings.islower(initials)] |= LOWERCASE
    flags[np.strings.isdigit(initials)] |= NUMBER
    flags[(prefixes == initials) & (initials < "\x80")] |= LETTER
    flags[np.strings.str_len(prefixes) >= _MIN_LONG_WORD_CHARACTERS] |= LONG
    # As in snake_case or os.path, but not in U.S or 3.50.
    is_joined = (np.strings.find(prefixes, "_") > 1) | (np.strings.find(prefixes, ".") > 1)
    flags[is_joined & (flags & NUMBER == 0)] |= IDENTIFIER
    return flags


@cache
def _load_flags(language_code: str) -> dict[str, int]:
    lists = [(load_word_list(language_code, name), f) for name, f in _FLAGS_BY_WORD_LIST.items()]
    flags: dict[str, int] = {}
    for words, flag in [*lists, *_FLAGS_BY_MARKS.items()]:
        for word in words:
            flags[word] = flags.get(word, 0) | flag
    return flags
