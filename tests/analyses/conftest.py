import json
import random

import pytest


@pytest.fixture
def spot_text(sample_directory):
    return (sample_directory / "spot.txt").read_text()


@pytest.fixture
def run_json(run_cli):
    """Run a command line that succeeds silently, and return its rows."""

    def invoke(*arguments, stdin=""):
        status, out, err = run_cli(*arguments, "--format", "json", stdin=stdin)
        assert (status, err) == (0, "")
        return json.loads(out)

    return invoke


@pytest.fixture
def generate_lines():
    """Generate seeded lines of synthetic words with Zipfian frequencies."""

    def generate(seed, line_count=30, vocabulary_size=40, max_length=12):
        rng = random.Random(seed)
        words = [f"w{index}" for index in range(vocabulary_size)]
        weights = [1 / rank for rank in range(1, vocabulary_size + 1)]
        lengths = (rng.randint(1, max_length) for _ in range(line_count))
        return [" ".join(rng.choices(words, weights, k=length)) for length in lengths]

    return generate
