"""One mail message, whatever its file format."""

import re
from typing import Literal, NamedTuple

_MAX_MAILBOX_CHARACTERS = 300
_REPLY_PREFIX = re.compile(
    r"(?i)(\[[^\]]{1,40}\] *)?(?:re|fwd?|aw|wg|sv|vs|antw|tr|rv|res|enc|odp"
    r"|回复|答复|转发|回覆) ?(?:\[\d+\]|\(\d+\))?[:：] *"
)
_ADDRESS = re.compile(r"[<\[(] ?(?:mailto:)?([^\s<>\[\]()@]{1,80}(?:@| at )[^\s<>\[\]()]{1,80})")


class Message(NamedTuple):
    sender: str | None
    """The display name, or else the address."""
    subject: str
    header_lines: list[str]
    """The headers that a mail program shows, but for the subject."""
    body: str
    """Plain text, in which `>` starts a quoted line."""
    timestamp: float | None = None
    message_id: str | None = None
    references: tuple[str, ...] = ()
    attachment_count: int = 0
    unreadable_reason: Literal["encrypted", "damaged"] | None = None


def strip_reply_prefixes(subject: str) -> str:
    """Return `subject` without `Re:`, `Fwd:` and their translations. A list's tag stays."""
    list_tag, offset = "", 0
    while prefix := _REPLY_PREFIX.match(subject, offset):
        list_tag, offset = list_tag or prefix[1] or "", prefix.end()
    return list_tag + subject[offset:].removeprefix(list_tag)


def parse_display_name(mailbox: str) -> str | None:
    """Return the name in `Ann Oru <ann@example.org>` and its variants, or else the address.

    Quoted headers follow no standard, so `email.utils.parseaddr` would split `Oru, Ann`.
    """
    mailbox = mailbox[:_MAX_MAILBOX_CHARACTERS]
    if comment := re.fullmatch(r"\S+(?:@| at )\S+ \((.+)\)", mailbox):
        return comment[1]
    address = _ADDRESS.search(mailbox)
    name = mailbox[: address.start()] if address else mailbox.partition(" </")[0]
    return name.replace('\\"', "").strip(" \"'*,:") or (address[1] if address else None)
