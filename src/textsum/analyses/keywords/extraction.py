"""The public function `keywords`, and the terms that `cosine --keywords` compares."""

from typing import Unpack

from textsum.analyses.keywords.ranking import DEFAULT_MAX_WORDS, rank_keywords
from textsum.analyses.keywords.running_text import RunningText
from textsum.analyses.keywords.term_statistics import TermStatistics
from textsum.arrays import Array, Partition, find_equal_runs
from textsum.corpus.config import PipelineConfig
from textsum.corpus.corpus import Corpus
from textsum.corpus.sources import Sources
from textsum.options import GroupOptions, TextKwargs, TextOptions, check_positive
from textsum.pipeline import build_corpus
from textsum.retrieval.document_term_matrix import DocumentTermMatrix
from textsum.table import Table, to_object_array


def keywords(
    sources: Sources,
    *,
    top: int = 10,
    max_words: int | None = None,
    group_by: str | None = None,
    depth: int | None = None,
    background: Sources | None = None,
    **options: Unpack[TextKwargs],
) -> Table:
    """Rank the words and phrases that name the subject of each file, or of each group under
    `group_by`. Columns: document, rank, keyword, score."""
    check_positive("top", top)
    check_positive("max_words", max_words)
    config = PipelineConfig.from_options(TextOptions.from_kwargs(options), stem_by_default=True)
    # Keywords have their own terms, so the pipeline need not stem.
    stem = config.analyzer.stem
    config = config._replace(keeps_labels=False, analyzer=config.analyzer._replace(stem=False))
    grouping = GroupOptions(group_by, depth)
    corpus = build_corpus(
        sources, config._replace(grouping=grouping, groups_by_document=not group_by)
    )
    groups, names, caption = _find_groups(corpus)
    notices, background_text = corpus.sentences.notices, None
    if background is not None:
        documents = DocumentTermMatrix.read_background(background, config)
        background_text = RunningText(documents.corpus, documents.documents, stem)
        caption += f"; compared with a background of {documents.describe()}"
        notices += documents.corpus.sentences.notices
    text = RunningText(corpus, groups, stem)
    del corpus  # its sentences and tokens are most of the memory
    statistics = TermStatistics(text, top)
    statistics.compare(background_text)
    group_ids, texts, scores = rank_keywords(text, statistics, top, max_words or DEFAULT_MAX_WORDS)
    ranks = find_equal_runs(group_ids).get_positions() + 1
    columns: dict[str, Array | list[str]] = {
        "document": names[group_ids],
        "rank": ranks,
        "keyword": texts,
        "score": scores,
    }
    return Table.from_columns(columns, caption, "score", notices)


def extract_keyword_terms(corpus: Corpus, documents: Partition, top: int) -> list[str]:
    """Return the terms in the `top` keywords of any of `documents`. Each is judged on its own:
    compared with the others, it would lose the very keywords that it shares with them."""
    text = RunningText(corpus, documents)
    texts = rank_keywords(text, TermStatistics(text, top), top, DEFAULT_MAX_WORDS).texts
    return corpus.extract_terms(" , ".join(dict.fromkeys(texts)))


def _find_groups(corpus: Corpus) -> tuple[Partition, Array, str]:
    """Return the sentences of each ranking, the name of each, and a description of them."""
    if corpus.group_names is None:
        matrix = DocumentTermMatrix(corpus, by_file=corpus.config.unit in ("auto", "file"))
        return matrix.documents, matrix.names, matrix.describe()
    group_count, group_by = len(corpus.groups), corpus.config.grouping.group_by
    caption = f"{group_count:,} group{'s' * (group_count != 1)}, one per {group_by}"
    return corpus.groups, to_object_array(corpus.group_names), caption
