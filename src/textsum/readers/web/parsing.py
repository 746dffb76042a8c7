"""From HTML to a `Page`, in one pass over the tree that a browser would build."""

import re
from enum import Enum, auto
from itertools import accumulate

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode
lazy from lxml.html import fragment_fromstring

from textsum.document import Role
from textsum.errors import InputError
from textsum.io.limits import check_tag_count
from textsum.readers.superscripts import RAISED_END, RAISED_START
from textsum.readers.web import elements
from textsum.readers.web.elements import BLOCK_TAGS, CONTROL_TAGS, NON_TEXT_TAGS, Attributes
from textsum.readers.web.page import Page, PageBuilder
from textsum.readers.web.stylesheet import StyleSheet
lazy from textsum.readers.markup.formulas import format_subscript
lazy from textsum.readers.office.equations import format_equation
lazy from textsum.readers.office.runs import decode_symbols

MAX_NESTING_DEPTH = 20_000
_MAX_WRAPPERS = 50  # each is searched whole, which is quadratic if they nest
_NESTING_TAG = re.compile(rb"(?i)<(/?)(?:div|section|article|blockquote|center|[oud]l|table)[\s>]")
_PERMALINK_TEXT = re.compile(r"[¶§#*†‡↩↑^🔗\ufe0e\ufe0f\u200b\ue000-\uf8ff]{1,3}")


class _Scope(Enum):
    """What ends with an element."""

    NOTHING = auto()
    BLOCK = auto()
    LINK = auto()
    BOLD = auto()
    RAISED = auto()


def parse_page(html: str) -> Page:
    """Return the visible text of `html`."""
    markup = html.encode(errors="replace")
    check_tag_count(markup)
    _check_nesting_depth(markup)
    tree = LexborHTMLParser(markup, options=LexborDocumentOptions.WO_EVENTS, scripting=True)
    styles = (node.text() for node in tree.css("style:not([media*=print], [media*=width])"))
    walker = _TreeWalker(StyleSheet("".join(styles)))
    if body := tree.body:
        walker.walk(body)
    if title := tree.css_first("title:not(svg *)"):
        walker.builder.page.title = " ".join(title.text().split())
    return walker.builder.page


def _check_nesting_depth(markup: bytes) -> None:
    """The HTML5 algorithm takes time that is quadratic in the depth."""
    steps = (-1 if slash else 1 for slash in _NESTING_TAG.findall(markup))
    if max(accumulate(steps), default=0) > MAX_NESTING_DEPTH:
        raise InputError(f"is nested too deeply to read; the limit is {MAX_NESTING_DEPTH:,} levels")


def _wraps_content(element: LexborNode) -> bool:
    """Content that a style sheet hides is revealed by a script once the page has loaded."""
    return element.css_first("main, article, h1") is not None or len(element.css("p")) > 2


class _TreeWalker:
    def __init__(self, style_sheet: StyleSheet) -> None:
        self.builder = PageBuilder()
        self._style_sheet = style_sheet
        self._link_depth = self._bold_depth = self._wrapper_count = 0
        self._is_raised = False

    def walk(self, body: LexborNode) -> None:
        builder, pieces = self.builder, self.builder.pieces
        # A hidden body is revealed by a script.
        stack = [(body, self._open_block("body", body.attributes))]
        node = body.first_child
        while stack:
            if node is None:
                node, scope = stack.pop()
                self._close(scope)
            elif (text := node.text_content) is not None:
                pieces.append(text)
                if self._link_depth:
                    builder.link_length += len(text.strip())
                if self._bold_depth:
                    builder.bold_length += len(text.strip())
            elif opened_scope := self._open(node):
                stack.append((node, opened_scope))
                node = node.first_child
                continue
            node = node.next

    def _open(self, element: LexborNode) -> _Scope | None:
        """Start `element`. Return None if its children are to be skipped."""
        tag = element.tag or "-comment"
        # An accordion's heading is a button.
        if tag in NON_TEXT_TAGS and not (tag == "button" and self._is_whole_heading(element)):
            self.builder.container.control_count += tag in CONTROL_TAGS
            return None
        if tag == "br":
            self.builder.end_line()
            return None
        attributes = element.attributes
        if attributes and self._is_hidden(element, tag, attributes):
            return None
        if tag not in BLOCK_TAGS:
            return self._open_inline(element, tag, attributes)
        scope = self._open_block(tag, attributes)
        if tag != "pre":
            return scope
        self.builder.add_code(elements.extract_preformatted_text(element))
        self._close(scope)
        return None

    def _is_hidden(self, element: LexborNode, tag: str, attributes: Attributes) -> bool:
        if elements.is_hidden(attributes):
            return True
        if self._wrapper_count > _MAX_WRAPPERS or not self._style_sheet.hides(tag, attributes):
            return False
        is_wrapper = _wraps_content(element)
        self._wrapper_count += is_wrapper
        return not is_wrapper

    def _open_block(self, tag: str, attributes: Attributes) -> _Scope:
        role = elements.get_role(tag, attributes, self.builder.container.role)
        self.builder.open_container(tag, attributes, role)
        return _Scope.BLOCK

    def _open_inline(self, element: LexborNode, tag: str, attributes: Attributes) -> _Scope | None:
        types = elements.get_semantic_types(attributes)
        if "pagebreak" in types:
            return None
        if tag == "math":
            self.builder.pieces.append(format_equation(fragment_fromstring(element.html or "")))
            return None
        if tag == "sub" and self._is_subscript(text := element.text()):
            self.builder.pieces.append(format_subscript(text))
            return None
        if attributes and elements.has_symbol_font(attributes):
            self.builder.pieces.append(decode_symbols(element.text(), "Symbol"))
            return None
        if "noteref" in types or (tag == "a" and self._is_note_link(element, attributes)):
            self.builder.pieces.append("[]" if self._is_raised else f"{RAISED_START}[]{RAISED_END}")
            return None
        if (tag == "sup" or elements.is_raised(attributes)) and not self._is_raised:
            self._is_raised = True
            self.builder.pieces.append(RAISED_START)
            return _Scope.RAISED
        if tag == "a" and "href" in attributes and not self._is_heading_anchor(attributes):
            self._link_depth += 1
            self.builder.container.control_count += 1
            return _Scope.LINK
        if tag in ("b", "strong"):
            self._bold_depth += 1
            return _Scope.BOLD
        return _Scope.NOTHING

    def _is_subscript(self, text: str) -> bool:
        """Return whether lowered `text` has a base, unlike small print or a denominator."""
        base = "".join(self.builder.pieces[-2:])[-1:]
        return (base.isalnum() or base == ")") and text.isalnum()

    def _is_note_link(self, link: LexborNode, attributes: Attributes) -> bool:
        """Return whether `link` is a footnote mark, even after a number, or a permalink sign."""
        if "#" not in (attributes.get("href") or ""):
            return False
        text, child = link.text().strip(), link.first_child
        if self._is_raised or (child and child.tag == "sup" and child.next is None):
            return len(text) <= 4 or text[0] == "["
        return bool(_PERMALINK_TEXT.fullmatch(text))

    def _is_whole_heading(self, element: LexborNode) -> bool:
        is_first = not (element.prev and element.prev.text().strip())
        return is_first and self.builder.container.heading_level > 0

    def _is_heading_anchor(self, attributes: Attributes) -> bool:
        """Return whether a link makes a heading point to itself, and not to another page."""
        is_heading = self.builder.container.role == Role.HEADING
        return is_heading and "#" in (attributes["href"] or "")[:-1]

    def _close(self, scope: _Scope) -> None:
        if scope is _Scope.BLOCK:
            self.builder.close_container()
        elif scope is _Scope.LINK:
            self._link_depth -= 1
        elif scope is _Scope.BOLD:
            self._bold_depth -= 1
        elif scope is _Scope.RAISED:
            self._is_raised = False
            self.builder.pieces.append(RAISED_END)
