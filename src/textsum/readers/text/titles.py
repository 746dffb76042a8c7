"""Finds the title of a plain text, and the title page of a book."""

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.language.divisions import Division, is_top_level_name
from textsum.language.patterns import compile_lazily
from textsum.language.speakers import SPEAKER
from textsum.readers.bylines import MAX_BYLINE_BLOCKS, find_bylines
from textsum.readers.text.columns import TextBlocks
from textsum.readers.text.headings import MAX_TITLE_WORDS, has_inner_full_stop, is_label
from textsum.readers.text.layout import TextLayout
lazy from textsum.readers.boilerplate import is_list_section_heading
lazy from textsum.readers.text.gutenberg import find_declared_title
lazy from textsum.readers.text.heading_levels import infer_numbered_level

_MAX_FRONT_BLOCKS, _MAX_TITLE_PAGE_BLOCKS = 100, 12
_MAX_LABEL_WORDS = 4
_SALUTATION = compile_lazily(
    r"(?:Mr\.|Madam|Dear|To the|(?:My f|F)ellow|Ladies|Gentlemen|Members of)[ -].{0,200}[:,]"
)
_MAN_PAGE_HEADER = compile_lazily(r"(\S+\(\d\w*\)) .* \1")


def mark_title(
    blocks: TextBlocks, layout: TextLayout, divisions: dict[int, Division], is_punctuated: bool
) -> int | None:
    """Mark the title and return its index. Only punctuated prose shows a label to be one."""
    texts, roles = blocks.texts, blocks.roles
    index = find_declared_title(blocks) if layout.body_ranges else None
    if texts[1:2] == ["NAME"] and len(texts) > 2 and _MAN_PAGE_HEADER.fullmatch(texts[0]):
        index, roles[0] = 2, Role.BOILERPLATE
        _mark_synopsis(blocks)
    if index is None:
        first_indices = (
            i for i, role in enumerate(roles[:_MAX_FRONT_BLOCKS]) if role <= Role.HEADING
        )
        index = next(first_indices, None)
        if index is None or index in divisions or not (is_punctuated or roles[index]):
            return None
        if _is_salutation_or_credit(texts[index]):
            roles[index] = Role.ASIDE
            return None
        if not _is_title(texts[index], texts[index + 1 : index + 2], layout):
            return None
    roles[index] = Role.TITLE
    _mark_title_page(blocks, index, divisions)
    for byline_index in find_bylines(texts[:MAX_BYLINE_BLOCKS], roles[:MAX_BYLINE_BLOCKS]):
        roles[byline_index] = Role.ASIDE
    return index


def _mark_synopsis(blocks: TextBlocks) -> None:
    """The usage lines of a man page follow its name."""
    if blocks.texts[3:4] == ["SYNOPSIS"]:
        blocks.set_roles(range(4, blocks.roles.find(Role.HEADING, 4)), Role.ASIDE)


def _is_salutation_or_credit(text: str) -> bool:
    if text[-1] in ":,":
        return _SALUTATION.fullmatch(text) is not None
    return text.startswith("Produced by ") and is_label(text.rstrip("."), MAX_TITLE_WORDS)


def _is_title(text: str, next_texts: list[str], layout: TextLayout) -> bool:
    is_salutation = text[-1] == ":" and text.count(" ") > _MAX_LABEL_WORDS
    if is_salutation or (text[0], text[-1]) == ("[", "]") or not is_label(text, MAX_TITLE_WORDS):
        return False
    if ":" in text and all(map(SPEAKER.match, [text, *next_texts])):
        return False
    if (text[0] not in "#=" and infer_numbered_level(text)) or is_top_level_name(text):
        return False
    return not has_inner_full_stop(text, layout.orthography.language)


def _mark_title_page(blocks: TextBlocks, title_index: int, divisions: dict[int, Division]) -> None:
    """In a book, what stands between the title and the contents or first chapter is no section."""
    texts, roles, start = blocks.texts, blocks.roles, title_index + 1
    if not divisions or start == len(texts):
        return
    if texts[title_index][-1] in ";:," and is_label(texts[start]):
        blocks.merged_indices.add(start)
    for index in range(start, min(len(texts), start + _MAX_TITLE_PAGE_BLOCKS)):
        text = texts[index]
        if index in divisions or is_top_level_name(text) or is_list_section_heading(text):
            roles[start:index] = [max(role, Role.ASIDE) for role in roles[start:index]]
            return
        if not roles[index] and ends_with_terminator(text):
            return
