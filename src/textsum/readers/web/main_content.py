"""Selects a page's main content, by the density of prose and links in its block elements."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from textsum.document import Role
from textsum.readers.web.chrome import ChromeDetector, is_main_landmark
from textsum.readers.web.density import RangeSum, build_mask, is_link, is_prose, score_paragraphs
from textsum.readers.web.elements import HEADING_LEVELS
from textsum.readers.web.page import Container, Page, Paragraph

_MAX_DOCUMENT_CLUTTER_RATIO = 0.05
_MIN_CHILD_TEXT_RATIO = 0.75
_MIN_PART_DENSITY = 0.6
_MIN_PART_PARAGRAPHS = 2
_TEXT_TAGS = frozenset(
    {"blockquote", "dd", "dl", "dt", "li", "ol", "p", "pre", "tr", "ul", *HEADING_LEVELS}
)


def select_main_content(page: Page) -> list[Paragraph]:
    """Return the paragraphs of the article. A page that is all document only loses its chrome."""
    paragraphs, is_chrome = page.paragraphs, ChromeDetector(page).find_chrome()
    remaining = [p for p, flag in zip(paragraphs, is_chrome, strict=True) if not flag]
    total_length = sum(len(paragraph.text) for paragraph in paragraphs)
    text_length = sum(
        len(p.text) for p in remaining if p.role == Role.BOILERPLATE or not is_link(p)
    )
    is_cluttered = total_length - text_length > _MAX_DOCUMENT_CLUTTER_RATIO * total_length
    if not (is_cluttered and any(map(is_prose, remaining))):
        return remaining or paragraphs
    is_selected = build_mask(page, _ContentFinder(page, is_chrome).find_parts())
    selected = [
        paragraph
        for index, paragraph in enumerate(paragraphs)
        if is_selected[index] and not is_chrome[index] and _is_article_text(paragraph)
    ]
    while selected and selected[-1].role == Role.HEADING:  # its section was chrome
        selected.pop()
    return selected or remaining


class _ContentFinder:
    def __init__(self, page: Page, is_chrome: list[bool]) -> None:
        self._page = page
        scores = score_paragraphs(page, is_chrome)
        self._score = RangeSum(scores)
        self._text_score = RangeSum(max(score, 0) for score in scores)
        self._prose_count = RangeSum(
            score > 0 and is_prose(paragraph)
            for paragraph, score in zip(page.paragraphs, scores, strict=True)
        )
        self._children: dict[Container | None, list[Container]] = defaultdict(list)
        for container in page.containers:
            self._children[container.parent].append(container)

    def find_parts(self) -> Iterator[Container]:
        """Yield the container of most of the prose, and those that continue its text."""
        root = max(self._page.containers, key=self._score.__getitem__)
        core = self._narrow(root)
        yield core
        yield from (other for other in self._page.containers if self._is_twin(other, core))
        if article := _find_enclosing_article(core):
            articles = (c for c in self._page.containers if c.tag == "article")
            yield from (c for c in articles if _is_disjoint(c, article) and self._is_dense(c))
        root = _find_enclosing_article(root) or root
        while parent := core.parent:
            is_inside_root = root.start <= parent.start and parent.end <= root.end
            if core.tag in _TEXT_TAGS:
                yield parent
            elif is_inside_root:
                yield from self._find_text_beside(core, parent)
            yield from (other for other in self._children[parent] if self._is_twin(other, core))
            core = parent

    def _narrow(self, container: Container) -> Container:
        """Return the innermost descendant that holds most of the text of `container`."""
        threshold = _MIN_CHILD_TEXT_RATIO * self._text_score[container]
        while children := self._children[container]:
            child = max(children, key=self._text_score.__getitem__)
            if self._text_score[child] < threshold:
                break
            container = child
        return container

    def _find_text_beside(self, core: Container, parent: Container) -> Iterator[Container]:
        """Yield the sections of `parent` and, if it has prose of its own, all its text."""
        wrappers = [c for c in self._children[parent] if c is core or c.tag not in _TEXT_TAGS]
        siblings = [wrapper for wrapper in wrappers if wrapper is not core]
        if self._prose_count[parent] == sum(map(self._prose_count.__getitem__, wrappers)):
            yield from filter(self._is_section, siblings)
            return
        yield from (
            c for c in siblings if c.tag == "table" or self._is_dense(c) or self._is_section(c)
        )
        starts = [parent.start, *(wrapper.end for wrapper in wrappers)]
        ends = [*(wrapper.start for wrapper in wrappers), parent.end]
        for start, end in zip(starts, ends, strict=True):
            yield replace(parent, start=start, end=end)

    def _is_twin(self, other: Container, part: Container) -> bool:
        """Return whether `other` is prose in the same markup as `part`."""
        classes = part.attributes.get("class")
        return (
            other.tag == part.tag
            and other.attributes.get("class") == classes
            and (bool(classes) or part.tag == "section")
            and other is not part
            and self._is_dense(other)
        )

    def _is_section(self, container: Container) -> bool:
        """Return whether it holds several paragraphs, or a heading or a sentence and no link."""
        first, prose_count = self._page.paragraphs[container.start], self._prose_count[container]
        has_heading = first.heading_level > 1 and container.end - container.start > 1
        if not container.control_count and self._score[container] > 0:
            return has_heading or prose_count > 0
        return prose_count + has_heading >= _MIN_PART_PARAGRAPHS and self._is_dense(container)

    def _is_dense(self, container: Container) -> bool:
        """Return whether it is mostly text. A teaser is not: it starts with a link."""
        return (
            self._prose_count[container] > 0
            and not is_link(self._page.paragraphs[container.start])
            and self._score[container] >= _MIN_PART_DENSITY * self._text_score[container]
        )


def _find_enclosing_article(container: Container | None) -> Container | None:
    """Return the nearest `<article>` or main landmark at or above `container`."""
    while container and not (container.tag == "article" or is_main_landmark(container)):
        container = container.parent
    return container


def _is_disjoint(first: Container, second: Container) -> bool:
    return first.end <= second.start or second.end <= first.start


def _is_article_text(paragraph: Paragraph) -> bool:
    container = paragraph.container
    is_image_caption = "caption" in f"{container.attributes.get('class')}".lower() or (
        "figcaption" in (container.tag, container.parent and container.parent.tag)
    )
    return not is_image_caption and (container.tag in ("tr", "dt") or not is_link(paragraph))
