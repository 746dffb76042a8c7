"""The sections and chapters of each group, and the kind that a heading gives them.

A chapter is a section at the outermost heading level that occurs twice, with its subsections.
"""

from enum import IntEnum

import numpy as np

from textsum.arrays import Bools, Ints, Partition, find_equal_runs
from textsum.corpus.corpus import Corpus
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.sentence_matrix import SentenceMatrix


class SectionKind(IntEnum):
    BODY = 0
    ABSTRACT = 1
    OVERVIEW = 2
    """An introduction or conclusion, or the text above the first chapter."""
    APPENDIX = 3


SUMMARY_KINDS = (SectionKind.ABSTRACT, SectionKind.OVERVIEW)


class Outline:
    """`sections` and `chapters` divide all rows. A part without headings is one of each."""

    def __init__(self, matrix: SentenceMatrix) -> None:
        corpus, parts = matrix.corpus, matrix.corpus.parts
        self._candidate_rows = np.flatnonzero(matrix.is_candidate)
        heading_rows, heading_levels = _find_headings(corpus)
        offsets = np.sort(np.concatenate([parts.offsets, heading_rows]))
        self.sections = Partition(offsets[find_equal_runs(offsets).starts])
        levels = np.zeros(len(self.sections), np.int64)
        levels[self.sections.starts.searchsorted(heading_rows)] = heading_levels
        self.has_heading: Bools = levels > 0
        """For each section, whether its first row is its heading."""

        sections_by_part = parts.filter_items(self.sections.starts)
        chapter_levels = _find_chapter_levels(levels, sections_by_part)
        starts_chapter = levels <= chapter_levels
        starts_chapter[sections_by_part.starts] = True
        # Each section above the first chapter, such as an abstract, stands alone too.
        chapter_counts = np.concatenate([[0], (levels == chapter_levels).cumsum()])
        earlier_counts = sections_by_part.repeat_values(chapter_counts[sections_by_part.starts])
        starts_chapter |= (chapter_counts[1:] == earlier_counts) & (chapter_levels > 0)
        self.chapters = Partition(self.sections.offsets[np.append(starts_chapter, True)])
        self.chapter_counts = parts.filter_items(self.chapters.starts).lengths
        """For each part."""

        kinds = np.zeros(len(levels), np.int64)
        if len(titled := np.flatnonzero((levels >= chapter_levels) & (chapter_levels > 0))):
            kinds[titled] = _classify_headings(corpus, self.sections.starts[titled])
        self.is_summary = np.isin(kinds, SUMMARY_KINDS)
        """For each section, whether its own heading announces a summary."""
        kinds[levels < chapter_levels] = SectionKind.OVERVIEW
        self.chapter_kinds = kinds[starts_chapter]

    def locate_rows(self, rows: Ints, units: Partition) -> tuple[Ints, Ints, Ints]:
        """Return, for each of `rows`, its one of `units`, the number of candidates before it
        there, and the number in all."""
        unit_ids, candidates = units.filter_items(rows).get_row_ids(), self._candidate_rows
        candidates_by_unit = units.filter_items(candidates)
        positions = candidates.searchsorted(rows) - candidates_by_unit.starts[unit_ids]
        return unit_ids, positions, candidates_by_unit.lengths[unit_ids]


def _find_headings(corpus: Corpus) -> tuple[Ints, Ints]:
    """Return the rows that open a section, and their levels."""
    table = corpus.sentences
    runs = find_equal_runs(table.context_ids)
    levels = np.zeros(len(table.contexts), np.int64)
    for context_id, context in enumerate(table.contexts):
        if context.section and context.section[-1].context_id == context_id:
            levels[context_id] = context.section[-1].level
    run_levels = levels[table.context_ids[runs.starts]]
    return runs.starts[run_levels > 0], run_levels[run_levels > 0]


def _find_chapter_levels(levels: Ints, parts: Partition) -> Ints:
    """Return, for each section, the lowest of its part's `levels` that occurs twice, or else 0."""
    keys, counts = np.unique(parts.get_row_ids() << 32 | levels, return_counts=True)
    part_ids, repeated_levels = np.divmod(keys[counts > 1], 1 << 32)
    first_indices = find_equal_runs(part_ids).starts
    chapter_levels = np.zeros(len(parts), np.int64)
    chapter_levels[part_ids[first_indices]] = repeated_levels[first_indices]
    return parts.repeat_values(chapter_levels)


def _classify_headings(corpus: Corpus, rows: Ints) -> Ints:
    entries, headings = corpus.tokens.get_words(rows)
    distinct_entries, indices = np.unique(entries, return_inverse=True)
    flags = flag.compute_token_flags(distinct_entries, corpus.tokens.lexicon)[indices]
    is_term = flags & (flag.TERM | flag.NUMBER | flag.LETTER) == flag.TERM
    term_counts = headings.sum(is_term)

    # "Executive summary" announces a summary, but "Summary statistics" does not.
    last_terms = headings.repeat_values(headings.max(np.arange(len(flags)) * is_term))
    flags[np.arange(len(flags)) < last_terms] &= ~flag.ABSTRACT_HEADING

    def has_flag(heading_flag: int, max_term_count: int) -> Bools:
        is_match: Bools = (headings.sum(flags & heading_flag) > 0) & (term_counts <= max_term_count)
        return is_match

    conditions = [
        has_flag(flag.ABSTRACT_HEADING, 2),
        has_flag(flag.OVERVIEW_HEADING, 3),
        has_flag(flag.APPENDIX_HEADING, 2),
    ]
    return np.select(conditions, [SectionKind.ABSTRACT, SectionKind.OVERVIEW, SectionKind.APPENDIX])
