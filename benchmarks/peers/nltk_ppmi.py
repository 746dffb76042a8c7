"""Print the 20 word pairs of highest PMI in a window of 5, with NLTK: nltk_ppmi.py FILE"""

import re
import sys
from pathlib import Path

from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder

WINDOW_SIZE = 5
# NLTK's own stop words are a separate download, so the script reads textsum's.
WORD_LIST_PATH = Path(__file__).parents[2] / "src/textsum/language/wordlists/en.txt"

stopword_section = WORD_LIST_PATH.read_text("utf-8").partition("[stopwords]")[2]
stopwords = set(stopword_section.partition("[")[0].split())
words = []
for line in Path(sys.argv[1]).read_text("utf-8").lower().split("\n"):
    words += [word for word in re.findall(r"\w+(?:'\w+)*", line) if word not in stopwords]
    words += [None] * WINDOW_SIZE  # NLTK's padding: no window reaches into the next line
finder = BigramCollocationFinder.from_words(words, window_size=WINDOW_SIZE + 1)
for (word, context), pmi in finder.score_ngrams(BigramAssocMeasures.pmi)[:20]:
    print(f"{word}\t{context}\t{pmi:.6f}")
