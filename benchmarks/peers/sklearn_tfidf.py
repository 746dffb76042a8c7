"""Print each term's TF-IDF in each line, with scikit-learn: sklearn_tfidf.py FILE"""

import sys
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

lines = [line for line in Path(sys.argv[1]).read_text("utf-8").split("\n") if line.strip()]
vectorizer = TfidfVectorizer(stop_words="english")
matrix = vectorizer.fit_transform(lines).tocoo()
terms = vectorizer.get_feature_names_out()[matrix.col]
entries = zip((matrix.row + 1).tolist(), terms, matrix.data.tolist(), strict=True)
print("document\tterm\ttfidf")
sys.stdout.write("".join(f"{line}\t{term}\t{value:.6f}\n" for line, term, value in entries))
