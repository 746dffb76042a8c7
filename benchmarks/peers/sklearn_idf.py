"""Print each term's IDF over the lines of a file, with scikit-learn: sklearn_idf.py FILE"""

import sys
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

with Path(sys.argv[1]).open(encoding="utf-8") as file:
    vectorizer = TfidfVectorizer(stop_words="english").fit(filter(str.strip, file))
rows = zip(vectorizer.get_feature_names_out(), vectorizer.idf_.tolist(), strict=True)
print("term\tidf")
sys.stdout.write("".join(f"{term}\t{value:.6f}\n" for term, value in rows))
