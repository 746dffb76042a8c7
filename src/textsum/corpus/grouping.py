"""Groups a corpus's sentences by section, speaker, thread or the value of a field."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from textsum.arrays import Partition
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sentence_table import Context, DocumentInfo, format_section
from textsum.document import Role
from textsum.errors import InputError
from textsum.io.errors import get_display_name
from textsum.options import GroupOptions
lazy from textsum.records.record import describe_missing_field

_MISSING_STRUCTURE = {
    "section": "has no headings",
    "speaker": "has no speakers",
    "thread": "has no mail threads",
}


class _GroupKey(NamedTuple):
    name: str
    scope: Hashable
    """Groups with the same name merge only if this is equal too."""


def group_sentences(corpus: Corpus) -> tuple[Corpus, dict[int, InputError]]:
    """Reorder `corpus` group by group, in order of first occurrence, without groups that have no
    body text. Also return, by document id, an error for each document that cannot be grouped."""
    table, options = corpus.sentences, corpus.config.grouping
    is_body = table.roles == Role.BODY
    all_body_counts = np.bincount(
        table.context_ids[is_body], minlength=len(table.contexts)
    ).tolist()
    keys: list[_GroupKey | None] = []
    errors = dict.fromkeys(range(len(table.documents)), InputError("there is no text to read"))
    for document_id, run in groupby(table.contexts, attrgetter("document_id")):
        contexts, document = list(run), table.documents[document_id]
        body_counts = all_body_counts[len(keys) : len(keys) + len(contexts)]
        scope = document_id if corpus.config.groups_by_document else None
        document_keys = _find_keys(contexts, body_counts, document, options, scope)
        if any(document_keys):
            del errors[document_id]
        else:
            errors[document_id] = _describe_missing_structure(document, corpus.config)
        keys += document_keys
    keys_with_body = {
        key for key, count in zip(keys, all_body_counts, strict=True) if key and count
    }
    distinct_keys = dict.fromkeys(key for key in keys if key and key in keys_with_body)
    id_by_key = {key: group_id for group_id, key in enumerate(distinct_keys)}
    group_ids = table.map_contexts([id_by_key.get(key, -1) if key else -1 for key in keys])
    rows = np.flatnonzero(group_ids >= 0)
    rows = rows[group_ids[rows].argsort(kind="stable")]
    groups = Partition.from_lengths(np.bincount(group_ids[rows], minlength=len(id_by_key)))
    return corpus.regroup(rows, groups, [key.name for key in distinct_keys]), errors


def _find_keys(
    contexts: list[Context],
    body_counts: list[int],
    document: DocumentInfo,
    options: GroupOptions,
    scope: Hashable,
) -> list[_GroupKey | None]:
    """Return the group of each of one document's `contexts`."""
    names: list[str | None]
    if any(context.field_value is not None for context in contexts):
        names = [context.field_value or "" for context in contexts]
    elif options.kind == "section":
        return _find_section_keys(contexts, body_counts, document.title, options.depth)
    elif options.kind in _MISSING_STRUCTURE:
        names = list(map(attrgetter(options.kind), contexts))
    else:
        names = [None] * len(contexts)
    return [None if name is None else _GroupKey(name, scope) for name in names]


def _find_section_keys(
    contexts: list[Context], body_counts: list[int], title: str, depth: int
) -> list[_GroupKey | None]:
    sections_by_level: defaultdict[int, set[int]] = defaultdict(set)
    for context, body_count in zip(contexts, body_counts, strict=True):
        for heading in context.section if body_count else ():
            sections_by_level[heading.level].add(heading.context_id)
    if not sections_by_level:
        return [None] * len(contexts)
    levels = sorted(sections_by_level)
    top_index = next((i for i, level in enumerate(levels) if len(sections_by_level[level]) > 1), 0)
    top_level, bottom_level = levels[top_index], levels[: top_index + depth][-1]

    def find_key(context: Context) -> _GroupKey:
        path = tuple(heading for heading in context.section if heading.level <= bottom_level)
        # Text above the first section is named by the heading or the title above it.
        visible_path = tuple(heading for heading in path if heading.level >= top_level) or path[-1:]
        return _GroupKey(format_section(visible_path) or title, (context.document_id, path))

    return list(map(find_key, contexts))


def _describe_missing_structure(document: DocumentInfo, config: PipelineConfig) -> InputError:
    source, options = get_display_name(document.source), config.grouping
    if document.has_records:
        problem = describe_missing_field(options.group_by or "", document.field_names)
        return InputError(f"{source}: has {problem}, besides its text; change `group_by`")
    if problem_text := _MISSING_STRUCTURE.get(options.kind or ""):
        cause = "`unit='line'`" if config.unit == "line" else "`group_by`"
        return InputError(f"{source}: {problem_text} to group by; leave out {cause}")
    return InputError(
        f"{source}: has no records, so it has no field {options.group_by!r}; "
        "set `group_by` to section, speaker or thread"
    )
