"""A Parquet file or dataset directory, read one batch of rows at a time."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO, Self

from textsum.errors import InputError, TextsumError
from textsum.io.errors import UnsupportedInputError
from textsum.io.paths import PARQUET_SUFFIXES, is_dataset_metadata, walk_files
from textsum.optional_dependencies import import_extra
from textsum.records.reader import RecordReader
from textsum.records.record import Record, resolve_field

MAX_BATCH_ROWS = 1024
_MAX_BATCH_BYTES = 1 << 23
_READ_AHEAD_BYTES = 1 << 20


class ColumnCache(dict[str, list[Any]]):
    """The columns of an Arrow batch as Python values, each converted on first access."""

    def __init__(self, batch: Any) -> None:
        self.batch = batch
        self.names = dict.fromkeys(batch.schema.names)

    def __missing__(self, name: str) -> list[Any]:
        column = self.batch.column(name)
        try:
            self[name] = column.to_pylist()
        except (ValueError, OverflowError) as error:
            with suppress(ValueError, NotImplementedError):  # such as times in nanoseconds
                return self.setdefault(name, column.cast("string").to_pylist())
            raise InputError(f"the field {name!r} cannot be converted ({error})") from error
        return self[name]


class ArrowRow(Mapping[str, Any]):
    __slots__ = ("columns", "index")

    def __init__(self, columns: ColumnCache, index: int) -> None:
        self.columns, self.index = columns, index

    def __getitem__(self, name: str) -> Any:
        return self.columns[name][self.index]

    def __contains__(self, name: object) -> bool:
        return name in self.columns.names

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns.names)

    def __len__(self) -> int:
        return len(self.columns.names)


class ParquetReader(RecordReader):
    format, position_unit = "parquet", "row"

    def __init__(
        self, schema: Any, batches: Iterable[Any], row_count: int, field: str | None
    ) -> None:
        self.schema, self.columns = schema, schema.names
        self.field = resolve_field(field, self.columns)
        self._batches, self._row_count = batches, row_count

    @classmethod
    def from_file(cls, file: BinaryIO, field: str | None) -> Self:
        with _translate_arrow_errors():
            parquet = import_arrow("parquet").ParquetFile(
                file, buffer_size=_READ_AHEAD_BYTES, pre_buffer=False
            )
            batches = parquet.iter_batches(_get_batch_size(parquet.metadata), use_threads=False)
            return cls(parquet.schema_arrow, batches, parquet.metadata.num_rows, field)

    @classmethod
    def from_directory(cls, directory: str, field: str | None) -> Self:
        """Read the Parquet files under `directory`; names such as `year=2027` become fields."""
        root = os.path.abspath(directory)  # noqa: PTH100 (Arrow reads a name with a colon as a URI)
        paths = [path for path in walk_files(root) if path.lower().endswith(PARQUET_SUFFIXES)]
        if not (paths := [path for path in paths if not is_dataset_metadata(path)]):
            raise InputError("is a directory without Parquet files; name a file of records")
        with _translate_arrow_errors():
            options = {"format": "parquet", "partitioning": "hive", "partition_base_dir": root}
            dataset = import_arrow("dataset").dataset(paths, **options)
            schemas = [fragment.physical_schema for fragment in dataset.get_fragments()]
            schema = import_arrow("lib").unify_schemas(
                [dataset.schema, *schemas], promote_options="permissive"
            )
            dataset = import_arrow("dataset").dataset(paths, schema, **options)
            batches = dataset.to_batches(
                batch_size=MAX_BATCH_ROWS, fragment_readahead=1, use_threads=False
            )
            return cls(schema, batches, dataset.count_rows(), field)

    def parse_records(self) -> Iterator[Record]:
        row_number = 1
        with _translate_arrow_errors():
            for batch in self._batches:
                columns = ColumnCache(batch)
                for index in range(batch.num_rows):
                    yield Record(row_number + index, ArrowRow(columns, index))
                row_number += batch.num_rows

    def get_progress(self) -> float:
        return self.record_count / max(1, self._row_count)


def import_arrow(module: str) -> Any:
    return import_extra(f"pyarrow.{module}", extra="parquet", purpose="Parquet")


def _get_batch_size(metadata: Any) -> int:
    """Return fewer rows where they are large."""
    row_groups = map(metadata.row_group, range(metadata.num_row_groups))
    byte_count = max(1, sum(row_group.total_byte_size for row_group in row_groups))
    return min(MAX_BATCH_ROWS, 1 + int(_MAX_BATCH_BYTES * metadata.num_rows / byte_count))


@contextmanager
def _translate_arrow_errors() -> Iterator[None]:
    try:
        arrow = import_arrow("lib")
    except TextsumError as error:
        raise UnsupportedInputError(error) from None
    try:
        yield
    except (arrow.ArrowException, OSError, UnicodeError) as error:
        raise InputError(f"is not Parquet, or is damaged ({error})") from error
