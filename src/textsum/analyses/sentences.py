"""The text as it was read and split."""

from functools import partial
from typing import Unpack

from textsum.arrays import Array
from textsum.corpus.config import PipelineConfig
from textsum.corpus.sentence_table import LOCATION_COLUMNS, SentenceTable
from textsum.corpus.sources import Sources
from textsum.options import TextKwargs, TextOptions
from textsum.pipeline import build_corpus
from textsum.table import Table, to_object_array


def sentences(sources: Sources, *, locations: bool = False, **options: Unpack[TextKwargs]) -> Table:
    """List every sentence in order, with titles and repeats. Columns: source, index, text; with
    `locations` also page, line, time, speaker and section."""
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options))
    config = config._replace(finds_locations=locations, tokenizes=False)
    table = build_corpus(sources, config).merge_files().sentences
    language_names = ", ".join(language.name for language in table.languages)
    caption = f"{len(table):,} {table.unit}{'s' * (len(table) != 1)}, {language_names}"
    columns = ["source", "index", "text", *LOCATION_COLUMNS * locations]
    cells = partial(_get_cells, table, locations)
    return Table(columns, len(table), cells, caption, notices=table.notices)


def _get_cells(table: SentenceTable, has_locations: bool, rows: slice) -> list[Array]:
    sources, texts = table.get_sources(rows), table.texts.get_texts(rows)
    locations = table.get_locations(rows).values() if has_locations else ()
    return [
        to_object_array(sources),
        table.indices[rows],
        *map(to_object_array, (texts, *locations)),
    ]
