"""Finds sentence boundaries inside paragraphs.

Each terminator is judged by its local context alone, so time is linear and an unbalanced quote
has no effect. Sentences are slices of their paragraph: only the spaces between them are lost.
The byte patterns match character classes, where `.` is any narrow terminator, `!` any wide one,
and `*` an emoji or a superscript.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from textsum.arrays import Ints
from textsum.language.char_classes import classify_characters
from textsum.language.patterns import compile_lazily
from textsum.language.registry import Language, Trait
from textsum.segmentation.abbreviations import (
    is_boundary,
    starts_with_function_word,
)
from textsum.segmentation.typical_boundaries import find_typical_boundaries
from textsum.segmentation.unpunctuated import MAX_UNPUNCTUATED_CHARACTERS, iter_forced_boundaries

_BATCH_PARAGRAPHS = 500
_MAX_QUOTATION_CHARACTERS = 1000

_NARROW_END = compile_lazily(
    rb"""(?x)\.
      (?!\n) (?<![.!]\.) (?<!\.\ \.) (?>(?:\.|\ \.(?![aAx0]))*)  # a whole run of terminators
      (?>(?: [")\]] | \ (?:\)|"")(?=\ ) | \ ?\[[a0][a0,:\ -]{0,15}\]  # closing marks, citations
        | \ \[[A"][^\[\]\n]{1,100}0\]  # a source and its page or year
        | (?:(?<=a[a)]\.)|(?<=aa\.")) 0{1,3}(?:(?:,\ ?|-)0{1,3}){0,9} (?=\ ["(]?A)  # bare citations
        | (?:\ |(?<=\*)[,-])?\*++ | \ :-?[()A]\)*+(?=[\ \n])  # emoji, superscripts and emoticons
      ){0,12})
      (?=\ [^aAx0.!,:\n]{0,12}[aAx0] | Aa | A\ a | x | --?"?A)  # words must follow
    """
)
_WIDE_END = compile_lazily(rb"!(?<![!.]!)[!.]*+[)\]*]*+(?=[^aAx0.!,:\n]{0,12}[aAx0])")
_EMOJI_END = compile_lazily(rb"\*(?:(?<=aa\*)|(?<=aa \*))\**+(?= Aa)")
# Thai ends a sentence with a space, but sets off names, numbers and clauses in the same way.
_THAI_END = compile_lazily(
    r" (?<=[ก-ๅ็-์]{10} )(?!และ|หรือ|ซึ่ง|ที่|เพื่อ|โดย|ว่า|เช่น|ของ|กับ|จึง|ได้แก่)(?=[ก-์]{8})"
)


class Sentences(NamedTuple):
    texts: list[str]
    starts_paragraph: bytearray


def split_sentences(paragraphs: list[str], language: Language) -> Sentences:
    """Return the sentences of all `paragraphs`, whose white space must be normalized.

    A newline inside a paragraph ends a sentence.
    """
    texts, starts_paragraph = [], bytearray()
    for start in range(0, len(paragraphs), _BATCH_PARAGRAPHS):
        batch = paragraphs[start : start + _BATCH_PARAGRAPHS]
        text = "\n".join(["", *batch, ""])
        classes = bytearray(_classify_text(text, language))
        codes = np.frombuffer(classes, np.uint8)
        terminators, ends = find_typical_boundaries(text, codes, language)
        codes[terminators] = ord(",")  # hides them from the patterns
        ends = _merge_offsets(ends, (codes == ord("\n")).nonzero()[0])
        ends = _merge_offsets(ends, list(_iter_marked_ends(text, classes, language)))
        ends = _merge_offsets(ends, _find_forced_ends(text, ends, language))
        starts = ends[:-1] + (codes[ends[:-1]] <= ord(" "))
        texts += [text[a:b] for a, b in zip(starts.tolist(), ends[1:].tolist(), strict=True)]
        lengths = np.fromiter(map(len, batch), np.int64, len(batch)) + 1
        is_first = np.zeros(len(starts), np.bool_)
        is_first[ends.searchsorted(lengths.cumsum() - lengths)] = True
        starts_paragraph += is_first.tobytes()
    return Sentences(texts, starts_paragraph)


def has_boundary(paragraph: str, language: Language) -> bool:
    """Return whether `split_sentences` would split `paragraph`."""
    text = f"\n{paragraph}\n"
    if any(_iter_marked_ends(text, _classify_text(text, language), language)):
        return True
    return len(paragraph) >= MAX_UNPUNCTUATED_CHARACTERS and any(
        iter_forced_boundaries(paragraph, language)
    )


def _classify_text(text: str, language: Language) -> bytes:
    is_greek = ";" in text and Trait.SEMICOLON_QUESTIONS in language.traits
    return classify_characters(text.replace(";", "?") if is_greek else text)


def _merge_offsets(offsets: Ints, others: Ints | list[int]) -> Ints:
    return np.sort(np.concatenate((offsets, others)), kind="stable") if len(others) else offsets


def _iter_marked_ends(text: str, classes: bytes | bytearray, language: Language) -> Iterator[int]:
    """Yield the end offset of each sentence that has a terminator and a successor."""
    for match in _NARROW_END.finditer(classes):
        start, end = match.span()
        if is_boundary(text, start, end, language):
            yield end if text[end] == " " else _exclude_opening_quote(text, end)
    if b"!" in classes:
        yield from filter(
            None, (_find_wide_end(text, m.end()) for m in _WIDE_END.finditer(classes))
        )
    if b"*" in classes:
        ends = (match.end() for match in _EMOJI_END.finditer(classes))
        yield from (
            end for end in ends if starts_with_function_word(text[end : end + 20], language)
        )
    if Trait.SPACE_TERMINATOR in language.traits:
        yield from (match.start() for match in _THAI_END.finditer(text))


def _find_wide_end(text: str, end: int) -> int | None:
    """A terminator ends nothing inside 《a title？》, nor in 「a quotation。」と reported."""
    if text[end - 1] in "》〉" or (text[end - 1] in "」』）" and text[end] in "とっのをがはも"):
        return None
    return _exclude_opening_quote(text, end + 1) if text[end] == '"' else end


def _exclude_opening_quote(text: str, end: int) -> int:
    """Without a space, a straight quote belongs to the next sentence if its ordinal is odd."""
    if text[end - 1] != '"':
        return end
    context = text[max(0, end - _MAX_QUOTATION_CHARACTERS) : end].rpartition("\n")[2]
    return end - context.count('"') % 2


def _find_forced_ends(text: str, ends: Ints, language: Language) -> list[int]:
    long_indices = (ends[1:] - ends[:-1] > MAX_UNPUNCTUATED_CHARACTERS).nonzero()[0]
    spans = zip(ends[long_indices].tolist(), ends[long_indices + 1].tolist(), strict=True)
    return [
        start + offset
        for start, end in spans
        for offset in iter_forced_boundaries(text[start:end], language)
    ]
