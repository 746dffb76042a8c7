"""Write the tables of common words that `keywords` and `coverage` use, from the data of wordfreq.

Usage: python training/build_word_ranks.py    (needs `pip install wordfreq`)
"""

import lzma
from collections import Counter

import wordfreq

from textsum.language.registry import LANGUAGES, Language
from textsum.retrieval.word_ranks import MAX_RANK, RANK_DIRECTORY
from textsum.tokenization.analyzer import stem_words

WORDFREQ_CODES = {"no": "nb", "tl": "fil", "hr": "sh"}


def rank_stems(language: Language, frequencies: dict[str, float]) -> list[str]:
    """Return the commonest stems, by descending total frequency of their words."""
    words = [language.normalize_text(word) for word in frequencies]
    stem_frequencies = Counter()
    rows = zip(words, stem_words(words, language), frequencies.values(), strict=True)
    for word, stem, frequency in rows:
        if not any(character.isdigit() or character.isspace() for character in word):
            stem_frequencies[stem] += frequency
    return [stem for stem, _ in stem_frequencies.most_common(MAX_RANK)]


def main() -> None:
    available_codes = wordfreq.available_languages("small")
    attribution = " ".join((RANK_DIRECTORY / "NOTICE").read_text("utf-8").split())
    for code, language in LANGUAGES.items():
        if (wordfreq_code := WORDFREQ_CODES.get(code, code)) in available_codes:
            stems = rank_stems(language, wordfreq.get_frequency_dict(wordfreq_code, "small"))
            text = "\n".join([attribution, *stems])
            (RANK_DIRECTORY / f"{code}.txt.xz").write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    main()
