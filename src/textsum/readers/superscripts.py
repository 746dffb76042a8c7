"""The one rule for raised text, in every format: an exponent, a suffix or a citation mark."""

import re

from textsum.language.patterns import compile_lazily

RAISED_START, RAISED_END = "\ufdd0", "\ufdd1"
"""Noncharacters that delimit raised text for `resolve_superscripts`."""

_RAISED_SPAN = compile_lazily(f"{RAISED_START}([^{RAISED_START}{RAISED_END}]*){RAISED_END}")
_RAISED_GAP = compile_lazily(f"{RAISED_END}([,–-]? ?){RAISED_START}")
_CONTEXT_CHARACTERS = 40
_TO_SUPERSCRIPT = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_SIGNED_NUMBER = compile_lazily(r"[-+−–]\d+|\d?[+−]|\d-")
_CITATION = compile_lazily(r"\[.*\]|\(\d[\d\s,;–-]*\)|[\d\s,;*∗†‡§¶#↩\ufe0e–-]+")
_ORDINAL_SUFFIX = compile_lazily(r"(?i:st|nd|rd|th)|[oa]s?|d|[iè]?[eè]?(?:[rm]e|r)?s?|nde|s?te|de")
_ORDINAL_BASE = compile_lazily(r"(?:\d\.?|\b[IVXL]+)$")
_ABBREVIATION = compile_lazily(r"[Nn]\.?os?|M(?:r|rs|mes?|lles?|gr|e|c)|Dra?|Ste?|Sra?|Cie")
# A year takes a citation, and any other number an exponent.
_NUMBER_BASE = compile_lazily(r"(?<![\d.,])(?!(?:1[5-9]|20)\d\d$)\d[\d.,]*(?<=\d)$")
_SYMBOL_BASE = compile_lazily(
    r"(?:(?<![^\W\d])(?<!['’.])(?:[A-Za-zα-ωΑ-Ωµм]|[kcdmµμn]m|[кс]м|ft|yd|mi|mc|sec|sin|cos|tan|log)"
    r"|[\d/]\s?in|\([^()]{0,12}[\w ][-+−*/=][\w ]{1,4}\))$"
)
_ISOTOPE = compile_lazily(r"[CHNOPFU]\b")


def format_superscript(preceding_text: str, raised_text: str, following_text: str = "") -> str:
    """Return what replaces `raised_text`: `⁶` after `10`, `st` after `1`, nothing for a citation.

    `following_text`, if known, identifies a fraction's numerator and an isotope's mass number.
    """
    core = raised_text.strip()
    if not core:
        return raised_text
    formatted = _format_core(preceding_text[-_CONTEXT_CHARACTERS:], core, following_text)
    return raised_text.replace(core, formatted) if formatted else raised_text.partition(core)[2]


def resolve_superscripts(text: str) -> str:
    """Format each delimited span of `text`. Spans that only a comma separates count as one."""
    if RAISED_START in text:
        merged = _RAISED_GAP.sub(r"\1", text)

        def format_match(match: re.Match[str]) -> str:
            start, end = match.span()
            preceding_text = merged[max(start - _CONTEXT_CHARACTERS, 0) : start]
            return format_superscript(preceding_text, match[1], merged[end : end + 3])

        text = _RAISED_SPAN.sub(format_match, merged).replace(RAISED_START, "")
    return text.replace(RAISED_END, "")


def _format_core(preceding: str, raised: str, following: str) -> str:
    has_base = bool(_NUMBER_BASE.search(preceding) or _SYMBOL_BASE.search(preceding))
    if raised.isdecimal():
        if following.startswith(("/", "⁄")) and not preceding[-1:].isalpha():
            return f" {raised}" if preceding[-1:].isdecimal() else raised
        is_exponent = has_base or preceding.endswith(("⁻", "⁺"))
        is_kept = is_exponent or _is_mass_number(preceding, following)
        return raised.translate(_TO_SUPERSCRIPT) if is_kept else ""
    if _SIGNED_NUMBER.fullmatch(raised) or (raised in "-–" and has_base):
        return raised.translate(_TO_SUPERSCRIPT)
    if _CITATION.fullmatch(raised):
        return ""
    if raised.upper() == "TM":
        return "™"
    if not any(map(str.isalnum, raised)) or _is_suffix(preceding, raised):
        return raised
    if has_base:
        return f"^{raised}" if raised.replace(".", "").isalnum() else f"^({raised})"
    if all(len(mark.strip()) == 1 for mark in raised.split(",")):  # footnote letters
        return ""
    return f" {raised}" if preceding[-1:].isalnum() else raised


def _is_suffix(preceding: str, raised: str) -> bool:
    """Return whether `raised` completes an ordinal (1st, XIXe) or an abbreviation (Mme)."""
    if _ORDINAL_BASE.search(preceding) and _ORDINAL_SUFFIX.fullmatch(raised):
        return True
    return bool(_ABBREVIATION.fullmatch(preceding.rpartition(" ")[2] + raised)) or raised == "th"


def _is_mass_number(preceding: str, following: str) -> bool:
    """Return whether a raised number belongs to the next word, as in ¹⁴C."""
    if preceding[-1:].strip(" \n\xa0(["):
        return False
    is_inside_sentence = preceding.rstrip()[-1:].isalnum() and following[:1].isupper()
    return is_inside_sentence or bool(_ISOTOPE.match(following))
