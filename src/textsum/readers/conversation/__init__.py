"""Subtitles, transcripts, chats and mail."""

from textsum.document import Block, Body
from textsum.io.signatures import OLE_SIGNATURE
from textsum.language.characters import strip_terminal_codes
from textsum.readers.conversation import detection
from textsum.readers.reader import RawInput, Reader
from textsum.utf8_text import Text
lazy from textsum.readers.conversation.mail.flattened import parse_flattened_thread
lazy from textsum.readers.conversation.mail.mailbox import parse_saved_mail, read_mime, read_outlook
lazy from textsum.readers.conversation.mail.pasted import parse_pasted_thread
lazy from textsum.readers.conversation.subtitles import read_subtitles
lazy from textsum.readers.conversation.transcripts import parse_transcript

_HEAD_CHARACTERS = 1 << 19  # more than detection reads, even if most of it is terminal codes


def parse_conversation(text: Text) -> list[Block] | None:
    """Return the blocks of a transcript, a chat or a mail thread; None for other text."""
    head = strip_terminal_codes(text[:_HEAD_CHARACTERS])

    def get_text() -> str:
        return strip_terminal_codes(str(text))

    if detection.may_be_encoded_mail(head) and (blocks := parse_saved_mail(get_text())):
        return blocks
    if detection.may_be_transcript(head) and (blocks := parse_transcript(get_text())):
        return blocks
    if detection.may_be_pasted_thread(head) and (blocks := parse_pasted_thread(get_text())):
        return blocks
    return parse_flattened_thread(get_text()) if detection.may_be_flattened_thread(head) else None


def _read_subtitles(raw: RawInput) -> list[Block]:
    return read_subtitles(raw.text)


def _read_mime(raw: RawInput) -> list[Block]:
    return read_mime(raw)


def _read_outlook(raw: RawInput) -> Body:
    # Commit messages and message catalogs have the suffix too.
    return read_outlook(raw) if raw.data.startswith(OLE_SIGNATURE) else raw.text


READERS = (
    Reader("srt", (".srt",), _read_subtitles, detection.is_srt, is_markup=True),
    Reader("vtt", (".vtt",), _read_subtitles, detection.is_webvtt, is_markup=True),
    Reader("sbv", (".sbv",), _read_subtitles, detection.is_sbv, is_markup=True),
    Reader("eml", (".eml",), _read_mime, detection.is_eml, is_markup=True),
    Reader("mbox", (".mbox", ".mbx"), _read_mime, detection.is_mbox),
    Reader("msg", (".msg",), _read_outlook, detection.is_outlook_message),
)
