"""Copyright and licence notices, and the text that Project Gutenberg puts around a book."""

from collections.abc import Sequence

from textsum.document import Block, Role
from textsum.language.patterns import compile_lazily

_MIN_LICENCE_CHARACTERS = 800
_MAX_NOTICE_CHARACTERS = 1500

GUTENBERG_MARKER = compile_lazily(
    r"\*\*\* ?(START|END) OF (?:THIS|THE) PROJECT GUTENBERG[^*]{0,300}\*?"
)
_LEGAL_NOTICE = compile_lazily(
    r"(?i)(?:(?:text )?copyright:?\s*(?:©|\(c\)|\d{4})|©|\(c\) \d{4}(?-i:(?! [a-z]{4}))"
    r"|all rights reserved"
    r"|permission is (?:hereby )?granted[^.]{0,120}\b(?:cop[iy]|distribut|reproduc|software)"
    r"|permission to (?:use, copy|make digital or hard copies)|ISBN[\s:-]+\d"
    r"|no part of this \w+ may be|licensed under the|redistribution and use in source"
    r"|this \w+ is (?:licen[sc]ed under|free software[;:]|provided [\"“]as is|an open.access art)"
    r"|the (?:text|code|content)[\w ]{0,20} (?:is|are) (?:released|licen[sc]ed) under"
    r"|this (?:\w+ )?is distributed in the hope|you should have received a copy of the gnu"
    r"|this \w+ (?:has been|is) placed in the public domain|all trademarks "
    r"|this \w+ (?:provides information for the internet community|is a product of the internet)"
    r"|this (?:is|document specifies) an internet standards track"
    r"|this (?:document|manual|work) may be (?:freely )?(?:(?:re)?distributed|reproduced|copied)"
    r"|end of (?:the )?project gutenberg|the key ?words [\"“]must\b"
    r"|this document (?:is subject to BCP 78|and (?:the information contained|translations of))"
    r"|the software is provided [\"“]as is|the above copyright notice)"
)
_LICENCE_HEADING = compile_lazily(
    r"(?i)(?:appendix )?(?:[\w.]{1,5}:? )?(?:the )?(?:GNU [\w ]{5,30}|Apache |MIT |BSD )licen[sc]e"
    r"(?:,? v(?:ersion)? ?[\d.]+)?"
)


def is_legal_notice(text: str) -> bool:
    """Return whether the paragraph `text` is a copyright, permission or licence notice."""
    return len(text) <= _MAX_NOTICE_CHARACTERS and (
        bool(_LEGAL_NOTICE.match(text)) or text[-22:].lower().endswith(". all rights reserved.")
    )


def find_gutenberg_frame(blocks: Sequence[Block]) -> list[int]:
    """Find the blocks up to Project Gutenberg's START line, and from its END line on."""
    markers = {
        match[1]: index
        for index, block in enumerate(blocks)
        if block.text.startswith("***") and (match := GUTENBERG_MARKER.match(block.text))
    }
    return [
        *range(markers.get("START", -1) + 1),
        *range(markers.get("END", len(blocks)), len(blocks)),
    ]


def find_legal_notices(blocks: Sequence[Block]) -> list[int]:
    lengths = {
        index: len(block.text) for index, block in enumerate(blocks) if block.role == Role.BODY
    }
    licence_indices = _find_licence_sections(blocks)
    indices = [
        index
        for index in lengths
        if index in licence_indices or is_legal_notice(blocks[index].text)
    ]
    notice_length = sum(map(lengths.__getitem__, indices))
    other_length = sum(lengths.values()) - notice_length
    is_licence_file = not other_length or notice_length > max(other_length, _MIN_LICENCE_CHARACTERS)
    return [] if is_licence_file else indices


def _find_licence_sections(blocks: Sequence[Block]) -> set[int]:
    """Find the blocks under a heading that names a standard licence, which they reproduce."""
    indices, licence_level = set(), 0
    for index, (text, _, level, *_) in enumerate(blocks):
        if level and (level <= licence_level or not licence_level):
            licence_level = level if _LICENCE_HEADING.fullmatch(" ".join(text.split())) else 0
        elif licence_level:
            indices.add(index)
    return indices
