"""The lines below a title that name its subtitle, authors, edition or date."""

from collections.abc import Sequence
from unicodedata import category

from textsum.document import Role

MAX_BYLINE_BLOCKS = 15
_MAX_BYLINE_CHARACTERS = 150
_MAX_PARTICLE_CHARACTERS = 3


def find_bylines(texts: Sequence[str], roles: Sequence[int]) -> list[int]:
    """Return the indices of the bylines between the title and the first prose."""
    if Role.TITLE not in roles:
        return []
    indices: list[int] = []
    title_index = roles.index(Role.TITLE)
    for index in range(title_index + 1, len(roles)):
        if roles[index] != Role.BODY:
            continue
        if not _is_byline(texts[index]) and texts[index].lower() != texts[title_index].lower():
            return indices
        indices.append(index)
    return indices if 2 * len(indices) < len(roles) - 1 else []  # otherwise a list of names


def _is_byline(text: str) -> bool:
    """Return whether `text` is in title case, like `Second Edition, for Version 5.2.`."""
    if len(text) > _MAX_BYLINE_CHARACTERS or text[-1] in "?!:":
        return False
    words = text.split()
    lowercase_words = [word for word in words if word.islower() and "@" not in word]
    return (
        text[0].isupper()
        and not text.isupper()
        and "Lo" not in map(category, text)  # a script without case has no title case
        and ": " not in text
        and 3 * len(lowercase_words) < len(words)
        and all(len(word) <= _MAX_PARTICLE_CHARACTERS for word in lowercase_words)
    )
