"""The terms that each selected sentence adds to its summary, for `explain`."""

import numpy as np

from textsum.arrays import Ints, Partition
from textsum.arrays.ragged import RaggedArray
from textsum.corpus.corpus import Corpus

_MAX_TERMS = 6


def find_new_terms(corpus: Corpus, selections: RaggedArray) -> list[tuple[str, ...]]:
    """Return, for each selected sentence, the most frequent of the terms that no earlier selection
    of its group has, as the sentence spells them."""
    lexicon, term_count = corpus.tokens.lexicon, len(corpus.tokens.lexicon.terms)

    def compute_keys(term_ids: Ints, groups: Partition) -> Ints:
        return groups.get_row_ids() * term_count + term_ids

    words = corpus.tokens.get_words(selections.ids)
    entries, sentences = words.map_ids(
        np.where(lexicon.term_ids >= 0, np.arange(len(lexicon.term_ids)), -1)
    )
    keys = compute_keys(lexicon.term_ids[entries], sentences.merge_rows(selections.rows))
    first_indices = np.sort(np.unique(keys, return_index=True)[1])
    all_terms = corpus.tokens.get_terms()
    all_keys = compute_keys(all_terms.ids, all_terms.rows.merge_rows(corpus.groups))
    distinct_keys, counts = np.unique(all_keys, return_counts=True)
    frequencies = counts[distinct_keys.searchsorted(keys[first_indices])]
    new_terms = sentences.filter_items(first_indices)
    top_entries = entries[first_indices[new_terms.select_top_items(frequencies, _MAX_TERMS)]]
    forms = tuple(map(lexicon.surface_forms.__getitem__, top_entries.tolist()))
    return [forms[span] for span in Partition.from_lengths(new_terms.lengths.clip(0, _MAX_TERMS))]
