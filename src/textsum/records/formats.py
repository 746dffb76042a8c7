"""The formats of records, and the suffixes that name them."""

from textsum.io.paths import PARQUET_SUFFIXES

DEFAULT_FIELD = "text"
PARQUET_SIGNATURE = b"PAR1\x15"
SUFFIXES = {
    "jsonl": (".jsonl", ".ndjson"),
    "json": (".json",),
    "csv": (".csv",),
    "tsv": (".tsv", ".tab"),
    "xlsx": (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
    "parquet": PARQUET_SUFFIXES,
}
FORMATS = tuple(SUFFIXES)
