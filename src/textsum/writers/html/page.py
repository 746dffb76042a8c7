"""Renders the digest of some summaries, with links into the text that follows it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

import numpy as np

from textsum.arrays import round_scores
from textsum.document import Role
from textsum.summarization.result import Summary
from textsum.summarization.sentence import Sentence
from textsum.writers.digest import Digest, DigestItem
from textsum.writers.html.markup import SHADE_COUNT, escape_html, render_element, render_head

_TAG_BY_ROLE = {Role.BODY: "p", Role.TITLE: "h3", Role.HEADING: "h4"}
_MAX_UNBROKEN_SENTENCES = 12


def render_page(digest: Digest, summaries: Sequence[Summary]) -> Iterator[str]:
    """Yield the page. `summaries`, one per section of `digest`, must list all their sentences."""
    yield render_head(digest.title) + "<body>\n"
    yield (
        render_element("h1", digest.title)
        + render_element("small", digest.caption)
        + '<div class="digest">\n'
    )
    pairs, heading_tag = (
        list(zip(digest.sections, summaries, strict=True)),
        f"h{digest.heading_level}",
    )
    for number, (section, summary) in enumerate(pairs, 1):
        yield render_element("h2", section.source) + render_element(heading_tag, section.heading)
        anchors = [_get_anchor(number, s) for s in summary.sentences if s.selected]
        yield f"<ul>\n{''.join(map(_render_item, section.items, anchors, strict=True))}</ul>\n"
    yield "</div>\n<h2>The whole text</h2>\n<small>A deeper shade is a higher score.</small>\n"
    for number, (section, summary) in enumerate(pairs, 1):
        yield render_element("h2", section.source)
        if section.heading != summary.values["text"][0]:  # else the text starts with it
            yield render_element("h2", section.heading)
        yield from _render_text(summary, number)
    yield "</body>\n</html>\n"


def _get_anchor(summary_number: int, sentence: Sentence) -> str:
    return f"s{summary_number}-{sentence.rank}"


def _render_item(item: DigestItem, anchor: str) -> str:
    location = f' <small class="location">{escape_html(item.location)}</small>'
    details = "".join(render_element("small", detail) for detail in item.details)
    link = f'<a href="#{anchor}">{escape_html(item.text)}</a>'
    return f'<li dir="auto">{link}{location if item.location else ""}{details}</li>\n'


def _render_text(summary: Summary, number: int) -> Iterator[str]:
    sentences = summary.sentences
    if summary.order != "document":
        sentences = list(map(Sentence, *summary.values.values(), strict=True))
    shades = iter(_compute_shades(sentences))
    for source, run in groupby(sentences, attrgetter("source")):
        if len(summary.sources) > 1:
            yield render_element("h2" if summary.group is None else "h3", source)
        previous_speaker = None
        for paragraph in _split_paragraphs(list(run)):
            tag, speaker = _TAG_BY_ROLE.get(paragraph[0].role, "aside"), paragraph[0].speaker
            spans = [_render_sentence(sentence, next(shades), number) for sentence in paragraph]
            if speaker and speaker not in (previous_speaker, summary.group):
                spans.insert(0, f"<small>{escape_html(speaker)}</small>")
            previous_speaker = speaker
            yield f'<{tag} dir="auto">{"\n".join(spans)}</{tag}>\n'


def _compute_shades(sentences: Sequence[Sentence]) -> list[int]:
    """Return each sentence's quantile, since each method scores on a scale of its own."""
    scores = round_scores(np.array([sentence.score for sentence in sentences]))
    shades: list[int] = (np.sort(scores).searchsorted(scores) * SHADE_COUNT // len(scores)).tolist()
    return shades


def _split_paragraphs(sentences: list[Sentence]) -> Iterator[list[Sentence]]:
    # A long text without paragraph breaks is unreadable as one block.
    paragraph_count = sum(sentence.starts_paragraph for sentence in sentences)
    is_by_line = paragraph_count < 2 and len(sentences) > _MAX_UNBROKEN_SENTENCES
    starts = [
        index
        for index, (previous, current) in enumerate(pairwise(sentences), 1)
        if is_by_line
        or current.starts_paragraph
        or (current.role, current.speaker) != (previous.role, previous.speaker)
    ]
    return (sentences[start:stop] for start, stop in pairwise([0, *starts, len(sentences)]))


def _render_sentence(sentence: Sentence, shade: int, summary_number: int) -> str:
    content = f'title="{sentence.score:.4g}">{escape_html(sentence.text)}'
    if sentence.selected:
        return f'<mark id="{_get_anchor(summary_number, sentence)}" {content}</mark>'
    return f'<span class="s{shade if sentence.role == Role.BODY else 0}" {content}</span>'
