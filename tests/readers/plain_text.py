"""Runs a plain text through the pipeline, for the tests of its layout and structure."""

import textwrap
from typing import NamedTuple

import textsum
from textsum.corpus.config import PipelineConfig
from textsum.document import Document, Role
from textsum.options import TextOptions
from textsum.pipeline import build_ungrouped_corpus

PROSE = "The pump failed in the night. Crews fixed it by noon."
PROSE_SENTENCES = ["The pump failed in the night.", "Crews fixed it by noon."]


class Segmentation(NamedTuple):
    texts: list[str]
    roles: bytes
    starts_paragraph: bytes
    unit: str


def segment(body, unit="auto", prefers_lines=False):
    config = PipelineConfig.from_options(TextOptions(unit=unit))
    config = config._replace(prefers_lines=prefers_lines)
    table = build_ungrouped_corpus(Document("-", body), config, print).sentences
    flags = table.roles.tobytes(), table.starts_paragraph.tobytes()
    return Segmentation(list(table.texts), *flags, table.unit)


def select_texts(body, role=Role.BODY):
    result = segment(body)
    return [text for text, actual in zip(result.texts, result.roles, strict=True) if actual == role]


def locate_sentences(text):
    return list(textsum.sentences(Document("-", text), locations=True, jobs=1))


def wrap_paragraphs(paragraphs, width, separator="\n\n", **options):
    return separator.join(textwrap.fill(paragraph, width, **options) for paragraph in paragraphs)
