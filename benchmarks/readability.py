"""Counts of faults that a reader notices and ROUGE does not. No word list of textsum is used."""

import re
from statistics import fmean

import textsum

_OPENERS = (
    "he|she|it|they|him|them|his|her|its|their|this|that|these|those|such|and|but|or|so|yet|nor"
    "|because|however|also|then|thus|therefore|hence|moreover|furthermore|besides|nevertheless"
    "|nonetheless|instead|otherwise|meanwhile|still|likewise|similarly|consequently|additionally"
)
_DEPENDENT = re.compile(rf"\W*(?:{_OPENERS})\b(?!-)", re.IGNORECASE)
_SELF_REFERENCE = re.compile(r"\W*this (?:paper|article|work|study|report)\b", re.IGNORECASE)
_DISFLUENCY = re.compile(r"\b(?:u+[mh]+|erm?|(\w+(?:'\w+)?),? \1)\b(?!')", re.IGNORECASE)
MIN_SENTENCE_WORDS = 5


def measure_dangling_openers(records: list[dict], *, counts_self_references: bool) -> float:
    """Return the percentage of 3-sentence summaries with a sentence that opens on a pronoun,
    demonstrative or connective, and whose predecessor exists but is not selected."""

    def is_dangling(sentence: textsum.Sentence, indices: set[int]) -> bool:
        if _SELF_REFERENCE.match(sentence.text) and not counts_self_references:
            return False
        return bool(_DEPENDENT.match(sentence.text)) and sentence.index - 1 not in {0, *indices}

    return 100 * fmean(
        any(is_dangling(each, {other.index for other in sentences}) for each in sentences)
        for sentences in _summarize_records(records, k=3)
    )


def measure_fragments(records: list[dict]) -> float:
    """Return the percentage of 60-word summaries with a sentence under `MIN_SENTENCE_WORDS`."""
    return 100 * fmean(
        any(len(sentence.text.split()) < MIN_SENTENCE_WORDS for sentence in sentences)
        for sentences in _summarize_records(records, words=60)
    )


def measure_disfluencies(records: list[dict]) -> float:
    """Return the percentage of selected sentences with an "um" or a word said twice in a row."""
    return 100 * fmean(
        bool(_DISFLUENCY.search(sentence.text))
        for sentences in _summarize_records(records, k=records[0]["k"])
        for sentence in sentences
    )


def _summarize_records(records: list[dict], **length: int) -> list[list[textsum.Sentence]]:
    summaries = textsum.summarize([record["text"] for record in records], each=True, **length)
    return [summary.sentences for summary in summaries]
