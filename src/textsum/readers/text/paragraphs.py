"""Groups the lines of a plain text into paragraphs, list items, turns and headings."""

from collections.abc import Collection
from functools import cache
from itertools import compress, count

from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language
from textsum.language.speakers import SPEAKER
from textsum.readers.text.layout import TextLayout, is_entry_length
from textsum.readers.text.markers import LIST_MARKER, is_rule, starts_list_item
from textsum.readers.text.wrapping import measure_indent, measure_with_next_word
from textsum.segmentation.abbreviations import starts_with_function_word

# Fractions of the margin.
_FULL, _RAGGED = 0.9, 0.7
_ISOLATED = "---"  # a rule stands in for an isolated line, since nothing is joined to one
_MAX_PAGE_GAP_LINES = 3
_MAX_LOOKBEHIND_LINES = 1000
_SUBSECTION_START = compile_lazily(r"\d\d?(?:\.\d\d?)+\.? +[A-Z][^.,]*$")


@cache
def _get_title_suffixes(language: Language) -> frozenset[str]:
    """Return the last two characters of the abbreviations that never end a sentence."""
    return frozenset(f" {word}"[-2:] for word in language.titles)


def _is_title_case(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 4]
    return len(words) > 2 and all(map(str.istitle, words))


def _is_subsection(text: str) -> bool:
    return text[0].isdigit() and bool(_SUBSECTION_START.match(text))


class LineGrouper:
    """`lines` keep their indents, `texts` are stripped, and each isolated line stands alone."""

    def __init__(
        self,
        lines: list[str],
        texts: list[str],
        isolated_indices: Collection[int],
        layout: TextLayout,
    ) -> None:
        self._lines, self._texts, self._layout = lines, [*texts, "", ""], layout
        self._language = layout.orthography.language
        for index in isolated_indices:
            self._texts[index] = _ISOLATED

    def flag_continued_lines(self) -> bytearray:
        """Return a flag for each line, set if its paragraph continues below it."""
        flags, doubtful_indices = self._classify_line_ends()
        for index in doubtful_indices:
            if self._texts[index + 1]:
                lookbehind = max(0, index - _MAX_LOOKBEHIND_LINES)
                flags[index] = self._continues(flags.rfind(0, lookbehind, index) + 1, index)
            elif gap := self._measure_page_gap(index):
                flags[index : index + gap + 1] = b"\1" * (gap + 1)
        return flags

    def _classify_line_ends(self) -> tuple[bytearray, list[int]]:
        """Return flags for the lines that clearly continue, and the indices of doubtful ones."""
        texts, next_texts = self._texts, self._texts[1:]
        if self._layout.margin is None:
            suffixes = _get_title_suffixes(self._language)
            return bytearray(len(texts)), [
                index
                for index in compress(count(), next_texts)
                if (text := texts[index]) and (text[-1] != "." or text[-3:-1].lower() in suffixes)
            ]
        full_width = _FULL * self._layout.margin
        flags, indices = bytearray(len(texts)), []
        for index, text, line, next_text in zip(count(), texts, self._lines, next_texts):
            if not (text and next_text):
                if text and text[-1] != ".":
                    indices.append(index)
                continue
            if next_text[0].islower():
                is_clear = next_text[1:2] not in ".)"  # not a list marker
            else:
                # A capital may start a turn, or follow a heading or a paragraph's last sentence.
                is_inside = text[-1] != "." and texts[index - 1][-1:] not in "."
                is_clear = is_inside and next_text[0].isalpha() and ":" not in next_text
            if is_clear and len(line.rstrip()) >= full_width and text != _ISOLATED:
                flags[index] = 1
            else:
                indices.append(index)
        return flags, indices

    def _measure_page_gap(self, index: int) -> int:
        """Return the number of blank lines after `index` if they interrupt a sentence, or 0."""
        text, margin = self._texts[index], self._layout.margin or 0
        is_open = text[-1].isalpha() or (text[-1] in ",-" and text != _ISOLATED)
        if not is_open or len(self._lines[index]) <= _RAGGED * margin or _is_subsection(text):
            return 0
        for gap, next_text in enumerate(self._texts[index + 1 : index + 2 + _MAX_PAGE_GAP_LINES]):
            if next_text:
                is_word = next_text[:2].isalpha() and next_text[0].islower()
                return gap * (
                    is_word and self._layout.orthography.continues_sentence(text, next_text)
                )
        return 0

    def _continues(self, first_index: int, index: int) -> bool:
        """Return whether the next line belongs to the paragraph from `first_index` to `index`."""
        texts, layout = self._texts, self._layout
        text, next_text = texts[index], texts[index + 1]
        if is_rule(text) or is_rule(next_text):
            return False
        if LIST_MARKER.match(next_text):
            return not starts_list_item(texts[first_index], text, next_text, texts[index + 2]) and (
                self._is_full(index, _RAGGED)
                or layout.orthography.continues_sentence(text, next_text)
            )
        is_heading = index == first_index and (text.isupper() or _is_subsection(text))
        if is_heading and self._is_indented(index + 1) and not self._is_full(index, 1):
            return False
        if layout.has_speakers and SPEAKER.match(next_text):
            return False
        if layout.orthography.continues_sentence(text, next_text):
            return not self._is_in_unmarked_list(index)
        if layout.margin is None:
            return False
        if ends_with_terminator(text):
            if next_text[0].islower():
                return True
            starts_paragraph = index > first_index and self._is_indented(index + 1)
            return self._is_full(index, _FULL) and not starts_paragraph
        if index > first_index and not ends_with_terminator(texts[index - 1]):
            may_be_last = text[-1] == ":" or starts_with_function_word(next_text, self._language)
            return self._is_full(index, _FULL if may_be_last else _RAGGED)
        return self._is_full(index, _FULL) and not self._is_long_heading(index)

    def _is_in_unmarked_list(self, index: int) -> bool:
        """Return whether the line is one of several short entries, such as ingredients."""
        text, long_line_length = self._texts[index], self._layout.long_line_length
        if not (is_entry_length(len(text), long_line_length) and text[-1].isalnum()):
            return False
        neighbors = list(filter(None, self._texts[max(0, index - 1) : index + 3]))
        return (
            len(neighbors) > 2
            and is_entry_length(max(map(len, neighbors)), long_line_length)
            and not any(map(ends_with_terminator, neighbors))
        )

    def _is_indented(self, index: int) -> bool:
        return measure_indent(self._lines[index]) > measure_indent(self._lines[index - 1])

    def _is_full(self, index: int, fraction: float) -> bool:
        """Return whether the next word would take the line past `fraction` of the margin."""
        margin = self._layout.margin or 0
        length = measure_with_next_word(self._lines[index].rstrip(), self._texts[index + 1])
        return fraction * margin < length < 3 * margin

    def _is_long_heading(self, index: int) -> bool:
        """Return whether a nearly full line has a sentence or a heading under it."""
        text, next_text, third_text = self._texts[index : index + 3]
        is_open = text[-1] in ",;:" or text.rpartition(" ")[2] in self._language.linkers
        if (
            not is_open
            and _is_title_case(text)
            and starts_with_function_word(next_text, self._language)
        ):
            return not _is_title_case(next_text)
        if is_open or (index and self._is_full(index, 1)):
            return False
        if third_text and next_text[-1].isalpha() and not self._is_full(index + 1, _RAGGED):
            return True
        is_always_capital = next_text.isupper() or next_text[1:2] in (" ", "'", "’")  # I, I'm
        return not is_always_capital and starts_with_function_word(next_text, self._language)
