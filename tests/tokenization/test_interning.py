import random

import numpy as np
import pytest

from textsum.tokenization import hash_table, interning

PREFIXES = ["", "abcdefg", "abcdefgh", "abcdefghijklmno", "abcdefghijklmnop", "é" * 7]


@pytest.mark.parametrize("block_bytes", [1 << 22, 1 << 12])
@pytest.mark.parametrize("seed", range(3))
def test_ids_equal_a_plain_split(seed, block_bytes, monkeypatch):
    """The tokens share long prefixes, and are many enough to collide and to fill many blocks."""
    monkeypatch.setattr(interning, "_BLOCK_BYTES", block_bytes)
    rng = random.Random(seed)
    tokens = [rng.choice(PREFIXES) + str(rng.randrange(9000)) for _ in range(2000)] + PREFIXES
    texts = [" ".join(rng.choices(tokens, k=rng.randrange(40))) for _ in range(1000)]
    interned = interning.intern_tokens("\n".join([*texts, ""]).encode())
    vocabulary, (ids, rows) = interned.vocabulary.decode().split(), interned.token_ids
    assert vocabulary == list(dict.fromkeys(" ".join(texts).split()))
    assert [[vocabulary[i] for i in ids[row]] for row in rows] == [text.split() for text in texts]


@pytest.mark.parametrize("multiplier", [0, 1 << 60, (1 << 64) - 1])
def test_hash_collisions_do_not_merge_keys(multiplier, monkeypatch):
    """The last multiplier sends all keys to the last slot, so probing wraps around."""
    monkeypatch.setattr(hash_table, "_HASH_MULTIPLIERS", np.full(2, multiplier, np.uint64))
    rng, table, expected = random.Random(0), hash_table.HashTable(), {}
    for _ in range(6):
        keys = [b"%d" % rng.randrange(300) for _ in range(100)]
        ids = table.intern_keys(np.array(keys, hash_table.KEY_DTYPE))
        assert ids.tolist() == [expected.setdefault(key, len(expected)) for key in keys]
    assert table.get_keys().tolist() == list(expected)


@pytest.mark.parametrize("line", ["a b", "é\xa0b", "a  b", " a", "a ", "a\tb", "a\x1fb"])
def test_a_line_is_single_spaced_if_its_tokens_restore_it(line):
    data = f"{line}\n".encode()
    vocabulary = interning.intern_tokens(data).vocabulary
    assert interning.is_single_spaced(data) == (b" ".join(vocabulary.split()) + b"\n" == data)
