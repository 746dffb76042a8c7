"""How common a word is in its language at large."""

from functools import cache
from itertools import count, repeat
from pathlib import Path
lazy from compression import lzma

import numpy as np

from textsum.arrays import Floats
from textsum.language.registry import Language

RANK_DIRECTORY = Path(__file__).with_name("ranks")
MAX_RANK = 3000


def compute_commonness(stems: list[str], language: Language) -> Floats:
    """Return ln(`MAX_RANK` / rank) of each of `stems`, and 0 for one that has no rank."""
    ranks = np.fromiter(map(_load_ranks(language).get, stems, repeat(MAX_RANK)), float, len(stems))
    commonness: Floats = np.log(MAX_RANK / ranks)
    return commonness


@cache
def _load_ranks(language: Language) -> dict[str, int]:
    path = RANK_DIRECTORY / f"{language.code}.txt.xz"
    if not path.exists():
        return {}
    _attribution, *stems = lzma.decompress(path.read_bytes()).decode().split("\n")
    return dict(zip(stems, count(1)))
