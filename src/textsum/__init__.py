"""Extractive summaries, and the measures that they are built from.

Imports are lazy, so that `import textsum` and `textsum --help` load no NumPy.
"""

lazy from textsum.analyses.compare import cosine, euclidean, jaccard
lazy from textsum.analyses.counts import bow, idf, tf, tfidf
lazy from textsum.analyses.keywords.extraction import keywords
lazy from textsum.analyses.matrix_table import MatrixTable
lazy from textsum.analyses.ppmi import ppmi
lazy from textsum.analyses.search import search
lazy from textsum.analyses.sentences import sentences
lazy from textsum.batching.evaluation import evaluate
lazy from textsum.batching.summaries import batch
lazy from textsum.document import Document
lazy from textsum.errors import InputError, OptionError, OutputError, TextsumError
lazy from textsum.readers.files import read
lazy from textsum.summarization.api import summarize
lazy from textsum.summarization.result import Summary, SummaryList
lazy from textsum.summarization.sentence import Sentence
lazy from textsum.table import Table

__version__ = "0.2.0"
__all__ = [
    "Document", "InputError", "MatrixTable", "OptionError", "OutputError", "Sentence", "Summary",
    "SummaryList", "Table", "TextsumError", "batch", "bow", "cosine", "euclidean", "evaluate",
    "idf", "jaccard", "keywords", "ppmi", "read", "search", "sentences", "summarize", "tf", "tfidf",
]  # fmt: skip
