"""Each method as its paper defines it, by loops over sentences that are lists of words."""

import math
from collections import Counter

import numpy as np


def compute_tfidf_cosines(sentences):
    df = Counter(word for sentence in sentences for word in set(sentence))
    vectors = [
        {w: n / len(s) * math.log10(len(sentences) / df[w]) for w, n in Counter(s).items()}
        for s in sentences
    ]

    def compute_cosine(a, b):
        lengths = math.hypot(*a.values()) * math.hypot(*b.values())
        return sum(a[w] * b.get(w, 0) for w in a) / lengths if lengths else 0

    return [[compute_cosine(a, b) for b in vectors] for a in vectors]


def score_by_cosine(sentences):
    others = max(len(sentences) - 1, 1)
    return [(sum(row) - row[i]) / others for i, row in enumerate(compute_tfidf_cosines(sentences))]


def compute_pagerank(links):
    links = np.array(links, float)
    degrees = links.sum(axis=1)
    transitions = links / np.where(degrees > 0, degrees, 1)[:, None]
    ranks = np.ones(len(links))
    for _ in range(300):
        ranks = 0.15 + 0.85 * ranks @ transitions
    return ranks.tolist()


def score_by_lexrank(sentences):
    return compute_pagerank(compute_tfidf_cosines(sentences))


def score_by_textrank(sentences):
    def compute_link(a, b):
        shared = len(set(a) & set(b))
        return shared and shared / ((math.log(len(a)) + math.log(len(b))) or 1)

    pairs = list(enumerate(sentences))
    return compute_pagerank([[compute_link(a, b) * (i != j) for j, b in pairs] for i, a in pairs])


def score_by_lsa(sentences):
    words = sorted({word for sentence in sentences for word in sentence})
    _, singular_values, topics = np.linalg.svd([[s.count(w) for s in sentences] for w in words])
    threshold = max(singular_values[0] / 2, singular_values[:10][-1]) * (1 - 1e-9)
    retained = [i for i, value in enumerate(singular_values) if value >= threshold]
    return [
        math.hypot(*(singular_values[i] * topics[i, j] for i in retained))
        for j in range(len(sentences))
    ]


def score_by_luhn(sentences, stopwords):
    counts = Counter(word for sentence in sentences for word in sentence if word not in stopwords)
    min_frequency = max(2, counts.total() / len(counts))
    scores = []
    for sentence in sentences:
        clusters = []
        for position in (
            position for position, word in enumerate(sentence) if counts[word] >= min_frequency
        ):
            if not clusters or position - clusters[-1][-1] > 5:
                clusters.append([])
            clusters[-1].append(position)
        scores.append(max((len(c) ** 2 / (c[-1] - c[0] + 1) for c in clusters), default=0))
    return scores


def select_by_sumbasic(sentences, k):
    counts = Counter(word for sentence in sentences for word in sentence)
    probabilities = {word: count / counts.total() for word, count in counts.items()}
    selected = []
    for _ in range(k):
        top = max(probabilities, key=probabilities.get)
        remaining = [i for i in range(len(sentences)) if i not in selected]
        candidates = [i for i in remaining if top in sentences[i]] or remaining
        means = {
            i: sum(map(probabilities.get, sentences[i])) / (len(sentences[i]) or 1)
            for i in candidates
        }
        selected.append(max(candidates, key=lambda i: round(means[i], 12)))
        for word in set(sentences[selected[-1]]):
            probabilities[word] **= 2
    return selected


def select_by_kl(sentences, k, smoothing):
    counts = Counter(word for sentence in sentences for word in sentence)

    def compute_divergence(selected):
        summary = Counter(word for i in selected for word in sentences[i])
        total = summary.total() + smoothing * len(counts)
        ratios = {
            w: n / counts.total() / ((summary[w] + smoothing) / total) for w, n in counts.items()
        }
        return round(sum(counts[w] / counts.total() * math.log(r) for w, r in ratios.items()), 12)

    selected = []
    for _ in range(k):
        remaining = [i for i in range(len(sentences)) if i not in selected and sentences[i]]
        selected.append(min(remaining, key=lambda i: compute_divergence([*selected, i])))
    return selected
