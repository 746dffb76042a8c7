"""Structure that all formats with paragraphs share: title, headings and captions."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from textsum.document import Anchor, Block, Role
from textsum.language.characters import ends_with_terminator
from textsum.language.patterns import compile_lazily
from textsum.readers.boilerplate import is_contents_heading, mark_boilerplate, mark_listed_headings
from textsum.readers.boilerplate import is_list_section_heading as is_list_section_heading
from textsum.readers.bylines import MAX_BYLINE_BLOCKS, find_bylines
from textsum.readers.minutes import find_front_matter, find_run_in_headings, is_item_heading
lazy from textsum.readers.conversation.embedded import extract_turns, split_labelled_lines

LINE_BREAK = "\u2028"
"""Marks a hard line break inside a paragraph."""
PLACEHOLDER_TITLES = ("Unknown", "Untitled", "UNTITLED")

_CLOSING_PUNCTUATION = " \"'”’»“)]」"
_MAX_SHORT_LINE_CHARACTERS = 50
_MAX_LABEL_CHARACTERS = 120
_MAX_HEADING_CHARACTERS = 200
_MAX_UNSTYLED_HEADING_WORDS = 14
_TABLE_CORNERS = ("+--", "+==", "┌", "╔", "╭")
_MAIN_ROLES = (Role.BODY, Role.HEADING)

CAPTION = compile_lazily(
    r"(?i:figure|fig\.?|table|tableau|tabelle|abbildung|listing|图|表)\s*[\dIVX]+(?:[.-]\d+)*"
    r"(?:\s?[:：]|\.\s|\s[-–—|]\s)"
)
_SECTION_NUMBER = compile_lazily(r"(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*(?=\.?\s)")
_LETTER = compile_lazily(r"[^\W\d_]")
_DATE = compile_lazily(
    r"(?i)\d{1,4}([-/.])\d\d?\1\d{1,4}|(?=.*\d)(?:\w+day,? )?(?:\d\d?\w{0,2} )?"
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ber)|ch|il|e|y|ust)?\.?"
    r"(?: \d\d?\w{0,2})?(?:,? \d{4})?"
)
# A declaration such as `int read_flow (pump *p);`. Prose has neither an underscore nor `name(`.
_SIGNATURE = compile_lazily(
    r"(?:[a-z][\w*]* \**){0,3}(?:[A-Za-z][\w.]*\(|[A-Za-z][A-Za-z\d]*_\w+ \()[^()]*\)(?: -> \S+)?;?"
)
_METADATA = compile_lazily(r"(?s)(?:[\w-]+: \S+\s)*Title: (.{1,200}?)\s[A-Z][\w-]+: .*\w: .*\w")


def infer_structure(blocks: Iterable[Block], title: str = "") -> list[Block]:
    """Drop blank blocks, and assign the roles that the markup does not state.

    If no block is the title, a leading heading is; otherwise `title`, from metadata, is.
    """
    result = [strip_block(block) for block in blocks if block.text.strip()]
    if turns := extract_turns(result):
        _mark_title(turns, title.strip(), keeps_level=True)
        return turns
    result[:1] = _split_metadata(result[0]) if result else ()
    result = [_correct_role(part) for block in result for part in split_labelled_lines(block)]
    heading_levels = [block.heading_level for block in result if block.role == Role.HEADING]
    top_level = min(filter(None, heading_levels), default=1)
    _mark_list_headings(result, top_level)
    mark_boilerplate(result)
    mark_listed_headings(result, top_level)
    _mark_asides(result, find_front_matter(*_get_columns(result)))
    if not heading_levels:
        mark_unstyled_headings(result)
    _mark_title(result, title.strip(), keeps_level=bool(heading_levels))
    _mark_asides(result, find_bylines(*_get_columns(result[:MAX_BYLINE_BLOCKS])))
    _close_contents_sections(result)
    if len(heading_levels) > 1:
        return result
    return list(_split_item_headings(result, parent_level=sum(heading_levels)))


def strip_block(block: Block) -> Block:
    """Strip the whitespace around `block.text`, and shift its anchors to match."""
    text = block.text.strip()
    if len(text) == len(block.text):
        return block
    shift = len(block.text) - len(block.text.lstrip())
    anchors = {max(anchor.offset - shift, 0): anchor for anchor in block.anchors}
    return block._replace(
        text=text, anchors=tuple(anchor._replace(offset=key) for key, anchor in anchors.items())
    )


def split_at_breaks(text: str, role: Role) -> Iterator[Block]:
    """Split body text at each `LINE_BREAK` that ends a paragraph; the others become soft wraps."""
    lines: list[str] = []
    for line in map(str.strip, text.split(LINE_BREAK)):
        if lines and role == Role.BODY and not is_soft_wrap(lines[-1], line):
            yield Block("\n".join(lines), role)
            lines = []
        lines.append(line)
    yield Block("\n".join(lines), role)


def is_soft_wrap(line: str, next_line: str) -> bool:
    """Return whether a hard break between two stripped lines only wraps their paragraph."""
    if not (line and next_line):
        return False
    return len(line) > _MAX_SHORT_LINE_CHARACTERS or line[-1] == "," or next_line[0].islower()


def build_code_block(code: str, first_line: int) -> Block:
    """Return a CODE block with an anchor for each line."""
    offsets = accumulate((len(line) + 1 for line in code.rstrip().split("\n")[:-1]), initial=0)
    anchors = (Anchor(offset, None, first_line + index) for index, offset in enumerate(offsets))
    return Block(code.rstrip(), Role.CODE, anchors=tuple(anchors))


def looks_like_heading(text: str) -> bool:
    """Return whether `text` is short and does not end as a sentence or a clause does."""
    last_character = text.rstrip(_CLOSING_PUNCTUATION)[-1:]
    return len(text) <= _MAX_LABEL_CHARACTERS and last_character not in ".!,;。！，；"


def infer_heading_level(text: str) -> int:
    """Return the depth of the section number that starts `text` (2 for `2.3`), or 1."""
    match = _SECTION_NUMBER.match(text)
    return match[0].count(".") + 1 if match else 1


def _split_metadata(block: Block) -> list[Block]:
    """Take the title from a paragraph of `Name: value` lines, as a PEP or a blog post has."""
    if not (block.role == Role.BODY and (match := _METADATA.fullmatch(block.text))):
        return [block]
    return [
        Block(match[1], Role.TITLE, 0, block.anchors[:1]),
        block._replace(role=Role.BOILERPLATE),
    ]


def _correct_role(block: Block) -> Block:
    text, role = block.text, block.role
    if role in (Role.CODE, Role.BOILERPLATE):
        return block
    is_caption = CAPTION.match(text) or (role == Role.HEADING and text[0] + text[-1] == "()")
    is_wordless = not (_LETTER.search(text) or _is_date_heading(block))
    is_signature = (
        role == Role.BODY and "(" in text[:_MAX_LABEL_CHARACTERS] and _SIGNATURE.fullmatch(text)
    )
    if is_caption or is_wordless or is_signature or text.startswith(_TABLE_CORNERS):
        role = Role.ASIDE
    elif role == Role.HEADING and len(text) > _MAX_HEADING_CHARACTERS:
        role = Role.BODY
    return block if role == block.role else block._replace(role=role, heading_level=0)


def _mark_list_headings(blocks: list[Block], level: int) -> None:
    for index, block in enumerate(blocks):
        if block.role == Role.BODY and is_list_section_heading(block.text):
            blocks[index] = block._replace(role=Role.HEADING, heading_level=level)


def mark_unstyled_headings(blocks: list[Block]) -> None:
    """Without heading styles, a heading is a label between paragraphs, or above the first."""
    is_terminated = [ends_with_terminator(block.text) for block in blocks]
    for index, block in enumerate(blocks[:-1]):
        text = block.text
        if is_terminated[index] or block.role != Role.BODY or not looks_like_heading(text):
            continue
        if index and text.count(" ") >= _MAX_UNSTYLED_HEADING_WORDS:
            continue
        follows_end = index == 0 or is_terminated[index - 1] or blocks[index - 1].role != Role.BODY
        has_subheading = _SECTION_NUMBER.match(text) and infer_heading_level(
            blocks[index + 1].text
        ) > infer_heading_level(text)
        lookahead = 2 if index == 0 or has_subheading else 1
        precedes_prose = any(is_terminated[index + 1 : index + 1 + lookahead])
        if follows_end and precedes_prose and not (text[0].islower() or text[-1] == ":"):
            level = infer_heading_level(text)
            blocks[index] = block._replace(role=Role.HEADING, heading_level=level)


def _mark_title(blocks: list[Block], metadata_title: str, keeps_level: bool) -> None:
    if not blocks or any(block.role == Role.TITLE for block in blocks):
        return
    index = next((i for i, block in enumerate(blocks) if block.role in _MAIN_ROLES), 0)
    first = blocks[index]
    is_dated_section = _is_date_heading(first) and sum(map(_is_date_heading, blocks)) > 1
    if first.role == Role.HEADING and not (is_list_section_heading(first.text) or is_dated_section):
        is_section = keeps_level or _SECTION_NUMBER.match(first.text)
        level = first.heading_level if is_section else 0
        blocks[index] = first._replace(role=Role.TITLE, heading_level=level)
    elif metadata_title and not metadata_title.startswith(PLACEHOLDER_TITLES):
        blocks.insert(0, Block(metadata_title, Role.TITLE))


def _is_date_heading(block: Block) -> bool:
    return block.role == Role.HEADING and _DATE.fullmatch(block.text) is not None


def _get_columns(blocks: list[Block]) -> tuple[list[str], list[Role]]:
    return [block.text for block in blocks], [block.role for block in blocks]


def _mark_asides(blocks: list[Block], indices: list[int]) -> None:
    for index in indices:
        blocks[index] = blocks[index]._replace(role=Role.ASIDE)


def _close_contents_sections(blocks: list[Block]) -> None:
    """The heading of a contents list is not the section of the text after that list."""
    for index, block in enumerate(blocks):
        if block.heading_level and is_contents_heading(block.text):
            blocks[index] = block._replace(heading_level=0)


def _split_item_headings(blocks: list[Block], parent_level: int) -> Iterator[Block]:
    """Yield `blocks`, with each numbered item's heading as a block of its own."""
    texts = [block.text for block in blocks]
    run_in_lengths = find_run_in_headings(texts)
    for index, block in enumerate(blocks):
        text, length = block.text, run_in_lengths.get(index, 0)
        if 0 < index < len(texts) - 1 and is_item_heading(*texts[index - 1 : index + 2]):
            length = len(text)
        if block.role != Role.BODY or not length:
            yield block
            continue
        level = parent_level + infer_heading_level(text)
        yield Block(text[:length], Role.HEADING, level, block.anchors[:1])
        if length < len(text):
            yield strip_block(block._replace(text=text[length:].rjust(len(text))))
