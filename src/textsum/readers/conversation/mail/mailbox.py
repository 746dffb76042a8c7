"""Reads mail files into blocks, thread by thread."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from textsum.document import Block, Role
from textsum.errors import InputError
from textsum.readers.conversation.detection import is_eml, is_mbox
from textsum.readers.conversation.mail.message import Message
from textsum.readers.conversation.mail.mime import parse_messages
from textsum.readers.conversation.mail.paragraphs import iter_paragraphs, parse_lines
from textsum.readers.conversation.mail.quotes import mark_repeated_quotes
from textsum.readers.conversation.mail.threads import NO_SUBJECT, group_threads
from textsum.readers.reader import RawInput
lazy from textsum.readers.conversation.mail.outlook import parse_outlook_message

_PGP_MESSAGE = re.compile(r"(?m)^-----BEGIN PGP MESSAGE-----(?s:.*?)(?:END PGP MESSAGE-----|\Z)")


def read_mime(raw: RawInput) -> list[Block]:
    """Read an `.eml` or mbox file."""
    if b"\0" in raw.data[:8]:  # an editor saved it as UTF-16
        raw.data, raw.encoding = raw.text.encode(), "utf-8"
    return _build_blocks(parse_messages(raw), raw)


def parse_saved_mail(text: str) -> list[Block] | None:
    """Return the blocks of a MIME message or mbox that is given as text; None for other text."""
    raw = RawInput(text.encode(errors="replace"), "-", "utf-8")
    with suppress(InputError):
        return read_mime(raw) if is_eml(raw) or is_mbox(raw) else None
    return None


def read_outlook(raw: RawInput) -> list[Block]:
    return _build_blocks([parse_outlook_message(raw)], raw)


def _build_blocks(messages: Iterable[Message], raw: RawInput) -> list[Block]:
    threads = group_threads(map(_strip_ciphertext, messages))
    _report_unread_parts([message for thread in threads.values() for message in thread], raw)
    return [
        block
        for index, (name, thread) in enumerate(threads.items())
        for block in _iter_thread_blocks(thread, name, Role.HEADING if index else Role.TITLE)
    ]


def _strip_ciphertext(message: Message) -> Message:
    if "BEGIN PGP MESSAGE" not in message.body:
        return message
    return message._replace(body=_PGP_MESSAGE.sub("", message.body), unreadable_reason="encrypted")


def _report_unread_parts(messages: list[Message], raw: RawInput) -> None:
    reasons = Counter(filter(None, (message.unreadable_reason for message in messages)))
    if reasons and not any(message.body.strip() for message in messages):
        reason = next(iter(reasons))
        raise InputError(f"is {reason} mail; open it in a mail program and save it as text")
    counts = {f"{reason} message": count for reason, count in reasons.items()}
    counts["attachment"] = sum(message.attachment_count for message in messages)
    raw.notices += [
        f"{count} {noun}{' was' if count == 1 else 's were'} not read"
        for noun, count in counts.items()
        if count
    ]


def _iter_thread_blocks(
    messages: list[Message], thread: str, subject_role: Role
) -> Iterator[Block]:
    bodies = [
        list(iter_paragraphs(parse_lines(message.body, is_numbered=False), message.sender))
        for message in messages
    ]
    mark_repeated_quotes([paragraph for body in bodies for paragraph in body])
    for message, body in zip(messages, bodies, strict=True):
        if not (message.subject or message.header_lines or body):
            continue
        role = subject_role if message.subject else Role.BOILERPLATE
        subject = message.subject or NO_SUBJECT
        yield Block(subject, role, 1, speaker=message.sender, label="Subject: ", thread=thread)
        for line in message.header_lines:
            yield Block(line, Role.BOILERPLATE, speaker=message.sender, thread=thread)
        for paragraph in body:
            yield Block(paragraph.text, paragraph.role, speaker=paragraph.author, thread=thread)
        subject_role = Role.BOILERPLATE
