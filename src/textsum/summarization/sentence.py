"""One sentence of a summary. Plain output does not need the class, which is slow to create."""

from dataclasses import dataclass

from textsum.document import Role


@dataclass(frozen=True, slots=True)
class Sentence:
    source: str
    index: int
    """Its number in its source, from 1."""
    rank: int
    """The selected sentences by score, from 1, and then the others."""
    score: float
    text: str
    """Without any speaker's label."""
    selected: bool
    page: int | None
    line: int | None
    time: float | None
    """Seconds from the start of the recording."""
    speaker: str | None
    section: str | None
    role: Role
    starts_paragraph: bool
    group: str | None = None
    why: str = ""
    """With `explain`: the reasons for its score."""
    terms: tuple[str, ...] = ()
    """With `explain`: the most frequent terms that it added to the summary."""
