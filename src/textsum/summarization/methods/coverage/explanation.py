"""The reasons for a sentence's score, for `explain`."""

import numpy as np

from textsum.arrays import Ints
from textsum.summarization.methods.coverage.model import CoverageModel

# How far above its group's mean a reason must raise the logarithm of a score.
_MIN_CONTRIBUTION = 0.03
_MAX_REASON_COUNT = 2
_FEATURES_BY_REASON = {
    "early in the text": ("position", "first", "early_x_dialogue", "opening", "progress"),
    "near the end": ("ending",),
    "dense in the main themes": (
        "salience",
        "centrality",
        "keyness",
        "turn_dispersion",
        "subject_keyness",
        "lead_overlap",
    ),
    "introduces themes that recur": ("introduced_keyness",),
    "plainly worded": ("informal_ratio", "quotation", "disfluency", "code"),
    "in an abstract, introduction or conclusion": ("abstract", "overview", "chapter_summary"),
    "opens a section": ("chapter_start", "section_start"),
    "shares terms with the title or headings": ("title_overlap", "outline_overlap"),
    "defines the subject": ("defines_topic", "defines_heading", "capability"),
    "states the purpose": ("purpose_statement", "describes_document", "topic_statement"),
    "states a decision or proposal": ("decision", "commitment", "proposal"),
    "gives an opinion": ("praise", "complaint", "intensifier"),
    "gives an amount": ("quantity",),
    "names the main characters or events": ("main_characters", "life_event"),
    "asks the opening question": ("early_question",),
}


def describe_scores(model: CoverageModel, sentence_ids: Ints) -> list[list[str]]:
    """Return each sentence's expected overlap, and the reasons that raised its score the most."""
    statistics = model.features.statistics
    totals = {reason: np.zeros(len(statistics.lengths)) for reason in _FEATURES_BY_REASON}
    for name, contributions in model.features.iter_contributions(model.weights):
        for reason, names in _FEATURES_BY_REASON.items():
            if name in names:
                totals[reason] += contributions
    columns = [
        (total - statistics.compute_group_means(total))[sentence_ids] for total in totals.values()
    ]
    table, reasons = np.stack(columns, axis=1), list(totals)
    top_ids = np.argsort(-table, axis=1, kind="stable")[:, :_MAX_REASON_COUNT]
    top_ids[np.take_along_axis(table, top_ids, axis=1) <= _MIN_CONTRIBUTION] = -1
    overlaps = statistics.tokens.counts.take_rows(sentence_ids).dot(model.unigram_probabilities)
    rows = (overlaps.tolist(), statistics.lengths[sentence_ids].tolist(), top_ids.tolist())
    return [
        [f"a person would use about {overlap:.0f} of its {length} words"]
        + [reasons[reason_id] for reason_id in reason_ids if reason_id >= 0]
        for overlap, length, reason_ids in zip(*rows, strict=True)
    ]
