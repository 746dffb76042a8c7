"""Counts a quoted message once when its original is in another file of the same thread."""

from dataclasses import replace

import numpy as np

from textsum.corpus.sentence_table import Context, SentenceTable
from textsum.document import Role

_MIN_DISTINCTIVE_CHARACTERS = 40


def mark_repeated_quotes(table: SentenceTable) -> SentenceTable:
    """Make boilerplate of each body sentence that an earlier document has in the same thread."""
    in_thread = table.map_contexts([context.thread is not None for context in table.contexts])
    rows = np.flatnonzero(in_thread & (table.roles == Role.BODY))
    roles = table.roles.copy()
    originals: dict[tuple[str | None, str], Context] = {}
    for row, text in zip(rows.tolist(), table.texts.get_texts(rows), strict=True):
        context = table.contexts[table.context_ids[row]]
        original = originals.setdefault((context.thread, text), context)
        # A quote may spell its author's name differently, but anyone may write "Agreed."
        is_quote = original.speaker == context.speaker or len(text) >= _MIN_DISTINCTIVE_CHARACTERS
        if is_quote and original.document_id != context.document_id:
            roles[row] = Role.BOILERPLATE
    return replace(table, roles=roles)
