"""The formulas around a message's own words. The phrase lists are model-written."""

import re
from collections.abc import Iterator, Sequence

from textsum.language.characters import ends_with_terminator
from textsum.language.speakers import NAME
from textsum.readers.text.markers import LIST_MARKER

_MAX_SIGNATURE_LINES = 15
_MAX_SIGNATURE_LOWER_WORDS = 5
_MAX_SIGN_OFF_CHARACTERS = 50

_GREETING = re.compile(
    r"(?i:hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening)|hallo|liebe[rs]?|moin"
    r"|sehr geehrte[rs]?|guten (?:tag|morgen)|bonjour|salut|ch[eè]re?s?|hola|estimad[oa]s?|ciao"
    r"|buenos días|buongiorno|olá|prezad[oa]s?|beste|hej|привет|здравствуйте|добрый день)"
    r"(?:(?: [\w.'’&/-]+,?){0,4}[,:]"
    r"|,?(?: (?:all|team|there|everyone|[^\Wa-z][\w.'’-]*)){0,3}[!.]?)"
    r"|[^\Wa-z][\w.'’-]*(?: [^\Wa-z][\w.'’-]*)?,|.{0,8}[你您]好[，！：]?"
)
SIGN_OFF = (
    r"(?i:(?:(?:many )?thanks?(?: you)?(?: and| &|,) )?(?:with )?(?:best|kind(?:est)?|warm(?:est)?)"
    r"(?: regards| wishes)?|(?:thanks (?:and|&) )?regards|cheers|all the best|br|thx|take care"
    r"|(?:many )?thanks?(?: you)?(?: again| in advance| a lot| all| (?:so|very) much)?|talk soon"
    r"|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|respectfully|danke|lg|vg|mfg"
    r"|(?:mit )?(?:viele|beste|liebe|freundliche|herzliche)n? gr(?:ü|ue)(?:ß|ss)en?|gru(?:ß|ss)"
    r"|(?:bien )?cordialement|bien à vous|merci|(?:un )?saludos?(?: cordiales)?|atentamente|gracias"
    r"|cordiali saluti|atenciosamente|met vriendelijke groet(?:en)?|с уважением|спасибо|谢谢|此致)"
)
_SIGN_OFF_LINE = re.compile(rf"{SIGN_OFF}(?:[,.!！]?|, -?{NAME})")
_FOOTER = re.compile(
    r"sent (?:from|with|via) (?:my |outlook|mail for|yahoo|proton).{0,60}$|get outlook for "
    r"|von meinem .{1,30} gesendet|envoyé de mon |enviado desde mi "
    r"|to unsubscribe(?:[,:]| from| send| click| visit| e-?mail| go| please)"
    r"|you(?: are|['’]re)? receiv(?:ed|ing) this (?:message|e-?mail|because)"
    r"|unsubscribe(?:[:|]| \W|$)"
    r"|to view this discussion|reply to this email directly|\S+ mailing list(?: -- .*)?$"
    r"|<?(?:https?://|[\w.+-]+@)\S+$|\W*(?:caution|warning|external).{0,40} outside\b"
    r"|please consider the environment|this e-?mail has been (?:checked|scanned) for"
    r"|\W*(?:confidentiality (?:notice|note)|(?:legal )?disclaimer)\W*:.*(?:mail|message)"
    r"|an? (?:html|non-text) attachment was scrubbed|-+ next part -+|\[(?:cid|image):"
)
_DISCLAIMER_SUBJECT = re.compile(r"e-?mail|message|communication|transmission|nachricht|mensaje")
_DISCLAIMER_TERMS = re.compile(
    r"confiden[tc]i[ae]l|privileged|intended (?:recipient|only|solely|for the)|in error|by mistake"
    r"|prohibited|notify (?:the sender|us)|unauthori[sz]ed|addressee|vertraulich|irrtümlich"
    r"|adressat|destinataire|par erreur|destinatario|por error"
)
# After a signature, one such phrase is enough.
_SIGNATURE_PHRASE = re.compile(
    rf"(?i){_DISCLAIMER_TERMS.pattern}|registered (?:in|office|charity)|company (?:number|no)"
    r"|visit (?:us|our)|follow us|we(?: are|['’]re) hiring|privacy (?:notice|policy)|viruses"
    r"|before printing|working hours|book a (?:meeting|call)"
)
_SIGNED_NAME = re.compile(
    rf"(?:--|[-–—/~](?! )|[–—] )?\s?(?:{NAME}|\w{{1,12}})(?<![a-z]\.)(?=$| ?[\n,|(<])|--$"
)


def is_greeting(text: str) -> bool:
    return _GREETING.fullmatch(text) is not None


def is_footer(text: str) -> bool:
    """Return whether a paragraph is a disclaimer, or was added by a list or a mail program."""
    text = text.lower().replace("\n", " ")
    if _FOOTER.match(text):
        return True
    if not _DISCLAIMER_SUBJECT.search(text):
        return False
    return len(set(_DISCLAIMER_TERMS.findall(text))) > 1


def iter_signature_indices(texts: Sequence[str], author: str | None) -> Iterator[int]:
    """Yield the indices of the sign-offs and signatures among a passage's paragraphs."""
    name_words = set(re.findall(r"\w+", (author or "").casefold()))
    remaining_count = 0
    for index, text in enumerate(texts):
        if text == "--" and len(texts) - index <= _MAX_SIGNATURE_LINES:
            yield from range(index, len(texts))
            return
        if index and _starts_signature(texts, index, name_words):
            remaining_count = _MAX_SIGNATURE_LINES
        elif remaining_count:
            remaining_count = 0 if _is_prose(text) else remaining_count - 1
        if remaining_count:
            yield index


def _starts_signature(texts: Sequence[str], index: int, name_words: set[str]) -> bool:
    text = texts[index]
    if len(text) > _MAX_SIGN_OFF_CHARACTERS:
        return False
    is_last = index == len(texts) - 1
    if text == "--" or _SIGN_OFF_LINE.fullmatch(text):
        return is_last or _SIGNED_NAME.match(texts[index + 1]) is not None
    name = text.partition(" | ")[0]
    if is_last and name.strip("-. ").casefold() in name_words:
        return True
    if not _SIGNED_NAME.fullmatch(name) or texts[index - 1].endswith(":"):
        return False
    words = set(re.findall(r"\w+", name.casefold()))
    could_be_name = is_last and (text[0] in "-–—/~" or not name_words) and len(words) <= 2
    return words <= name_words or (could_be_name and ends_with_terminator(texts[index - 1]))


def _is_prose(text: str) -> bool:
    """Return whether `text` is content, unlike a job title, an address or `Acme Pumps Ltd.`."""
    if LIST_MARKER.match(text) or text.endswith(":") or text.startswith(("PS", "P.S")):
        return True
    if _SIGNATURE_PHRASE.search(text):
        return False
    lower_count = len(re.findall(r"(?<!\S)[^\W\dA-Z]++[,.!?，。！？]?(?![\w@:/])", text))
    return lower_count > (0 if ends_with_terminator(text) else _MAX_SIGNATURE_LOWER_WORDS)
