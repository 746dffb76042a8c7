"""The supported languages. To add one, write `wordlists/<code>.txt` and a row below."""

import re
from enum import IntFlag, auto
from typing import NamedTuple

from textsum.errors import OptionError
from textsum.language.normalization import normalize_words
from textsum.language.word_lists import load_word_list as load_word_list


class Trait(IntFlag):
    """A convention of a language's orthography."""

    NONE = 0
    ATTACHED_PARTICLES = auto()
    """Korean writes a noun and its particle as one word."""
    CAPITALIZED_NOUNS = auto()
    CLOSED_COMPOUNDS = auto()
    """`Wasserpumpe` is one word."""
    DOTLESS_I = auto()
    DOTTED_ORDINALS = auto()
    """`19. Jahrhundert`"""
    ELISION = auto()
    """`l'eau` is two words."""
    FEW_INFLECTIONS = auto()
    """The stemmer leaves no ending on a word."""
    KANA = auto()
    """Han characters form words together with kana."""
    SEMICOLON_QUESTIONS = auto()
    SPACE_TERMINATOR = auto()
    """A space ends a sentence."""
    SPACED_SYLLABLES = auto()
    """A written word is one syllable, so similar words are unrelated."""


class Language(NamedTuple):
    """Its word lists are normalized, have no final dots, and are loaded on first use."""

    code: str
    name: str
    stemmer: str | None = None
    aliases: str = ""
    script: str = "LATIN"
    """The first word of its letters' Unicode names."""
    traits: Trait = Trait.NONE

    def normalize_text(self, text: str) -> str:
        """Return `text` case-folded and in NFKC. Accents and line ends are kept."""
        return normalize_words(text, has_dotless_i=Trait.DOTLESS_I in self.traits)

    @property
    def stopwords(self) -> frozenset[str]:
        """Function words."""
        return load_word_list(self.code, "stopwords")

    @property
    def titles(self) -> frozenset[str]:
        """Abbreviations that never end a sentence: dr, e.g."""
        return load_word_list(self.code, "titles")

    @property
    def abbreviations(self) -> frozenset[str]:
        """Abbreviations that may end a sentence: inc, etc."""
        return load_word_list(self.code, "abbreviations")

    @property
    def openers(self) -> frozenset[str]:
        """Anaphors and connectives that start a dependent sentence: he, this, however."""
        return load_word_list(self.code, "openers")

    @property
    def linkers(self) -> frozenset[str]:
        """Words that almost never end a sentence: the, of, and."""
        return load_word_list(self.code, "linkers")

    @property
    def fillers(self) -> frozenset[str]:
        """Fillers and backchannels of conversation: yeah, um, thanks."""
        return load_word_list(self.code, "fillers")


# Within a script, detection prefers the earlier row, and defaults to the first.
LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", "english", "eng", traits=Trait.FEW_INFLECTIONS),
        Language("es", "Spanish", "spanish", "spa"),
        Language("fr", "French", "french", "fra fre", traits=Trait.ELISION),
        Language(
            "de",
            "German",
            "german",
            "deu ger",
            traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS | Trait.CAPITALIZED_NOUNS,
        ),
        Language("pt", "Portuguese", "portuguese", "por"),
        Language("it", "Italian", "italian", "ita", traits=Trait.ELISION),
        Language("nl", "Dutch", "dutch", "nld dut", traits=Trait.CLOSED_COMPOUNDS),
        Language("pl", "Polish", "polish", "pol", traits=Trait.DOTTED_ORDINALS),
        Language("tr", "Turkish", "turkish", "tur", traits=Trait.DOTTED_ORDINALS | Trait.DOTLESS_I),
        Language("id", "Indonesian", "indonesian", "ind"),
        Language("vi", "Vietnamese", None, "vie", traits=Trait.SPACED_SYLLABLES),
        Language("sv", "Swedish", "swedish", "swe", traits=Trait.CLOSED_COMPOUNDS),
        Language(
            "da", "Danish", "danish", "dan", traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS
        ),
        Language(
            "no",
            "Norwegian",
            "norwegian",
            "nor nb nob nn nno",
            traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS,
        ),
        Language(
            "fi", "Finnish", "finnish", "fin", traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS
        ),
        Language("cs", "Czech", "czech", "ces cze", traits=Trait.DOTTED_ORDINALS),
        Language("ro", "Romanian", "romanian", "ron rum"),
        Language(
            "hu",
            "Hungarian",
            "hungarian",
            "hun",
            traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS,
        ),
        Language("hr", "Croatian", "serbian", "hrv bs bos bosnian", traits=Trait.DOTTED_ORDINALS),
        Language("af", "Afrikaans", None, "afr", traits=Trait.CLOSED_COMPOUNDS),
        Language("az", "Azerbaijani", None, "aze azeri", traits=Trait.DOTLESS_I),
        Language("ca", "Catalan", "catalan", "cat", traits=Trait.ELISION),
        Language("cy", "Welsh", None, "cym wel"),
        Language("eo", "Esperanto", "esperanto", "epo"),
        Language(
            "et",
            "Estonian",
            "estonian",
            "est",
            traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS,
        ),
        Language("eu", "Basque", "basque", "eus baq", traits=Trait.DOTTED_ORDINALS),
        Language("ga", "Irish", "irish", "gle"),
        Language("gl", "Galician", None, "glg"),
        Language(
            "is",
            "Icelandic",
            None,
            "isl ice",
            traits=Trait.CLOSED_COMPOUNDS | Trait.DOTTED_ORDINALS,
        ),
        Language("la", "Latin", None, "lat"),
        Language("lt", "Lithuanian", "lithuanian", "lit"),
        Language("lv", "Latvian", None, "lav", traits=Trait.DOTTED_ORDINALS),
        Language("ms", "Malay", "indonesian", "msa may"),
        Language("sk", "Slovak", None, "slk slo", traits=Trait.DOTTED_ORDINALS),
        Language("sl", "Slovenian", None, "slv slovene", traits=Trait.DOTTED_ORDINALS),
        Language("sq", "Albanian", None, "sqi alb"),
        Language("st", "Sesotho", "sesotho", "sot sotho"),
        Language("sw", "Swahili", None, "swa"),
        Language("tl", "Tagalog", None, "tgl fil filipino"),
        Language("ru", "Russian", "russian", "rus", "CYRILLIC"),
        Language("uk", "Ukrainian", "ukrainian", "ukr", "CYRILLIC"),
        Language("bg", "Bulgarian", None, "bul", "CYRILLIC"),
        Language("sr", "Serbian", "serbian", "srp", "CYRILLIC", traits=Trait.DOTTED_ORDINALS),
        Language("be", "Belarusian", None, "bel", "CYRILLIC"),
        Language("kk", "Kazakh", None, "kaz", "CYRILLIC"),
        Language("mk", "Macedonian", None, "mkd mac", "CYRILLIC"),
        Language("ar", "Arabic", "arabic", "ara", "ARABIC"),
        Language("fa", "Persian", "persian", "fas per farsi", "ARABIC"),
        Language("ur", "Urdu", None, "urd", "ARABIC"),
        Language("hi", "Hindi", "hindi", "hin", "DEVANAGARI"),
        Language("mr", "Marathi", None, "mar", "DEVANAGARI"),
        Language("ne", "Nepali", "nepali", "nep", "DEVANAGARI"),
        Language("he", "Hebrew", None, "heb", "HEBREW"),
        Language("yi", "Yiddish", "yiddish", "yid", "HEBREW"),
        Language("zh", "Chinese", None, "zho chi cmn mandarin", "CJK"),
        Language("ja", "Japanese", None, "jpn", "HIRAGANA", traits=Trait.KANA),
        Language("ko", "Korean", None, "kor", "HANGUL", traits=Trait.ATTACHED_PARTICLES),
        Language(
            "th",
            "Thai",
            None,
            "tha",
            "THAI",
            traits=Trait.CLOSED_COMPOUNDS | Trait.SPACE_TERMINATOR,
        ),
        Language("bn", "Bengali", None, "ben bangla", "BENGALI"),
        Language("el", "Greek", "greek", "ell gre", "GREEK", traits=Trait.SEMICOLON_QUESTIONS),
        Language("gu", "Gujarati", None, "guj", "GUJARATI"),
        Language("hy", "Armenian", "armenian", "hye arm", "ARMENIAN"),
        Language("ka", "Georgian", None, "kat geo", "GEORGIAN"),
        Language("ta", "Tamil", "tamil", "tam", "TAMIL"),
        Language("te", "Telugu", None, "tel", "TELUGU"),
    )
}
ENGLISH = LANGUAGES["en"]


def find_language(name: str) -> Language:
    """Return the language with this ISO 639 code, tag (pt-BR, de_DE.UTF-8) or English name."""
    key = re.split(r"[-_. ]", name.strip().lower())[0]
    for language in LANGUAGES.values():
        if key in (language.code, language.name.lower(), *language.aliases.split()):
            return language
    codes = " ".join(sorted(LANGUAGES))
    raise OptionError(f"unknown language {name!r}; give an English name or one of: {codes}")
