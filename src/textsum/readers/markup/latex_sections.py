"""Adjusts the blocks of a LaTeX document once all its headings are known."""

from textsum.document import Block, Role

ABSTRACT_LEVEL = -1


def mark_front_matter(blocks: list[Block]) -> list[Block]:
    """Mark what precedes an opening abstract: the authors and their addresses."""
    index = next((index for index, block in enumerate(blocks) if block.heading_level), 0)
    if blocks[index].text.strip().lower() == "abstract":
        blocks[1:index] = [block._replace(role=Role.BOILERPLATE) for block in blocks[1:index]]
    return blocks


def renumber_levels(blocks: list[Block]) -> list[Block]:
    """Number the levels in use from 1. The abstract is a section of the outermost level."""
    levels = sorted({block.heading_level for block in blocks if block.heading_level > 0})
    ranks = {0: 0, ABSTRACT_LEVEL: 1} | {level: rank for rank, level in enumerate(levels, 1)}
    return [block._replace(heading_level=ranks[block.heading_level]) for block in blocks]
