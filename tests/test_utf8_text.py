import random

import pytest

from textsum import utf8_text
from textsum.utf8_text import Utf8Text


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(utf8_text, "_BLOCK_BYTES", 7)


@pytest.mark.parametrize("length", [0, 1, 7, 60])
def test_slices_equal_those_of_a_str(length):
    expected = "".join(random.Random(length).choices("aé漢😀\n", k=length))
    text = Utf8Text(expected.encode())
    assert (len(text), str(text)) == (length, expected)
    for start in range(length + 2):
        for stop in range(length + 2):
            assert text[start:stop] == expected[start:stop]
    assert ("é漢" in text) == ("é漢" in expected)


@pytest.mark.parametrize("text", ["", " \n\u3000" * 9, " " * 30 + "a"])
def test_isspace_equals_that_of_a_str(text):
    assert Utf8Text(text.encode()).isspace() == text.isspace()


@pytest.mark.parametrize("offset", range(16))
@pytest.mark.parametrize("invalid", [b"\xff", b"\xe2\x80", b"\xe2\x80 pump leaks", b"\xed\xa0\x80"])
def test_invalid_bytes_raise_at_any_offset(offset, invalid):
    with pytest.raises(UnicodeDecodeError):
        Utf8Text(b"a" * offset + invalid)
