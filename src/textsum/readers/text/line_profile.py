"""Estimates the layout of a plain text from a sample of its lines."""

from itertools import chain, pairwise

from textsum.language.characters import ends_with_terminator, normalize_whitespace
from textsum.language.registry import Language
from textsum.language.speakers import SPEAKER
from textsum.readers.text.layout import is_entry_length
from textsum.readers.text.wrapping import (
    Orthography,
    has_wrapped_paragraph,
    measure_with_next_word,
)
from textsum.segmentation.abbreviations import is_boundary
from textsum.segmentation.boundaries import has_boundary

SAMPLE_COUNT, SAMPLE_LINES = 10, 100
_MAX_OUTLIER_LINE_FRACTION, _MAX_OUTLIER_TEXT_FRACTION = 0.05, 1 / 6
_MAX_RECORD_CHARACTERS, _MAX_LINE_CHARACTERS = 300, 10_000
_MIN_MARGIN, _MIN_UNPUNCTUATED_MARGIN, _MAX_MARGIN = 15, 55, 200


class LineProfile:
    """Statistics of at most about a thousand lines."""

    def __init__(self, lines: list[str], language: Language) -> None:
        self._language = language
        sample = [line[:_MAX_LINE_CHARACTERS].rstrip() for line in _sample_lines(lines)]
        self._texts = [line.lstrip() for line in sample if line]
        # The first line of a pair keeps its indent, which counts towards the margin.
        self._pairs = [(a, b.lstrip()) for a, b in pairwise(sample) if a and b]
        self._has_wrapped_paragraph = bool(self._pairs) and has_wrapped_paragraph(sample)
        self.orthography = Orthography(
            language,
            self._has_wrapped_paragraph or self._is_punctuated(sample),
            self._has_wrapped_paragraph or self._is_capitalized(),
        )
        self._lengths = sorted(map(len, self._texts)) or [0]
        self.long_line_length = self._lengths[len(self._lengths) * 9 // 10]
        self._continued_lines = [
            a for a, b in self._pairs if self.orthography.continues_sentence(a, b)
        ]
        self.margin = self._estimate_margin() if self._pairs else None

    def is_double_spaced(self) -> bool:
        """Return whether it is wrapped text with a blank line after every line."""
        if len(self._texts) < 4 or len(self._pairs) > len(self._texts) / 10:
            return False
        continued_count = sum(
            next_line[0].islower() and len(line) < _MAX_MARGIN and not ends_with_terminator(line)
            for line, next_line in pairwise(self._texts)
        )
        return continued_count > len(self._texts) / 3 and all(self.orthography[1:])

    def has_line_per_sentence(self, prefers_lines: bool) -> bool:
        """With `prefers_lines`, a short line counts as one sentence even if it holds several."""
        lengths = self._lengths
        outlier_count = int(_MAX_OUTLIER_LINE_FRACTION * len(lengths))
        if self.margin or self._has_wrapped_paragraph or len(self._continued_lines) > outlier_count:
            return False
        if prefers_lines and lengths[1:] and lengths[-1 - outlier_count] <= _MAX_RECORD_CHARACTERS:
            return True
        remaining_length = _MAX_OUTLIER_TEXT_FRACTION * sum(lengths)
        # In prose, the longest few lines decide.
        for text in sorted(self._texts, key=len, reverse=True):
            if self._has_second_sentence(text):
                outlier_count, remaining_length = outlier_count - 1, remaining_length - len(text)
                if outlier_count < 0 or remaining_length < 0:
                    return False
        return True

    def has_speakers(self) -> bool:
        turns = [text for text in self._texts if ":" in text or "：" in text]
        turns = [text for text in turns if SPEAKER.match(text)]
        return bool(turns) and (
            turns[0] == self._texts[0] or len(turns) > max(1, len(self._texts) / 20)
        )

    def _estimate_margin(self) -> int | None:
        continued_lines, long_line_length = self._continued_lines, self.long_line_length
        if len(continued_lines) > len(self._pairs) / 5:
            margin = _compute_median_length(continued_lines)
            is_plausible = margin <= _MAX_MARGIN and not is_entry_length(margin, long_line_length)
            return margin if is_plausible else None
        # Capitals, speech and scripts without case show their wrapping only by even lines.
        pairs = [pair for pair in self._pairs if not ends_with_terminator(pair[0])]
        if len(pairs) <= len(self._pairs) / 4:
            return None
        capitalized_count = sum(b[0].isupper() and not b.isupper() for _, b in pairs)
        margin = _compute_median_length([line for line, _ in pairs])
        if capitalized_count > len(pairs) / 2 or not _MIN_MARGIN <= margin <= _MAX_MARGIN:
            return None
        if self.orthography.is_punctuated:
            even_count = sum(abs(len(line) - margin) <= margin / 6 for line, _ in pairs)
            is_even = even_count > max(1, len(pairs) * 0.6) and 2 * margin > long_line_length
            return margin if is_even else None
        # Unpunctuated lines are records, unless no line had space for another word.
        max_length = max(len(line) for line, _ in pairs)
        are_full = all(measure_with_next_word(*pair) >= max_length for pair in pairs)
        return (
            margin if are_full and len(pairs) > 2 and margin >= _MIN_UNPUNCTUATED_MARGIN else None
        )

    def _is_punctuated(self, sample: list[str]) -> bool:
        open_texts = [text for text in self._texts if not ends_with_terminator(text)]
        missing_count = len(self._texts) / 10 - (len(self._texts) - len(open_texts))
        if missing_count < 0:
            return True
        windows = zip(sample, sample[1:], [*sample[2:], ""], strict=False)
        last_lines = [
            line for previous, line, following in windows if previous and line and not following
        ]
        if sum(map(ends_with_terminator, last_lines)) > len(last_lines) / 3:
            return True  # however long its sentences are
        return sum(self._has_second_sentence(t[:_MAX_MARGIN]) for t in open_texts) > missing_count

    def _is_capitalized(self) -> bool:
        initials = [b[0] for a, b in pairwise([".", *self._texts]) if a[-1] in ".!?"]
        return sum(map(str.islower, initials)) < len(initials) / 2

    def _has_second_sentence(self, text: str) -> bool:
        head = text[:-2]
        is_candidate = "." in head or "?" in head or "!" in head or not text.isascii()
        if not is_candidate and len(text) <= _MAX_RECORD_CHARACTERS:
            return False
        # In prose the first dot usually decides, without classifying any characters.
        offset = text.find(". ", 1)
        is_before_word = offset > 0 and text[offset + 2 : offset + 4].lstrip('"“').istitle()
        if is_before_word and is_boundary(text, offset, offset + 1, self._language):
            return True
        return has_boundary(normalize_whitespace(text), self._language)


def _compute_median_length(lines: list[str]) -> int:
    return sorted(map(len, lines))[len(lines) // 2]


def _sample_lines(lines: list[str]) -> list[str]:
    step = len(lines) // SAMPLE_COUNT
    if step <= SAMPLE_LINES:
        return lines
    runs = ([*lines[start : start + SAMPLE_LINES], ""] for start in range(0, len(lines), step))
    sample = list(chain.from_iterable(runs))
    return sample if any(map(str.strip, sample)) else list(filter(str.strip, lines))[:SAMPLE_LINES]
