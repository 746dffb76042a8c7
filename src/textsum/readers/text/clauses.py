"""Joins the enumerated clauses of one sentence, which statutes and contracts set as a list."""

from textsum.language.patterns import compile_lazily

CLAUSE_ENDINGS = (":", ";", ",", "--", "—", "; and", "; or", "; but", ", and", ", or")
_LAST_CHARACTERS = frozenset(ending[-1] for ending in CLAUSE_ENDINGS)
_MAX_SENTENCE_CHARACTERS = 1000
_CLAUSE_START = compile_lazily(r"(?:``)?(?:\(\w{1,4}\)|[a-z\d][.)]) +[`\"“]*(\w)")


def join_clauses(paragraphs: list[str]) -> None:
    """Join `It shall--`, `(1) pump; and` and `(2) drain.` in place, leaving empty strings."""
    open_indices = [
        index
        for index, text in enumerate(paragraphs[:-1])
        if text[-1:] in _LAST_CHARACTERS and text.endswith(CLAUSE_ENDINGS)
    ]
    for index in open_indices:
        lead_index = index
        while not paragraphs[lead_index]:
            lead_index -= 1
        lead, item = paragraphs[lead_index], paragraphs[index + 1]
        if _is_clause(lead, item) and len(lead) + len(item) < _MAX_SENTENCE_CHARACTERS:
            paragraphs[lead_index], paragraphs[index + 1] = f"{lead} {item}", ""


def _is_clause(lead: str, item: str) -> bool:
    match = _CLAUSE_START.match(item)
    if match is None or match[1].isupper():
        return False
    # The items of an ordinary list have no semicolon or comma between them.
    return item.endswith(CLAUSE_ENDINGS) or (not lead.endswith(":") and "." in item[match.end() :])
