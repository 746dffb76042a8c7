"""What one run of the pipeline is asked to do."""

from typing import NamedTuple

from textsum.language.registry import Language, find_language
from textsum.options import GroupOptions, TextOptions, Unit
from textsum.tokenization.analyzer import Analyzer


class PipelineConfig(NamedTuple):
    analyzer: Analyzer
    unit: Unit
    language: Language | None
    """None to detect each document's."""
    jobs: int | None
    grouping: GroupOptions = GroupOptions()
    groups_by_document: bool = False
    """Whether no group spans documents. Without `group_by`, each document is then a group."""
    keeps_labels: bool = True
    """Whether a speaker's label stays at the start of a turn's first sentence."""
    keeps_code: bool = False
    prefers_lines: bool = False
    """Whether the unit `auto` keeps records, and a single input's short lines, whole."""
    finds_locations: bool = False
    """Whether sentences get pages, lines and times."""
    tokenizes: bool = True

    @classmethod
    def from_options(cls, options: TextOptions, *, stem_by_default: bool = False) -> PipelineConfig:
        is_detected = options.language in (None, "auto")
        language = None if is_detected else find_language(str(options.language))
        analyzer = Analyzer.from_options(options, stem_by_default=stem_by_default)
        return cls(analyzer, options.unit, language, options.jobs)
