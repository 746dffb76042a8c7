"""The interface of a record reader."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from textsum.io.errors import get_display_name, translate_read_errors
from textsum.records.record import Record


class RecordReader(ABC):
    """A corpus that is open for one pass."""

    format: str
    field: str
    """The name of the text field, as the corpus spells it."""
    source = "-"
    columns: Sequence[str] = ()
    """The field names, if the format declares them."""
    position_unit = "line"
    has_byte_order_mark = False
    record_count = 0
    """The number of records that iteration has yielded."""

    def __iter__(self) -> Iterator[Record]:
        with translate_read_errors(self.source):
            for record in self.parse_records():
                self.record_count += 1
                yield record

    def estimate_length(self) -> int | None:
        """Extrapolate the number of records from those read so far; None for a pipe."""
        progress = self.get_progress()
        return round(self.record_count / progress) if progress else None

    def format_location(self, line: int) -> str:
        return f"{get_display_name(self.source)}, {self.position_unit} {line}"

    def get_named_notices(self) -> list[str]:
        return [f"{get_display_name(self.source)}: {notice}" for notice in self.get_notices()]

    def get_notices(self) -> list[str]:
        """Return what was not read as written. The list is complete after the last record."""
        return []

    @abstractmethod
    def parse_records(self) -> Iterator[Record]:
        """Yield the records. Errors give the cause without the source's name."""

    @abstractmethod
    def get_progress(self) -> float | None:
        """Return the fraction of the corpus that has been read, if it is known."""
