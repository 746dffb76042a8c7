"""What a method returns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textsum.arrays import Array, Bools, Floats, Ints


class SentenceScores(NamedTuple):
    scores: Floats
    """Each sentence's score before any is selected."""
    describe: Callable[[Ints], list[str]]
    """Returns the reasons for the scores of the given sentences, in a few words each."""
    rescore: Callable[[Ints], Floats] | None = None
    """Adds the given sentences to their summaries and returns all scores. The first call has
    no sentences."""
    is_noise: Bools | None = None
    """Sentences that are selected only in a group where nothing else is."""
    requires_previous: Bools | None = None
    """Sentences that cannot be understood without the one before."""
    is_per_word: bool = False
    """Whether a score is a gain per word, so that the gains of two sets can be compared."""
    remarks: Sequence[str] = ()
    """For each group, a notice about its summary, or an empty string."""


def describe_values(template: str, values: Array) -> Callable[[Ints], list[str]]:
    """Return a `describe` function that formats each sentence's value with `template`."""
    return lambda rows: list(map(template.format, values[rows].tolist()))
