"""Accuracy of language detection on the translated messages of installed programs.

Usage: python benchmarks/detection.py /usr/share/locale
"""

import gettext
import random
import re
import sys
from pathlib import Path

from textsum.language.detection import detect_language
from textsum.language.registry import LANGUAGES

TRIAL_COUNT = 100
MESSAGE_COUNTS = (1, 3, 10)
MIN_MESSAGES = 50
WORST_LANGUAGE_COUNT = 3
CODE = re.compile(r"[%<>{}=_/\\]|--")


def read_messages(locales: Path) -> dict[str, list[str]]:
    """Return the sentence-like messages by language. Their originals are the English ones."""
    messages: dict[str, set[str]] = {code: set() for code in LANGUAGES}
    for code in LANGUAGES:
        for path in locales.glob(f"{'nb' if code == 'no' else code}/LC_MESSAGES/*.mo"):
            for original, text in read_catalog(path).items():
                is_sentence = isinstance(original, str) and original.count(" ") >= 7
                if is_sentence and text != original and not CODE.search(original):
                    messages[code].add(text)
                    messages["en"].add(original)
    return {code: sorted(texts) for code, texts in messages.items()}


def read_catalog(path: Path) -> dict[object, str]:
    if path.name.startswith("iso"):  # names of countries and currencies
        return {}
    try:
        with path.open("rb") as file:
            return gettext.GNUTranslations(file)._catalog
    except UnicodeError, IndexError:
        return {}


def measure_accuracy(code: str, texts: list[str], size: int, rng: random.Random) -> float:
    samples = ("\n".join(rng.sample(texts, size)) for _ in range(TRIAL_COUNT))
    return sum(detect_language(sample).code == code for sample in samples) / TRIAL_COUNT


def main() -> None:
    rng = random.Random(0)
    scores = {
        LANGUAGES[code].name: [measure_accuracy(code, texts, size, rng) for size in MESSAGE_COUNTS]
        for code, texts in read_messages(Path(sys.argv[1])).items()
        if len(texts) >= MIN_MESSAGES
    }
    means = [sum(column) / len(scores) for column in zip(*scores.values(), strict=True)]
    worst = sorted(scores.items(), key=lambda item: item[1][::-1])[:WORST_LANGUAGE_COUNT]
    print("| Accuracy by number of messages |", *(f"{size} |" for size in MESSAGE_COUNTS))
    print("| --- |" + " --: |" * len(MESSAGE_COUNTS))
    for name, row in [(f"Mean of {len(scores)} languages", means), *worst]:
        print(f"| {name} |", *(f"{score:.1%} |" for score in row))


if __name__ == "__main__":
    main()
