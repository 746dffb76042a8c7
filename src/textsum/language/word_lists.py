"""Word list files: words separated by white space, under `[section]` headers."""

from functools import cache
from pathlib import Path

_DIRECTORY = Path(__file__).with_name("wordlists")


@cache
def load_word_list(code: str, section: str, directory: Path = _DIRECTORY) -> frozenset[str]:
    """Return the words under `[section]` in `<code>.txt`; none if either does not exist."""
    return frozenset(read_sections(code, directory).get(section, "").split())


@cache
def read_sections(code: str, directory: Path = _DIRECTORY) -> dict[str, str]:
    """Return the text of each section of `<code>.txt`, by name and in order."""
    path = directory / f"{code}.txt"
    text = path.read_text("utf-8") if path.exists() else ""
    return dict(section.split("]", 1) for section in f"\n{text}".split("\n[")[1:])
