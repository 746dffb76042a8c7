"""What an HTML element means for the text inside it."""

import re
from collections.abc import Mapping

from selectolax.lexbor import LexborNode

from textsum.document import Role

type Attributes = Mapping[str, str | None]


def _parse_names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
CONTROL_TAGS = _parse_names("button input select textarea")
NON_TEXT_TAGS = CONTROL_TAGS | _parse_names(
    "-comment audio canvas datalist del head iframe img noembed noframes noscript object rp rt s"
    " script strike style svg template title video"
)
_TAG_ROLES = {
    **dict.fromkeys((*HEADING_LEVELS, "dt", "summary"), Role.HEADING),
    **dict.fromkeys(("address", "aside", "caption", "figcaption", "footer"), Role.ASIDE),
}
BLOCK_TAGS = _TAG_ROLES.keys() | _parse_names(
    "article blockquote body center dd details dialog div dl fieldset figure form header hgroup hr"
    " legend li main menu nav ol p pre section table td th tr ul"
)
# Values of `class`, of `epub:type`, and of `role` after its prefix `doc-`.
_ASIDE_TYPES = _parse_names(
    "admonition-title caption endnote endnotes footnote footnotes rearnote rearnotes"
)
_BOILERPLATE_CLASSES = _parse_names("bibliography pg-boilerplate references toc")
_BOILERPLATE_TYPES = _BOILERPLATE_CLASSES | _parse_names(
    "acknowledgments colophon copyright-page cover dedication halftitlepage imprint index"
    " landmarks loi lot other-credits page-list seriespage titlepage"
)
HIDDEN_STYLE = re.compile(r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)")
# Text for screen readers, a formula's second rendering, and the page numbers of a printed book.
_HIDDEN_CLASS = re.compile(
    r"(?<!\S)(?:sr-only|visually-?hidden|screen-reader-text|katex-html|pagenum)(?!\S)"
)
_SYMBOL_FONT = re.compile(r"(?i)(?:^|(?<![\w-])font-family\s*:\s*)[\"']?symbol\b")
_RAISED_STYLE = re.compile(r"(?i)vertical-align\s*:\s*super")


def is_hidden(attributes: Attributes) -> bool:
    """Return whether an element with `attributes` is invisible, or only marks a page break."""
    return bool(
        attributes.get("hidden", "until-found") != "until-found"
        or ((style := attributes.get("style")) and HIDDEN_STYLE.search(style))
        or ((classes := attributes.get("class")) and _HIDDEN_CLASS.search(classes))
    )


def is_raised(attributes: Attributes) -> bool:
    return bool((style := attributes.get("style")) and _RAISED_STYLE.search(style))


def has_symbol_font(attributes: Attributes) -> bool:
    """Word processors export Greek letters as Latin ones in the font Symbol."""
    font = attributes.get("face") or attributes.get("style")
    return bool(font and _SYMBOL_FONT.search(font))


def get_semantic_types(attributes: Attributes) -> list[str]:
    """Return the EPUB structural types, whether `epub:type` or an ARIA `role` declares them."""
    if "role" not in attributes and "epub:type" not in attributes:
        return []
    return f"{attributes.get('epub:type')} {attributes.get('role')}".replace("doc-", "").split()


def get_role(tag: str, attributes: Attributes, parent_role: Role) -> Role:
    """Return the role of the text in a block element."""
    if parent_role == Role.BOILERPLATE:
        return parent_role
    if attributes:
        types = get_semantic_types(attributes)
        is_wrapper = tag in ("body", "main", "article")
        classes = [] if is_wrapper else (attributes.get("class") or "").split()
        if not (_BOILERPLATE_TYPES.isdisjoint(types) and _BOILERPLATE_CLASSES.isdisjoint(classes)):
            return Role.BOILERPLATE
        if not _ASIDE_TYPES.isdisjoint(types + classes):
            return Role.ASIDE
    return parent_role if parent_role == Role.ASIDE else _TAG_ROLES.get(tag, parent_role)


def extract_preformatted_text(element: LexborNode) -> str:
    return "".join(
        "\n" if node.tag == "br" else node.text_content or ""
        for node in element.traverse(include_text=True)
    )
