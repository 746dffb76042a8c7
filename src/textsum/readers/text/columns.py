"""The blocks of a plain text while their roles are being assigned."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, count, pairwise

from textsum.document import Block, Role
from textsum.readers.text.lines import NumberedText, SourceLines
from textsum.readers.text.wrapping import measure_indent
from textsum.segmentation.block_table import BlockTable, BlockUnit, SourceSpans


class TextBlocks:
    """Mutable columns. A block's spans are its lines."""

    def __init__(
        self,
        texts: list[str],
        roles: bytearray,
        starts_paragraph: bytearray,
        spans: SourceSpans,
        source: SourceLines,
    ) -> None:
        self.texts, self.roles, self.starts_paragraph = texts, roles, starts_paragraph
        self.spans, self._source = spans, source
        self.heading_levels: dict[int, int] = {}
        self.merged_indices: set[int] = set()
        """Blocks that `build_table` appends to their predecessors."""
        if not all(texts):
            self._keep_blocks(texts)

    def get_line_number(self, index: int) -> int:
        return self.spans.lines[self.spans.first_spans[index]]

    def measure_indents(self, indices: list[int]) -> list[int]:
        """Return the indent of the first line of each block in `indices`."""
        if self._source.lines == self._source.texts:
            return [0] * len(indices)
        lines = list(compress(self._source.lines, self._source.texts))
        return [measure_indent(lines[self.spans.first_spans[i]].lstrip("\f")) for i in indices]

    def follows_line(self, index: int) -> bool:
        """Return whether the line above block `index` has text."""
        span, numbers = self.spans.first_spans[index], self.spans.lines
        return span > 0 and numbers[span - 1] + 1 == numbers[span]

    def find_block(self, line_number: int) -> int:
        """Return the index of the first block that starts at or after `line_number`."""
        return bisect_left(range(len(self.texts)), line_number, key=self.get_line_number)

    def set_roles(self, indices: range, role: Role) -> None:
        self.roles[indices.start : indices.stop] = bytes([role]) * len(indices)

    def build_table(self, unit: BlockUnit, running_lines: list[NumberedText]) -> BlockTable:
        """Return the table, with each of `running_lines` after the block that it interrupts."""
        texts, roles = self.texts, self.roles
        levels = {
            index: level
            for index, level in self.heading_levels.items()
            if roles[index] in (Role.HEADING, Role.TITLE)
        }
        if self.merged_indices or running_lines:
            level_column = [levels.get(index, 0) for index in range(len(texts))]
            for index in sorted(self.merged_indices, reverse=True):
                texts[index - 1], texts[index] = f"{texts[index - 1]} {texts[index]}", ""
            level_column = list(compress(level_column, texts))
            self._keep_blocks(texts)
            if running_lines:
                level_column = self._insert_lines(running_lines, level_column)
            levels = {index: level_column[index] for index in compress(count(), level_column)}
        texts, roles = self.texts, self.roles
        headings = {i: Block(texts[i], Role(roles[i]), level) for i, level in levels.items()}
        return BlockTable(texts, roles, unit, self.starts_paragraph, self.spans, headings)

    def _keep_blocks(self, is_kept: Sequence[object]) -> None:
        self.roles = bytearray(compress(self.roles, is_kept))
        self.starts_paragraph = bytearray(compress(self.starts_paragraph, is_kept))
        first_spans = list(compress(self.spans.first_spans, is_kept))
        self.spans = self.spans._replace(first_spans=first_spans)
        self.texts = list(compress(self.texts, is_kept))

    def _insert_lines(self, lines: list[NumberedText], levels: list[int]) -> list[int]:
        """Insert `lines` as boilerplate, and return `levels` with a 0 for each."""
        first_spans, span_texts, span_lines, _ = self.spans
        bounds = pairwise([*first_spans, len(span_texts)])
        columns = zip(bounds, self.texts, self.roles, self.starts_paragraph, levels, strict=True)
        rows = [
            (span_lines[start:stop], span_texts[start:stop], text, role, is_start, level)
            for (start, stop), text, role, is_start, level in columns
        ]
        rows += [([number], [text], text, Role.BOILERPLATE, 1, 0) for number, text in lines]
        rows.sort(key=lambda row: row[0][0])
        new_first_spans, new_texts, new_lines = list[int](), list[str](), list[int]()
        for numbers, texts, *_ in rows:
            new_first_spans.append(len(new_lines))
            new_lines += numbers
            new_texts += texts
        self.spans = SourceSpans(new_first_spans, new_texts, new_lines)
        self.texts = [row[2] for row in rows]
        self.roles = bytearray(row[3] for row in rows)
        self.starts_paragraph = bytearray(row[4] for row in rows)
        return [row[5] for row in rows]
