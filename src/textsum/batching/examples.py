"""The examples of an evaluation: a text and its reference summaries."""

from ast import literal_eval
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from textsum.document import Document
from textsum.errors import InputError, OptionError
from textsum.language.detection import detect_language
from textsum.language.registry import ENGLISH, Language, find_language
from textsum.records.record import Record


class Example(NamedTuple):
    document: Document
    references: list[str]
    k: int | None
    language: str | None

    @classmethod
    def from_record(cls, record: Record, location: str, field: str) -> Self:
        try:
            if not (text := record.get_text(field)):
                raise InputError(f"the field {field!r} is empty")
            references = _parse_references(record.get_value("references"))
            k = _parse_sentence_count(record.get_optional_value("k"))
            language = record.get_optional_value("lang")
        except InputError as error:
            raise InputError(f"{location}: {error}") from None
        language = language if isinstance(language, str) else None
        return cls(Document(location, text), references, k, language)

    def is_english(self, default_language: Language | None) -> bool:
        """Decide by the record's `lang`, else by `default_language`, else by detection."""
        if self.language is None:
            return (default_language or detect_language(str(self.document.body))) == ENGLISH
        try:
            return find_language(self.language) == ENGLISH
        except OptionError:
            return False


def _parse_references(value: object) -> list[str]:
    if isinstance(value, str) and value.startswith(('["', "['")):  # a list in a CSV cell
        with suppress(ValueError, SyntaxError):
            value = literal_eval(value)
    references: list[Any] = [value]
    if isinstance(value, Iterable) and not isinstance(value, str | Mapping):
        references = list(value)
    if not references or not all(isinstance(text, str) and text.strip() for text in references):
        raise InputError("'references' must be a text or a list of texts, none of them empty")
    return references


def _parse_sentence_count(value: object) -> int | None:
    if value is None:
        return None
    with suppress(ValueError):
        if (number := float(str(value))).is_integer() and number >= 1:
            return int(number)
    raise InputError(f"'k' must be an integer of at least 1, not {str(value)[:30]!r}")
