"""Finds the elements that a page's own style sheets hide, by their class or id."""

import re
from collections.abc import Iterator

from textsum.readers.web.elements import HIDDEN_STYLE, Attributes

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_SHOWN_STYLE = re.compile(r"(?i)(?<![\w-])(?:display\s*:\s*+(?!none)|visibility\s*:\s*visible)")
_NAME = re.compile(r"[.#][\w-]+")
_SIMPLE_SELECTOR = re.compile(r"\w*[.#][\w-]+")


class StyleSheet:
    """Only an unconditional rule with a simple selector hides, and only if no rule shows."""

    def __init__(self, css: str) -> None:
        self._hidden_selectors: set[str] = set()
        self._shown_names: set[str] = set()
        for selectors, declarations, is_conditional in _iter_rules(css):
            if HIDDEN_STYLE.search(declarations):
                if not is_conditional:
                    candidates = map(str.strip, selectors.split(","))
                    self._hidden_selectors.update(filter(_SIMPLE_SELECTOR.fullmatch, candidates))
            elif _SHOWN_STYLE.search(declarations):
                self._shown_names.update(_NAME.findall(selectors))

    def hides(self, tag: str, attributes: Attributes) -> bool:
        if not self._hidden_selectors:
            return False
        names = [f".{name}" for name in (attributes.get("class") or "").split()]
        names.append(f"#{attributes.get('id') or ''}")
        return (
            not self._hidden_selectors.isdisjoint([*names, *(tag + name for name in names)])
            and self._shown_names.isdisjoint(names)
            and not _SHOWN_STYLE.search(attributes.get("style") or "")
        )


def _iter_rules(css: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each rule's selectors and declarations, and whether it is nested, as in `@media`."""
    depth = 0
    for piece in _COMMENT.sub("", css).split("}"):
        *preludes, declarations = piece.split("{")
        depth += len(preludes)
        if preludes:
            yield preludes[-1].rpartition(";")[2], declarations, depth > 1
        depth = max(depth - 1, 0)
