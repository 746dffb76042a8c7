"""ROUGE F1 (Lin 2004), as rouge-score computes it."""

from functools import cache
from typing import Any

lazy from rouge_score_rs import RougeScorer
lazy from rouge_score_rs.tokenizers import UnicodeTokenizer

ROUGE_TYPES = ("rouge1", "rouge2", "rougeL")


def compute_rouge(summary: str, references: list[str], *, is_english: bool) -> list[float]:
    """Return each of `ROUGE_TYPES` from 0 to 100, as the mean over `references`."""
    scores = [_get_scorer(is_english).score(reference, summary) for reference in references]
    return [
        100 * sum(score[name].fmeasure for score in scores) / len(scores) for name in ROUGE_TYPES
    ]


@cache
def _get_scorer(is_english: bool) -> Any:
    # The default tokenizer stems, but drops every letter outside a to z.
    tokenizer = None if is_english else UnicodeTokenizer()
    return RougeScorer(ROUGE_TYPES, is_english, tokenizer=tokenizer)  # type: ignore[no-untyped-call]
