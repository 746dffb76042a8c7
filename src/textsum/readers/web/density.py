"""Measures of prose and links, for a paragraph and for the containers of a page."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from textsum.document import Role
from textsum.language.characters import ends_with_terminator
from textsum.readers.web.page import Container, Page, Paragraph

_MIN_PROSE_CHARACTERS = 80
_LABEL_WEIGHT, _CHROME_WEIGHT, _LINK_WEIGHT = 0.2, -0.2, -1.0
_MAX_SENTENCE_LINK_DENSITY, _MAX_LABEL_LINK_DENSITY = 0.8, 0.5


class RangeSum:
    """The sum of per-paragraph values over any container, in constant time."""

    def __init__(self, values: Iterable[float]) -> None:
        self._prefix_sums = list(accumulate(values, initial=0))
        self.total = self._prefix_sums[-1]

    def __getitem__(self, container: Container) -> float:
        return self._prefix_sums[container.end] - self._prefix_sums[container.start]

    def sum_before(self, container: Container) -> float:
        return self._prefix_sums[container.start]


def is_link(paragraph: Paragraph) -> bool:
    """Return whether `paragraph` is mostly link text, and no sentence with links in it."""
    density = paragraph.link_length / len(paragraph.text)
    return density > _MAX_SENTENCE_LINK_DENSITY or (
        density > _MAX_LABEL_LINK_DENSITY and not ends_with_terminator(paragraph.text)
    )


def is_prose(paragraph: Paragraph) -> bool:
    text = paragraph.text
    is_sentence = len(text) >= _MIN_PROSE_CHARACTERS or ends_with_terminator(text)
    return paragraph.role == Role.BODY and is_sentence and not is_link(paragraph)


def build_mask(page: Page, containers: Iterable[Container]) -> list[bool]:
    """Return for each paragraph whether one of `containers` holds it."""
    steps = [0] * (len(page.paragraphs) + 1)
    for container in containers:
        steps[container.start] += 1
        steps[container.end] -= 1
    return [depth > 0 for depth in accumulate(steps[:-1])]


def score_paragraphs(page: Page, is_chrome: list[bool]) -> list[float]:
    """Return each paragraph's weighted length: positive for text, negative for links and chrome."""
    scores = map(_score_paragraph, page.paragraphs, is_chrome, strict=True)
    return [
        score * _LABEL_WEIGHT if is_teaser and score > 0 else score
        for score, is_teaser in zip(scores, build_mask(page, _find_teasers(page)), strict=True)
    ]


def _score_paragraph(paragraph: Paragraph, is_chrome: bool) -> float:
    length = len(paragraph.text)
    if is_chrome or is_link(paragraph):
        return length * (_CHROME_WEIGHT if is_chrome else _LINK_WEIGHT)
    is_text = is_prose(paragraph) or paragraph.role == Role.CODE
    return (length - paragraph.link_length) * (1 if is_text else _LABEL_WEIGHT)


def _find_teasers(page: Page) -> Iterator[Container]:
    """Yield the cards that hold another page's linked title and one paragraph about it."""
    prose_count = RangeSum(map(is_prose, page.paragraphs))
    link_count = RangeSum(map(is_link, page.paragraphs))
    for container in page.containers:
        if (
            container.tag in ("li", "article")
            and prose_count[container] == 1
            and link_count[container]
        ):
            yield container
