"""Mail threads that were pasted into plain text. Their order is kept."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby

from textsum.document import Anchor, Block, Role
from textsum.readers.conversation.mail.boilerplate import is_greeting
from textsum.readers.conversation.mail.headers import match_introduction, match_subject_label
from textsum.readers.conversation.mail.message import strip_reply_prefixes
from textsum.readers.conversation.mail.paragraphs import Paragraph, iter_paragraphs, parse_lines
from textsum.readers.conversation.mail.quotes import mark_repeated_quotes
from textsum.readers.structure import mark_unstyled_headings

_HEAD_CHARACTERS = 4500


def parse_pasted_thread(text: str) -> list[Block] | None:
    """Return the blocks of `text`, or None unless it introduces a message or is a short letter."""
    # An indented message is an example in another document.
    head = re.sub(r"\n(?:\t|  ).*", "", text[:_HEAD_CHARACTERS])
    head_lines = parse_lines(head, is_numbered=False)
    is_introduced = any(match_introduction(head_lines, index) for index in range(len(head_lines)))
    is_letter = len(text) <= _HEAD_CHARACTERS and is_greeting(head_lines[0].text)
    if not (is_introduced or is_letter):
        return None
    paragraphs = list(iter_paragraphs(parse_lines(text, is_numbered=True), None))
    if not is_introduced and paragraphs[-1].role in (Role.BODY, Role.ASIDE):  # no signature
        return None
    mark_repeated_quotes(paragraphs)
    blocks = list(_iter_blocks(paragraphs))
    if sum(block.heading_level for block in blocks) <= 1:
        _mark_memo_headings(blocks)
    return blocks


def _mark_memo_headings(blocks: list[Block]) -> None:
    """A single message with several labels between its paragraphs is a memo with sections."""
    indices = [index for index, block in enumerate(blocks) if block.role == Role.BODY]
    body = [blocks[index] for index in indices]
    mark_unstyled_headings(body)
    headings = {
        index: block
        for index, block in zip(indices, body, strict=True)
        if block.heading_level and block.text[0].isalnum()
    }
    if len(headings) > 1:
        for index, heading in headings.items():
            blocks[index] = heading._replace(heading_level=heading.heading_level + 1)


def _iter_blocks(paragraphs: list[Paragraph]) -> Iterator[Block]:
    # A reply on top has no headers of its own, and belongs to the thread that it quotes.
    thread = _find_thread_name(paragraphs)
    seen_threads: set[str | None] = set()
    for is_header, group in groupby(paragraphs, lambda paragraph: paragraph.is_header):
        run = list(group)
        thread = (_find_thread_name(run) if is_header else None) or thread
        for paragraph in run:
            offsets = accumulate((len(line.text) + 1 for line in paragraph.lines), initial=0)
            anchors = tuple(
                Anchor(offset, line=line.number)
                for offset, line in zip(offsets, paragraph.lines, strict=False)
            )
            block = Block(
                paragraph.text, paragraph.role, 0, anchors, paragraph.author, thread=thread
            )
            if label := _get_subject_label(paragraph):
                role = Role.HEADING if seen_threads else Role.TITLE
                role = Role.BOILERPLATE if thread in seen_threads else role
                subject = block.text.removeprefix(label)
                block = block._replace(text=subject, role=role, heading_level=1, label=label)
                seen_threads.add(thread)
            yield block


def _get_subject_label(paragraph: Paragraph) -> str:
    """Return the label of a subject header that has a value and is not quoted."""
    text, depth, _ = paragraph.lines[0]
    label = match_subject_label(text) if paragraph.is_header and depth == 0 else ""
    return label if label != text else ""


def _find_thread_name(paragraphs: list[Paragraph]) -> str | None:
    for paragraph in paragraphs:
        if label := _get_subject_label(paragraph):
            return strip_reply_prefixes(paragraph.text.removeprefix(label)) or None
    return None
