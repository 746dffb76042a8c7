"""Print the ten lines that best match a query, with bm25s: bm25s_search.py QUERY FILE"""

import sys
from pathlib import Path

import bm25s
import Stemmer

query, path = sys.argv[1:]
lines = [line for line in Path(path).read_text("utf-8").split("\n") if line.strip()]
options = {"stopwords": "en", "stemmer": Stemmer.Stemmer("english"), "show_progress": False}
index = bm25s.BM25()
index.index(bm25s.tokenize(lines, **options), show_progress=False)
query_tokens = bm25s.tokenize(query, **options)
line_indices, scores = index.retrieve(query_tokens, k=min(10, len(lines)), show_progress=False)
for line_index, score in zip(line_indices[0], scores[0], strict=True):
    print(f"{score:.6f}\t{line_index + 1}\t{lines[line_index]}")
