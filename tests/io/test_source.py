import io
import tracemalloc
from compression import bz2, gzip, lzma, zstd

import pytest
from corpus_samples import PUMP, build_jsonl_corpus, generate_texts

from textsum.errors import InputError
from textsum.io import limits, source
from textsum.io.source import ByteSource, open_source

COMPRESSORS = {"gz": gzip, "zst": zstd, "xz": lzma, "bz2": bz2}


class EndlessPipe(io.RawIOBase):
    def readable(self):
        return True

    def readinto(self, buffer):
        return len(buffer)


@pytest.mark.parametrize("suffix", COMPRESSORS)
@pytest.mark.parametrize("command", ["sentences", "batch"])
def test_concatenated_streams_are_decompressed_by_path_or_pipe(run_cli, tmp_path, suffix, command):
    part = build_jsonl_corpus([PUMP]).encode()
    path = tmp_path / f"a.JSONL.{suffix}"
    path.write_bytes(COMPRESSORS[suffix].compress(part) * 2)
    expected = run_cli(command, stdin=part * 2)
    assert run_cli(command, path) == run_cli(command, stdin=path.read_bytes()) == expected
    assert expected.status == 0


@pytest.mark.parametrize("suffix", COMPRESSORS)
@pytest.mark.parametrize("replacement", [None, b"\xff" * 40], ids=["truncated", "corrupted"])
def test_damaged_data_gets_one_message_in_every_command(run_cli, suffix, replacement):
    data = COMPRESSORS[suffix].compress(build_jsonl_corpus(generate_texts(100)).encode())
    data = data[:20] + (replacement + data[60:] if replacement else b"")
    [(status, out, err)] = {
        run_cli(name, stdin=data) for name in ("summarize", "batch", "evaluate")
    }
    assert (status, out) == (1, "") and "standard input: the compressed data is cut short" in err


def test_the_size_limit_holds_for_files_pipes_and_compressed_data(monkeypatch):
    monkeypatch.setattr(limits, "MAX_INPUT_BYTES", 3 << 20)
    monkeypatch.setattr(source, "_MAX_UNMEASURED_BYTES", 1 << 20)
    data = b"abc" * (1 << 20)
    for content in data, gzip.compress(data):
        assert ByteSource(io.BytesIO(content)).read_all() == data
    for stream in io.BytesIO(data + b"a"), io.BytesIO(zstd.compress(data) * 2), EndlessPipe():
        with pytest.raises(InputError, match="more than 1 GiB"):
            ByteSource(stream).read_all()


def test_a_file_is_held_in_memory_once(tmp_path):
    (tmp_path / "a").write_bytes(bytes(8_000_000))
    tracemalloc.start()
    with open_source(f"{tmp_path}/a") as byte_source:
        size = len(byte_source.read_all())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size == 8_000_000 and peak < 1.2 * size


def test_a_borrowed_stream_stays_open():
    stream = io.BytesIO(b"Pumps rust.")
    assert ByteSource(stream).read_all() == b"Pumps rust." and not stream.closed
