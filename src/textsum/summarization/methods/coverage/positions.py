"""Where each candidate is in its document, chapter, section and conversation."""

import numpy as np

from textsum.arrays import Array, Bools, Floats, Ints, Partition, find_equal_runs, intern_items
from textsum.document import Role
from textsum.summarization.methods.coverage import token_flags as flag
from textsum.summarization.methods.coverage.outline import SUMMARY_KINDS, Outline, SectionKind
from textsum.summarization.methods.coverage.token_table import TokenTable
from textsum.summarization.sentence_matrix import SentenceMatrix

OPENING_SENTENCE_COUNT = 3
_LOG_SHORT_AND_LONG_SENTENCE_COUNTS = np.log([30, 300])
_MIN_AGENDA_ITEM_COUNT = 4
_MIN_DECISION_RATIO = 0.06
_RECORD_POSITION = 20


class Positions:
    """Each array has a value for each of `rows`. Positions count candidates, from 0."""

    def __init__(
        self, matrix: SentenceMatrix, outline: Outline, rows: Ints, tokens: TokenTable
    ) -> None:
        table, parts = matrix.corpus.sentences, matrix.corpus.parts
        part_ids, self.in_part, part_lengths = outline.locate_rows(rows, parts)
        self.chapter_ids, self.in_chapter, _ = outline.locate_rows(rows, outline.chapters)
        self.section_ids, self.in_section, _ = outline.locate_rows(rows, outline.sections)
        self.progress = self.in_part / np.maximum(part_lengths, self.in_part + 1)
        """From 0 at the start of its part to below 1 at the end."""
        self.starts_paragraph, self.is_record = table.starts_paragraph[rows], matrix.is_record[rows]
        self.is_heading: Bools = outline.has_heading[self.section_ids]
        self.is_heading &= outline.sections.starts[self.section_ids] == rows
        # The heading of a group that is one section is that group's title.
        self.is_title: Bools = table.roles[rows] == Role.TITLE
        self.is_title |= self.is_heading & (rows == parts.starts[part_ids])
        self.parts = parts.filter_items(rows)
        self._find_turns(matrix, rows, part_ids)

        chapter_counts = outline.chapter_counts[part_ids]
        self.has_chapters: Bools = (chapter_counts > 1) & (self.thread_ids == 0)
        self.is_minutes = self._find_minutes(self.parts, tokens)
        self.is_minutes &= self.has_chapters & (chapter_counts >= _MIN_AGENDA_ITEM_COUNT)
        self.is_summary_section = outline.is_summary[self.section_ids]
        self.chapter_kinds = outline.chapter_kinds[self.chapter_ids]
        # What stands above the first item of minutes is the attendance, not an introduction.
        is_preamble = self.is_minutes & ~self.is_summary_section
        self.chapter_kinds[is_preamble & (self.chapter_kinds == SectionKind.OVERVIEW)] = (
            SectionKind.APPENDIX
        )
        factors = np.interp(np.log1p(part_lengths), _LOG_SHORT_AND_LONG_SENTENCE_COUNTS, (0, 1))
        self.length_factor: Floats = factors * ~self.is_record
        """From 0 in a short text, or among records, to 1 in a long document."""
        self.is_section = matrix.corpus.config.grouping.kind == "section"
        """Whether each group is one section of a document."""
        # The order of records means nothing, so all are placed alike.
        from_end = np.maximum(part_lengths - 1 - self.in_part, 0)
        self.from_end = np.where(self.is_record, _RECORD_POSITION, from_end)
        from_start = self._compute_start_distances(chapter_counts)
        self.from_start = np.where(self.is_record, _RECORD_POSITION, from_start)

    def _find_turns(self, matrix: SentenceMatrix, rows: Ints, part_ids: Ints) -> None:
        table = matrix.corpus.sentences

        def intern_names(names: list[str | None]) -> Ints:
            return np.take(intern_items([None, *names])[1], table.context_ids[rows] + 1)

        self.speaker_ids = intern_names([context.speaker for context in table.contexts])
        """0 where there is none."""
        self.thread_ids = intern_names([context.thread for context in table.contexts])
        self.threads = _find_runs(matrix.groups.locate_items(rows)[0], self.thread_ids)
        paragraph_ids = self.starts_paragraph.cumsum() * (self.speaker_ids == 0)
        self.turns = _find_runs(part_ids, self.thread_ids, self.speaker_ids, paragraph_ids)
        """The candidates of each turn, message or, without speakers, paragraph or record."""

    def _find_minutes(self, parts: Partition, tokens: TokenTable) -> Bools:
        """Find the parts that have speakers, many decisions, or a title that names a meeting."""
        is_minutes = parts.mean(tokens.count_tokens(flag.DECISION) > 0) >= _MIN_DECISION_RATIO
        is_minutes |= parts.mean(self.speaker_ids > 0) > 0.5
        is_minutes |= parts.sum(tokens.count_tokens(flag.MEETING_NOUN) * self.is_title) > 0
        return parts.repeat_values(is_minutes)

    def _compute_start_distances(self, chapter_counts: Ints) -> Ints:
        """A chapter's start counts as a start of the text too: almost fully for an overview, and
        for another the less, the more chapters there are. Minutes and appendices have no lead."""
        is_overview = np.isin(self.chapter_kinds, SUMMARY_KINDS)
        offsets = OPENING_SENTENCE_COUNT * np.where(is_overview, 1, chapter_counts)
        distances = self.in_chapter + offsets
        is_secondary = self.is_minutes | (self.chapter_kinds == SectionKind.APPENDIX)
        return np.where(is_secondary, distances, np.minimum(self.in_part, distances))


def compute_decay(positions: Array, half_life: int = OPENING_SENTENCE_COUNT) -> Floats:
    """Return 1 at position 0, a half at `half_life`, and less beyond."""
    return half_life / (half_life + positions)


def _find_runs(*columns: Ints) -> Partition:
    """Return the runs over which each of `columns` is constant."""
    return find_equal_runs(np.any(np.diff(columns, prepend=-1), axis=0).cumsum())
