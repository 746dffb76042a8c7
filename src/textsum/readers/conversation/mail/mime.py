"""MIME messages and mbox files, decoded into `Message`s."""

import codecs
import email
import email.message
import email.utils
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from textsum.errors import InputError
from textsum.readers.conversation.mail.decoding import (
    convert_html,
    decode_header,
    decode_text,
    unwrap_flowed,
)
from textsum.readers.conversation.mail.message import Message, parse_display_name
from textsum.readers.reader import RawInput

_SHOWN_HEADERS = ("From", "To", "Cc", "Date")
_MBOX_SEPARATOR = re.compile(rb"\nFrom (?:.{1,200}\d\d:\d\d.{0,40}|-? ?)\n(?=[!-9;-~]+:)")
_ESCAPED_FROM = re.compile(rb"\n>(>*From )")
_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_MAX_PLACEHOLDER_BYTES = 300

type Part = email.message.Message


def parse_messages(raw: RawInput) -> Iterator[Message]:
    """Yield the messages of an mbox file, or the one of an `.eml` file and any that it shows."""
    data = raw.data.removeprefix(codecs.BOM_UTF8).lstrip()
    # The legacy policy leaves headers as text; `email.policy.default` parses each into objects.
    if not data.startswith(b"From "):
        yield from _convert_message(email.message_from_bytes(data), raw)
        return
    entries = _MBOX_SEPARATOR.split(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    for entry in entries:
        root = email.message_from_bytes(_ESCAPED_FROM.sub(rb"\n\1", entry))
        try:
            yield from _convert_message(root, raw)
        except InputError:
            if len(entries) == 1:
                raise
            yield Message(None, "", [], "", unreadable_reason="damaged")


def _convert_message(root: Part, raw: RawInput) -> Iterator[Message]:
    texts, nested_messages = [], []
    attachment_count = 0
    unreadable_reason: Literal["encrypted", "damaged"] | None = None
    for part in _iter_shown_parts(root):
        content_type = part.get_content_type()
        is_inline = part.get_content_disposition() != "attachment" and not part.get_filename()
        if content_type in _ENCRYPTED_TYPES:
            unreadable_reason = "encrypted"
        elif content_type.startswith("multipart/") and b"\nContent-" in _get_content(part):
            unreadable_reason = "damaged"  # its parts do not have the declared boundary
        elif is_inline and content_type == "message/rfc822":
            nested_messages += _get_children(part)
        elif is_inline and (_is_text(part) or (part is root and content_type.startswith("text/"))):
            texts.append(_decode_body(part, raw))
        elif not content_type.endswith("-signature"):
            attachment_count += 1
    headers = {name.lower(): value for name, value in root.raw_items()}
    charset = next(filter(None, root.get_charsets()), None)
    shown_headers = {
        name: decode_header(headers.get(name.lower(), ""), charset, raw)
        for name in (*_SHOWN_HEADERS, "Subject")
    }
    yield Message(
        sender=parse_display_name(shown_headers["From"]),
        subject=shown_headers.pop("Subject"),
        header_lines=[f"{name}: {value}" for name, value in shown_headers.items() if value],
        body="\n\n".join(texts),
        timestamp=_parse_timestamp(shown_headers["Date"]),
        message_id=next(iter(find_message_ids(headers.get("message-id", ""))), None),
        references=find_message_ids(headers.get("references", "") + headers.get("in-reply-to", "")),
        attachment_count=attachment_count,
        unreadable_reason=unreadable_reason,
    )
    for message in nested_messages:
        yield from _convert_message(message, raw)


def find_message_ids(header: str) -> tuple[str, ...]:
    return tuple(re.findall(r"<([^<>\s]+)>", header))


def _get_children(part: Part) -> list[Part]:
    children = part.get_payload() if part.is_multipart() else []
    return [child for child in children if isinstance(child, email.message.Message)]


def _get_content(part: Part) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _is_text(part: Part) -> bool:
    """A multipart body without any parts is text, as mail programs show it."""
    content_type = part.get_content_type()
    return content_type in ("text/plain", "text/html") or content_type.startswith("multipart/")


def _iter_shown_parts(part: Part) -> Iterator[Part]:
    """Yield the leaves of `part`, with one of each set of alternatives and no embedded images."""
    content_type, children = part.get_content_type(), _get_children(part)
    if not (children and content_type.startswith("multipart/")) or content_type in _ENCRYPTED_TYPES:
        yield part
        return
    if content_type == "multipart/alternative":
        children = [next((child for child in children if not _is_placeholder(child)), children[0])]
    elif content_type == "multipart/related":
        children = [child for child in children if child.get_content_maintype() != "image"]
    for child in children:
        yield from _iter_shown_parts(child)


def _is_placeholder(part: Part) -> bool:
    """Return whether an alternative is unreadable, blank, or only refers to the HTML one."""
    if part.get_content_type() != "text/plain":
        return not _is_text(part)
    content = _get_content(part).strip()
    is_short = len(content) < _MAX_PLACEHOLDER_BYTES
    return not content or (is_short and bool(re.search(rb"\bHTML\b|[Bb]rowser\b", content)))


def _decode_body(part: Part, raw: RawInput) -> str:
    is_escaped = str(part["content-transfer-encoding"]).lower().startswith(("base64", "quoted"))
    text = decode_text(_get_content(part), part.get_content_charset(), raw, is_escaped)
    if part.get_content_type() == "text/html":
        return convert_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return unwrap_flowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _parse_timestamp(date: str) -> float | None:
    with suppress(ValueError, OverflowError):
        if fields := email.utils.parsedate_tz(date):
            return email.utils.mktime_tz(fields)
    return None
