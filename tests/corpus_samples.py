"""Small corpora for the tests of `batch` and `evaluate`."""

import json
import random
import time

from textsum.parallel.workers import CHUNK_SIZE

PUMP = "The pump failed on Monday. Crews fixed the pump by noon. The weather was fine."
FERRY = 'The ferry left late, again; "fog," they said. Nobody on the ferry minded.'
FIRST_SENTENCES = {
    PUMP: "The pump failed on Monday.",
    FERRY: 'The ferry left late, again; "fog," they said.',
}
LEAD_OPTIONS = ("--method", "lead", "-k", "1")
"""Options under which the summary of a text is its entry in `FIRST_SENTENCES`."""

_WORDS = ["pump", "valve", "ferry", "crew", "storm", "harbour", "gauge", "tide", "rope", "deck"]


def generate_texts(count, seed=0):
    """Return `count` random texts of three sentences."""
    rng = random.Random(seed)

    def generate_sentence():
        return f"The {' '.join(rng.choices(_WORDS, k=rng.randint(3, 6)))} held."

    return [" ".join(generate_sentence() for _ in range(3)) for _ in range(count)]


def format_jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def build_jsonl_corpus(texts):
    return format_jsonl({"id": number, "text": text} for number, text in enumerate(texts))


def build_chunked_corpus(count):
    """Return `count` chunks of 50 records, padded so that they are quick to summarize."""
    return format_jsonl(
        {"text": text, "pad": "x" * (CHUNK_SIZE // 50)} for text in generate_texts(50 * count)
    )


def parse_jsonl(lines):
    return [json.loads(line) for line in lines.splitlines()]


def echo_chunk_with_delay(chunk):
    """Defined here, since a spawned worker cannot import a test module."""
    time.sleep(chunk[0] % 3 / 500)
    return [chunk]
