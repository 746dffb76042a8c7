"""Transcripts, subtitles and mail. A paragraph is a turn, and a section is a message."""

import textwrap
from collections.abc import Iterator
from email.message import EmailMessage
from itertools import cycle

from formats.sections import TITLE, Section, iter_paragraphs

_SPEAKERS = ("Ann Oru", "Ben Ito", "Eva Lund", "Raj Sen")
_CUE_CHARACTERS, _CUE_SECONDS = 80, 3
_MESSAGES_PER_THREAD = 5


def write_transcript(sections: list[Section]) -> str:
    turns = zip(cycle(_SPEAKERS), iter_paragraphs(sections))
    return "".join(f"{speaker}: {text}\n\n" for speaker, text in turns)


def write_srt(sections: list[Section]) -> str:
    return "".join(
        f"{number}\n{start},000 --> {end},000\n{text}\n\n"
        for number, (start, end, _, text) in enumerate(_iter_cues(sections), 1)
    )


def write_vtt(sections: list[Section]) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{start}.000 --> {end}.000\n<v {speaker}>{text}\n\n"
        for start, end, speaker, text in _iter_cues(sections)
    )


def write_sbv(sections: list[Section]) -> str:
    cues = _iter_cues(sections)
    return "".join(f"{start}.000,{end}.000\n{text}\n\n" for start, end, _, text in cues)


def write_eml(sections: list[Section]) -> bytes:
    return _build_message(_SPEAKERS[0], TITLE, "\n\n".join(iter_paragraphs(sections)))


def write_mbox(sections: list[Section]) -> bytes:
    messages = []
    for index, (sender, section) in enumerate(zip(cycle(_SPEAKERS), sections)):
        thread_index, reply_index = divmod(index, _MESSAGES_PER_THREAD)
        subject = f"{'Re: ' if reply_index else ''}Topic {thread_index}"
        message = _build_message(sender, subject, "\n\n".join(section.paragraphs))
        messages.append(
            b"From - Mon Jan  4 09:00:00 2027\n" + message.replace(b"\nFrom ", b"\n>From ")
        )
    return b"\n".join(messages)


def _iter_cues(sections: list[Section]) -> Iterator[tuple[str, str, str, str]]:
    """Yield the start, end, speaker and text of each cue."""
    seconds = 0
    for speaker, paragraph in zip(cycle(_SPEAKERS), iter_paragraphs(sections)):
        for text in textwrap.wrap(paragraph, _CUE_CHARACTERS):
            yield _format_time(seconds), _format_time(seconds + _CUE_SECONDS), speaker, text
            seconds += _CUE_SECONDS


def _format_time(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _build_message(sender: str, subject: str, body: str) -> bytes:
    message = EmailMessage()
    message["From"] = f"{sender} <{sender.split()[0].lower()}@example.org>"
    message["To"], message["Subject"] = "team@example.org", subject
    message["Date"] = "Mon, 04 Jan 2027 09:00:00 +0000"
    message.set_content(body, cte="quoted-printable")
    return bytes(message)


WRITERS = {
    "transcript.txt": write_transcript,
    "prose.srt": write_srt,
    "prose.vtt": write_vtt,
    "prose.sbv": write_sbv,
    "prose.eml": write_eml,
    "prose.mbox": write_mbox,
}
