"""The 20 closest pairs of lines of FILE by the cosine of their counts, with sparse_dot_topn."""

import os
import sys
from pathlib import Path

import numpy as np
from scipy.sparse import triu
from sklearn.feature_extraction.text import TfidfVectorizer
from sparse_dot_topn import sp_matmul_topn

TOP = 20

with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    vectors = TfidfVectorizer(stop_words="english", use_idf=False).fit_transform(lines)
# Each row also finds itself.
cosines = sp_matmul_topn(vectors, vectors.T, top_n=TOP + 1, n_threads=os.process_cpu_count())
pairs = triu(cosines, k=1, format="coo")
for index in np.argsort(-pairs.data, kind="stable")[:TOP]:
    print(pairs.row[index] + 1, pairs.col[index] + 1, f"{pairs.data[index]:.6f}", sep="\t")
