"""Rolling captions, in which each cue starts with the end of the one before."""

from itertools import pairwise

from textsum.readers.conversation.captions import Caption

_MAX_GAP_MS = 200
_MAX_OVERLAP_WORDS = 60
_CONCLUSIVE_OVERLAP_WORDS = 3
_SAMPLE_CAPTIONS = 100


def remove_rolling_repeats(captions: list[Caption]) -> list[Caption]:
    """Return `captions` with each word once. In a track that does not roll, a repeat is speech."""
    if not _is_rolling(captions[:_SAMPLE_CAPTIONS]):
        return captions
    trimmed = (
        _drop_words(caption, _count_repeated_words(previous, caption))
        for previous, caption in pairwise(captions)
    )
    return [captions[0], *trimmed]


def _is_rolling(captions: list[Caption]) -> bool:
    overlaps = [_count_repeated_words(*pair) for pair in pairwise(captions)]
    overlap_count = sum(map(bool, overlaps))
    is_conclusive = overlap_count > 1 or max(overlaps, default=0) >= _CONCLUSIVE_OVERLAP_WORDS
    return is_conclusive and overlap_count >= len(overlaps) / 3


def _count_repeated_words(previous: Caption, caption: Caption) -> int:
    """Count the words that open `caption` and end `previous`: a whole line, or a few words."""
    if caption.start_ms - previous.end_ms > _MAX_GAP_MS or caption.voice != previous.voice:
        return 0
    previous_words, words = " ".join(previous.lines).split(), " ".join(caption.lines).split()
    min_count = min(len(previous.lines[-1].split()), _CONCLUSIVE_OVERLAP_WORDS)
    max_count = min(len(previous_words), len(words), _MAX_OVERLAP_WORDS)
    counts = range(max_count, min_count - 1, -1)
    return next((count for count in counts if previous_words[-count:] == words[:count]), 0)


def _drop_words(caption: Caption, count: int) -> Caption:
    lines = []
    for words in map(str.split, caption.lines):
        if len(words) > count:
            lines.append(" ".join(words[count:]))
        count = max(count - len(words), 0)
    return caption._replace(lines=lines)
