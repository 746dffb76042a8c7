"""What introduces another message inside a body: a block of headers, or `Ann wrote:`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textsum.readers.conversation.mail.message import parse_display_name

_MAX_HEADER_LINES = 30
_MIN_WRAPPED_CHARACTERS = 64
_MAX_ATTRIBUTION_CHARACTERS = 250

_FROM = "from|von|de|da|van|od|från|fra|от|发件人|寄件者|差出人|보낸 사람"
_SUBJECT = (
    "subject|betreff|objet|asunto|assunto|oggetto|onderwerp|temat|ämne|emne|тема|主题|件名|제목"
)
_OTHER = (
    "sent|date|to|cc|bcc|reply-to|importance|attachments|gesendet|datum|an|envoyé|à|pour"
    "|message-id|in-reply-to|references|mime-version|(?:content|x|list)-[a-z-]{2,30}|return-path"
    "|sender"
    "|enviado(?: el)?|enviada em|fecha|data|para|inviato|a|verzonden|aan|wysłano|do|skickat|till"
    "|sendt|til"
    "|отправлено|дата|кому|копия|发送时间|日期|收件人|抄送|送信日時|宛先|보낸 날짜|받는 사람"
)
_HEADER = re.compile(
    rf"(?i)\*{{0,2}}(?:(?P<sender>{_FROM})|(?P<subject>{_SUBJECT})|{_OTHER})\s?[:：]\*{{0,2}}\s*"
)
_UNKNOWN_HEADER = re.compile(r"[A-Z][\w-]+: ")
_SEPARATOR = re.compile(
    r"(?i)[-_=]{2,} ?[^-_=]{0,30}"
    r"(?:messag|mensa[jg]e|nachricht|bericht|meddel|forwarded|сообщение|邮件|メッセージ)"
    r"[^=_]{0,80}[-_=]{2}$|\W*(?:begin|end) forwarded (?:message|text):?$"
)
_VERB = (
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|kirjoitti"
    r"|napisała?(?:\(a\))?|napsala?(?:\(a\))?|pisze|написала?(?:\(а\))?|пишет)(?!\w)"
    r"|写道|寫道|님이 작성"
)
_ATTRIBUTION = re.compile(rf"{_VERB}|(?=> ?[:：]$)")
_LAST_WORD = re.compile(r"\b[a-z]+(?=:$)")
_AT_SIGN = r"(?:\w@\w|\w at [\w.-]+>)"  # list archives spell it out
_DATE_AND_ADDRESS = re.compile(rf"\d[:.]\d\d\b.*{_AT_SIGN}")
_PROOF = re.compile(
    rf"{_AT_SIGN}|\d[-/.]\d\d?[-/.]\d|(?:19|20)\d\d\b.*\d[:.h]\d\d\b|\d:\d\d\b.*20\d\d"
)
_TIME = re.compile(r"\d[:.h]\d\d\b")
_EARLIER_SENTENCE = re.compile(r"[a-z]{2} [a-z]{4,}[.!?] [A-Z]")
_DATE_PREPOSITIONS = ("On ", "At ", "Am ", "Le ", "El ", "Il ", "Em ", "Op ", "Den ", "W dniu ")
_ATTRIBUTION_START = re.compile(rf"(?:{'|'.join(_DATE_PREPOSITIONS)}).*\d")
_AUTHOR = r"(?:[^\s,]+ ?){1,4}+"
_UP_TO_NAME = re.compile(
    rf"(?:.*(?:\d\S*(?:\s[AaPp]\.?[Mm]\b\.?)?(?: \(?[A-Z]{{3,4}}\b\)?| Uhr)?(?=[ ,]|$)|{_VERB})"
    r"|(?:On|Le|El|Il|Em) [^,]*,)?[ ,]*"
)


class Line(NamedTuple):
    text: str
    """Without quote markers and surrounding white space."""
    depth: int
    number: int | None


class Introduction(NamedTuple):
    end_index: int
    author: str | None
    is_header_block: bool


def match_subject_label(text: str) -> str:
    """Return the `Subject: ` that `text` starts with, in any language, or an empty string."""
    header = _HEADER.match(text)
    return header[0] if header and header["subject"] else ""


def is_separator(text: str) -> bool:
    """Return whether `text` is like `-----Original Message-----`."""
    return _SEPARATOR.match(text) is not None


def match_introduction(lines: Sequence[Line], index: int) -> Introduction | None:
    return _match_header_block(lines, index) or _match_attribution(lines, index)


def _match_header_block(lines: Sequence[Line], start_index: int) -> Introduction | None:
    if not _HEADER.match(lines[start_index].text):
        return None
    values: dict[str, str] = {}
    sender, has_subject, end_index = None, False, start_index
    for index in range(start_index, min(start_index + _MAX_HEADER_LINES, len(lines))):
        text = lines[index].text
        if header := _HEADER.match(text):
            if header[0] in values:
                break
            values[header[0]] = text[header.end() :]
            sender = values[header[0]] if header["sender"] else sender
            has_subject |= bool(header["subject"])
        elif not text or (index <= end_index + 3 and _UNKNOWN_HEADER.match(text)):
            continue
        elif index == end_index and _continues_sender(sender, lines[index - 1 : index + 3]):
            sender = f"{sender} {text}"
        elif index > end_index or not _continues_header(lines[index - 1].text, text):
            break
        end_index = index + 1
    # An itinerary has From, To and Date too, but no subject or address.
    if (
        sender is None
        or len(values) < 2
        or not ((has_subject and not sender[:1].isdigit()) or "@" in sender)
    ):
        return None
    return Introduction(end_index, parse_display_name(sender.rpartition("On Behalf Of ")[2]), True)


def _continues_sender(sender: str | None, lines: Sequence[Line]) -> bool:
    """Return whether the second of `lines` is the rest of a wrapped `From:`, above a header."""
    follows_sender = sender is not None and sender.endswith(lines[0].text.rpartition(" ")[2])
    return follows_sender and any(_HEADER.match(line.text) for line in lines[2:])


def _continues_header(previous_text: str, text: str) -> bool:
    """Return whether `text` is the rest of a wrapped subject or list of recipients."""
    if match_subject_label(previous_text):
        return len(previous_text) > _MIN_WRAPPED_CHARACTERS > 2 * len(text) and text[-1].isalnum()
    return previous_text.endswith((",", ";", "<")) or text.endswith(">") or ";" in text


def _match_attribution(lines: Sequence[Line], index: int) -> Introduction | None:
    text, depth, _ = lines[index]
    end_index = index + 1
    if not text.endswith((":", "：")):
        # Mail programs wrap a long attribution.
        if end_index == len(lines) or not lines[end_index].text.endswith(":"):
            return None
        if not _ATTRIBUTION_START.match(text) or _ATTRIBUTION_START.match(lines[end_index].text):
            return None
        text, end_index = f"{text} {lines[end_index].text}", end_index + 1
    if len(text) > _MAX_ATTRIBUTION_CHARACTERS or _EARLIER_SENTENCE.search(text):
        return None
    # Prose has `At 9:30 the mayor wrote:` too, but with no full date, address or quote marker.
    precedes_quote = any(line.depth > depth for line in lines[end_index : end_index + 3])
    has_any_verb = precedes_quote and _ATTRIBUTION_START.match(text) and _PROOF.search(text)
    if not (verb := _ATTRIBUTION.search(text) or (has_any_verb and _LAST_WORD.search(text))):
        return None
    is_formula = text.startswith(_DATE_PREPOSITIONS) or re.fullmatch(_AUTHOR, text[: verb.start()])
    # Some languages write only a date and an address.
    is_proven = _PROOF.search(text) if verb[0] else _DATE_AND_ADDRESS.search(text)
    author = _parse_author(text, verb)
    is_timed = is_formula and _TIME.search(text) and not (author or "a")[0].islower()
    if is_proven or (
        verb[0] and (is_timed or (precedes_quote and (is_formula or _TIME.search(text))))
    ):
        return Introduction(end_index, author, False)
    return None


def _parse_author(text: str, verb: re.Match[str]) -> str | None:
    """The name stands before the address if there is one; else before the verb, or after it."""
    if address := re.search(r"[<(] ?(?:mailto:)?[^\s<>()]+(?:@| at )[^\s<>()]+|\S+@\S+", text):
        name = _strip_date(text[: address.start()]).strip(" \"'")
        return name or address[0].strip("<( ,:").removeprefix("mailto:")
    name = _strip_date(text[: verb.start()]).strip() or text[verb.end() :]
    return parse_display_name(name)


def _strip_date(text: str) -> str:
    return _UP_TO_NAME.sub("", text, count=1)
