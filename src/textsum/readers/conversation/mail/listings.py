"""Code, commands and logs that were pasted into a message."""

import re

from textsum.language.characters import ends_with_terminator
from textsum.language.registry import ENGLISH

_LISTING_START = re.compile(
    r"\d\d:\d\d:\d\d\S* |[\w/.-]+\.\w{1,4}:\d+:|\w+\[\d+\]: |[$%] [a-z./]"
    r"|#(?:if|endif|include|define)|Traceback \(most|File \"[^\"]+\", line \d"
)
_CODE_TOKEN = re.compile(r"[=\\{}]|\w[_(\[][\w$\"')]|\$[a-z]|->|/\w[\w.-]*/|^--?[A-Za-z]|\);")


def is_listing(text: str) -> bool:
    """Return whether a paragraph starts as a log line does, or has more code than prose."""
    if _LISTING_START.match(text):
        return True
    if ends_with_terminator(text) or text.endswith(":") or not _CODE_TOKEN.search(text):
        return False
    tokens = [token for token in text.split() if "://" not in token]
    code_count = sum(bool(_CODE_TOKEN.search(token)) for token in tokens if token.isascii())
    function_word_count = sum(len(token) > 1 and token in ENGLISH.stopwords for token in tokens)
    return code_count > function_word_count and 4 * code_count >= len(tokens)
