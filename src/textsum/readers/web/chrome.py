"""Page chrome: the navigation, dialogs, comments and promotions around a page's content."""

import re

from textsum.readers.web.density import RangeSum, build_mask, is_prose
from textsum.readers.web.page import Container, Page

_MIN_NAVIGATION_LINK_DENSITY = 0.3
_MIN_ARTICLE_CHARACTERS = 400
_MAX_CHROME_TO_ARTICLE_RATIO = 3

_CHROME_TAGS = frozenset({"footer", "nav"})
_DIALOG_ROLES = frozenset({"alertdialog", "dialog"})
_CHROME_ROLES = frozenset({"banner", "complementary", "contentinfo", "navigation", "search"})
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# Classes that describe the page's state or topic: has-sidebar, tag-cookies.
_MODIFIER_CLASS = re.compile(r"(?<!\S)(?:has|with|no|is|tag|category)[-_]\S*")
_NAME_KINDS = {
    name: kind
    for kind, names in {
        "navigation": "breadcrumb breadcrumbs menu nav navbar navfooter navheader navigation pager"
        " pagination tags toolbar",
        "consent": "consent cookie cookies gdpr",
        "comments": "comment commentlist comments disqus replies respond",
        "widget": "ad ads advert advertisement author banner bio byline footer login meta modal"
        " newsletter popular popup promo recommended related share sharing sidebar signup"
        " sponsored subscribe subscription trending",
    }.items()
    for name in names.split()
}
# These are also the subjects of ordinary sections.
_AMBIGUOUS_NAMES = frozenset(
    {"author", "banner", "bio", "meta", "popular", "recommended", "related", "share", "sharing"}
)
_CONSENT_TEXT = re.compile(
    r"(?i)\b(?:uses?|using|accept\w*) (?:(?!the )\w+ )?cookies|consent|(?:cookie|privacy) policy"
    r"|\b(?:verwende|nutz|utili[sz]|usa|gebruik)\w* (?:\w+ )?cookie"
)
# A page about cookies has these words too, so they count only beside a link or a button.
_CONSENT_HINT = re.compile(r"(?i)privacy|policy|web ?site|browser")


class ChromeDetector:
    """Tags and ARIA roles are trusted. A class name or id counts only if the content agrees."""

    def __init__(self, page: Page) -> None:
        self._page, paragraphs = page, page.paragraphs
        self._length = RangeSum(len(paragraph.text) for paragraph in paragraphs)
        self._link_length = RangeSum(paragraph.link_length for paragraph in paragraphs)
        self._prose_length = RangeSum(len(p.text) * is_prose(p) for p in paragraphs)
        self._h1_count = RangeSum(p.heading_level == 1 and not p.link_length for p in paragraphs)
        is_in_main = build_mask(page, filter(is_main_landmark, page.containers))
        is_in_article = build_mask(page, (c for c in page.containers if c.tag == "article"))
        self._main_count = RangeSum(is_in_main)
        self._article_length = RangeSum(
            len(paragraph.text) * (is_inside and is_prose(paragraph))
            for paragraph, is_inside in zip(paragraphs, is_in_article, strict=True)
        )

    def find_chrome(self) -> list[bool]:
        """Return for each paragraph whether it is chrome."""
        return build_mask(self._page, filter(self._is_chrome, self._page.containers))

    def _is_chrome(self, container: Container) -> bool:
        tag, attributes = container.tag, container.attributes
        aria_role = attributes.get("role")
        if tag == "dialog" or aria_role in _DIALOG_ROLES or attributes.get("aria-modal") == "true":
            return self._prose_length[container] < self._prose_length.total
        if tag in _CHROME_TAGS or aria_role in _CHROME_ROLES:
            return not self._holds_content(container)
        if not attributes or tag == "body" or is_main_landmark(container):
            return False
        kinds = _find_name_kinds(container)
        return any(self._matches_kind(container, kind) for kind in kinds)

    def _is_outside_article(self, container: Container) -> bool:
        """Return whether the content is declared elsewhere. An `<article>` may be a teaser."""
        if self._main_count.total:
            return not self._main_count[container]
        max_length = _MAX_CHROME_TO_ARTICLE_RATIO * self._article_length.total
        return not self._article_length[container] and self._prose_length[container] < max_length

    def _holds_content(self, container: Container) -> bool:
        """Return whether `container` wraps the content, whatever its name."""
        prose_length = self._prose_length[container]
        if self._h1_count[container] and prose_length >= _MIN_ARTICLE_CHARACTERS:
            return True
        is_majority = 2 * prose_length > self._prose_length.total
        return is_majority and not self._is_outside_article(container)

    def _matches_kind(self, container: Container, kind: str) -> bool:
        if kind == "consent":
            paragraphs = self._page.paragraphs[container.start : container.end][:10]
            text = " ".join(paragraph.text for paragraph in paragraphs)
            is_notice = bool(
                self._is_outside_article(container)
                or _CONSENT_TEXT.search(text)
                or (container.control_count and _CONSENT_HINT.search(text))
            )
            is_whole_page = self._prose_length[container] == self._prose_length.total
            return is_notice and not (is_whole_page or self._h1_count[container])
        if kind == "comments" and container.control_count and not self._h1_count[container]:
            follows_article = self._prose_length.sum_before(container) >= _MIN_ARTICLE_CHARACTERS
            if follows_article:
                return True
        if self._holds_content(container):
            return False
        if kind == "navigation":
            link_density = self._link_length[container] / self._length[container]
            return link_density > _MIN_NAVIGATION_LINK_DENSITY
        if container.tag == "p" and self._prose_length[container]:
            return False
        if kind == "widget" and self._is_running_text(container):
            return False
        has_prose = self._prose_length[container] > 0
        return not has_prose or container.control_count > 0 or self._is_outside_article(container)

    def _is_running_text(self, container: Container) -> bool:
        """Return whether it is text among the page's prose, as a section on market share is."""
        if not _AMBIGUOUS_NAMES.issuperset(_find_chrome_names(container)):
            return False
        link_density = self._link_length[container] / self._length[container]
        if link_density > _MIN_NAVIGATION_LINK_DENSITY or self._is_outside_article(container):
            return False
        first = self._page.paragraphs[container.start]
        is_section = first.heading_level > 1 and not (first.link_length or container.control_count)
        return is_section or (self._prose_length[container] > 0 and self._is_amid_prose(container))

    def _is_amid_prose(self, container: Container) -> bool:
        """Return whether its parent has prose both before and after it."""
        parent, lengths = container.parent or container, self._prose_length
        before = lengths.sum_before(container) - lengths.sum_before(parent)
        return before > 0 and lengths[parent] > before + lengths[container]


def _find_name_kinds(container: Container) -> set[str]:
    return {_NAME_KINDS[name] for name in _find_chrome_names(container)}


def _find_chrome_names(container: Container) -> set[str]:
    classes = container.attributes.get("class") or ""
    # A section's id repeats its heading: a manual may have one on cookies or comments.
    is_section = container.heading_level or "sect" in f"{container.tag} {classes}"
    element_id = container.attributes.get("id") or container.attributes.get("title") or ""
    names = _MODIFIER_CLASS.sub("", classes if is_section else f"{classes} {element_id}")
    return _NAME_KINDS.keys() & map(str.lower, _NAME_WORD.findall(names))


def is_main_landmark(container: Container) -> bool:
    attributes = container.attributes
    return (
        container.tag == "main"
        or attributes.get("role") == "main"
        or attributes.get("itemprop") == "articleBody"
    )
