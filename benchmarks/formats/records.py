"""Record formats. A paragraph is a record."""

import csv
import io
import json
from functools import partial

lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from formats.sections import Section


def write_delimited(delimiter: str, sections: list[Section]) -> str:
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, ["topic", "text"], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(_build_records(sections))
    return buffer.getvalue()


def write_jsonl(sections: list[Section]) -> str:
    return "".join(json.dumps(record) + "\n" for record in _build_records(sections))


def write_parquet(sections: list[Section]) -> bytes:
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(_build_records(sections)), buffer)
    return buffer.getvalue()


def write_corpus(sections: list[Section]) -> str:
    """Return one record per section, with its first paragraph as the reference summary."""
    records = (
        {"text": "\n\n".join(section.paragraphs), "references": section.paragraphs[:1]}
        for section in sections
    )
    return "".join(json.dumps(record) + "\n" for record in records)


def _build_records(sections: list[Section]) -> list[dict[str, str]]:
    return [
        {"topic": section.heading, "text": paragraph}
        for section in sections
        for paragraph in section.paragraphs
    ]


WRITERS = {
    "prose.csv": partial(write_delimited, ","),
    "prose.tsv": partial(write_delimited, "\t"),
    "prose.jsonl": write_jsonl,
    "prose.json": lambda sections: json.dumps(_build_records(sections)),
    "prose.parquet": write_parquet,
    "corpus.jsonl": write_corpus,
}
