"""Inline reStructuredText: roles, substitutions and references."""

import re
from collections.abc import Mapping
from typing import Any

from docutils import nodes, utils
from docutils.parsers.rst.states import Inliner

from textsum.document import Block, Role
from textsum.readers.markup.builder import BlockBuilder
from textsum.readers.markup.latex_inline import format_latex_math
from textsum.readers.markup.rst_patterns import EndPattern, StartPattern

_EXPLICIT_TARGET = re.compile(r"(?s)(.*\S)\s+<[^<>]+>")
_CHUNK = re.compile(r"(?s).{1,4000}\Z|.{1,4000}\.\s|.{1,4000}")
_LITERAL_ROLES = frozenset({"code", "literal", "samp", "file", "kbd", "command"})
_ROLE_PREFIXES = {"pep": "PEP ", "rfc": "RFC ", "pep-reference": "PEP ", "rfc-reference": "RFC "}
_SKIPPED_NODES = (nodes.footnote_reference, nodes.citation_reference, nodes.image, nodes.raw)
_MAX_SUBSTITUTION_CHARACTERS = 1000
_END_PATTERN_NAMES = (
    "emphasis",
    "strong",
    "literal",
    "target",
    "substitution_ref",
    "interpreted_or_phrase_ref",
)


class RoleInliner(Inliner):
    """Renders any role as text, since each Sphinx project defines its own."""

    def init_customizations(self, settings: Any) -> None:
        if "patterns" in vars(self):
            return
        # The base method reads its patterns from the namespace of the instance's own class.
        inliner = Inliner()
        inliner.init_customizations(settings)
        vars(self).update(vars(inliner), implicit_dispatch=[])
        patterns = vars(self.patterns)
        self._end_patterns = {name: EndPattern(patterns[name]) for name in _END_PATTERN_NAMES}
        patterns.update(self._end_patterns, initial=StartPattern(patterns["initial"]))

    def parse(
        self, text: str, lineno: int, memo: Any, parent: nodes.Element
    ) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        """Parse in chunks, since docutils copies the remaining text at each start-string."""
        children: list[nodes.Node] = []
        for chunk in _CHUNK.findall(text):
            for pattern in self._end_patterns.values():
                pattern.is_exhausted = False
            children += super().parse(chunk, lineno, memo, parent)[0]
        return children, []

    def problematic(self, text: str, rawsource: str, message: nodes.system_message) -> Any:
        """Keep an unmatched start-string, without the ids that link it to `message`."""
        return nodes.problematic(rawsource, text)

    def interpreted(
        self, rawsource: str, text: str, role: str, lineno: int
    ) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        role = role.lower()
        if role in ("sup", "superscript"):
            return [nodes.superscript(rawsource, text)], []
        return [nodes.inline(rawsource, _format_role(role, text))], []


def build_text_block(
    node: nodes.Element, line: int, substitutions: Mapping[str, str], role: Role, level: int = 0
) -> Block:
    """Return the text of `node`, whose source starts on `line`."""
    builder = BlockBuilder()
    for child in node.children:
        if isinstance(child, nodes.target) and not child.children:
            continue  # its source is part of the preceding reference
        if isinstance(child, nodes.superscript):
            builder.add_superscript(child.astext(), line)
        elif isinstance(child, _SKIPPED_NODES):
            builder.strip_trailing_space()
        else:
            for index, text in enumerate(_get_text(child, substitutions).split("\n")):
                builder.add_text(" " if index else "", line)
                builder.add_text(text.rstrip(" "), line + index)
                builder.add_text(" " if text.endswith(" ") else "", line)
        line += (getattr(child, "rawsource", "") or str(child)).count("\n")
    return builder.build(role, level)


def extract_substitutions(document: nodes.document) -> dict[str, str]:
    return {
        name.lower(): "".join(_get_text(child, {}) for child in definition.children)[
            :_MAX_SUBSTITUTION_CHARACTERS
        ]
        for name, definition in document.substitution_defs.items()
    }


def _get_text(node: nodes.Node, substitutions: Mapping[str, str]) -> str:
    if isinstance(node, nodes.Text):
        return str(node.astext())
    if isinstance(node, _SKIPPED_NODES):
        return ""
    if isinstance(node, nodes.substitution_reference):
        return substitutions.get(node["refname"].lower(), node.astext())
    return "".join(_get_text(child, substitutions) for child in node.children)


def _format_role(role: str, text: str) -> str:
    if role == "math":
        return format_latex_math(utils.unescape(text, restore_backslashes=True))
    if role in _LITERAL_ROLES:
        return text
    if match := _EXPLICIT_TARGET.fullmatch(text):
        return match[1]
    if role.startswith(("cite", "footcite")):
        return ""
    if text.startswith("~"):
        return text[1:].rpartition(".")[2]
    return _ROLE_PREFIXES.get(role, "") + (text.removeprefix("!").removeprefix(".") or text)
