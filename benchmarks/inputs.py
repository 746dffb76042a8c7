"""Generates benchmark inputs of any size from the corpora, and caches them."""

import gzip
import json
import random
import re
import shutil
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path
from zlib import crc32

from timing import MB

lazy import textsum

WORK_DIRECTORY = Path(__file__).resolve().parent / ".work"

_RESPELLING_PERIOD = 16  # in each further copy of a corpus, one distinct word in so many is new
_LINE_BYTES = range(41, 175)  # about 100 on average
_NOTE_BYTES = 600
_WORDS_PER_RANDOM_LINE = 18


def prepare_input(path: Path, write_input: Callable[..., None], *arguments: object) -> Path:
    """Unless `path` exists, create it with `write_input(temporary_path, *arguments)`."""
    if not path.exists():
        temporary_path = path.parent / "incomplete" / path.name
        shutil.rmtree(temporary_path.parent, ignore_errors=True)
        temporary_path.parent.mkdir(parents=True)
        # A child inherits its parent's peak RSS, so the measuring process must stay small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_input, temporary_path, *arguments).result()
        temporary_path.rename(path)
    return path


@cache
def read_texts(data: Path, set_name: str = "*", language: str = "en") -> list[str]:
    """Return the documents of the summary corpora, in a fixed order that mixes the genres."""
    paths = list(data.glob(f"summaries/*/{set_name}.jsonl.gz"))
    if not paths:
        raise SystemExit(f"{data}: no summaries/*/{set_name}.jsonl.gz")
    lines = (line for path in paths for line in gzip.decompress(path.read_bytes()).splitlines())
    texts = (record["text"] for record in map(json.loads, lines) if record["lang"] == language)
    return sorted(texts, key=lambda text: crc32(text.encode()))


def read_prose(data: Path, language: str = "en") -> str:
    """Return all documents but the bills, which are hard-wrapped."""
    bills = set(read_texts(data, "billsum"))
    return "\n\n".join(text for text in read_texts(data, "*", language) if text not in bills)


def resize_text(text: str, byte_count: float) -> str:
    """Repeat or truncate `text` to the whole lines that fit `byte_count`."""
    encoded, copies = bytearray(), _iter_respelled_copies(text)
    while len(encoded) < byte_count:
        encoded += next(copies).encode() + b"\n"
    return encoded[: encoded.rindex(b"\n", 0, int(byte_count)) + 1].decode()


def _iter_respelled_copies(text: str) -> Iterator[str]:
    """Yield `text`, then copies with new words, so that the vocabulary keeps growing."""
    yield text
    pieces = re.split(r"([a-z]{6,}|[\u4e00-\u9fff]{2})", text)
    for copy_index in count(1):
        latin_letter, han_character = chr(ord("a") + copy_index % 26), chr(0x4E00 + copy_index)
        respellings = {
            word: word[0] + (latin_letter if word.isascii() else han_character) + word[1:]
            for word in set(pieces[1::2])
            if (crc32(word.encode(), copy_index) - copy_index) % _RESPELLING_PERIOD == 0
        }
        yield "".join([respellings.get(piece, piece) for piece in pieces])


def write_speed_input(path: Path, data: Path, scale: float) -> None:
    """Write the input that `path` names, at `scale` times its nominal size."""
    match path.stem:
        case "10000-notes":
            _write_notes(path, read_texts(data, "cnn-val"), round(10_000 * scale))
        case "50-pdfs":
            path.mkdir()
            for index in range(max(round(50 * scale), 2)):
                shutil.copyfile(data / "documents/good-enough.pdf", path / f"{index}.pdf")
        case name:
            path.write_text(_generate_text(name, data, scale), "utf-8")


def _generate_text(name: str, data: Path, scale: float) -> str:
    match name.split("-"):
        case ["en", "article"]:
            articles = sorted(read_texts(data, "cnn-val"), key=len)
            return articles[len(articles) // 2]
        case ["en", "2000", "lines"]:
            return "\n".join(_extract_short_sentences(data)[: round(2000 * scale)])
        case ["en", "100MB", "lines"]:
            return resize_text("\n".join(_extract_short_sentences(data)), 100 * MB * scale)
        case ["en", size]:
            return resize_text(read_prose(data), int(size.removesuffix("MB")) * MB * scale)
        case ["wrapped", "5MB"]:
            return resize_text("\n\n".join(read_texts(data, "billsum")), 5 * MB * scale)
        case ["brown"]:
            lines = gzip.decompress((data / "brown-all.txt.gz").read_bytes()).splitlines(True)
            return b"".join(lines[: round(len(lines) * scale)]).decode()
        case ["10000", "articles"]:
            articles = islice(cycle(read_texts(data, "cnn-val")), round(10_000 * scale))
            return "".join(json.dumps({"text": article}) + "\n" for article in articles)
        case ["50000", "unlike", "lines"]:
            return _generate_random_lines(read_prose(data), round(50_000 * scale))
    raise ValueError(f"unknown input: {name}")


def _extract_short_sentences(data: Path) -> list[str]:
    sentences = textsum.sentences(read_prose(data), unit="sentence")["text"]
    return [sentence for sentence in sentences if len(sentence.encode()) in _LINE_BYTES]


def _generate_random_lines(prose: str, line_count: int) -> str:
    """Draw words at their corpus frequencies, so that no two lines are near-duplicates."""
    rng, words = random.Random(0), re.findall(r"\b[a-z]{2,}\b", prose)
    lines = (rng.choices(words, k=_WORDS_PER_RANDOM_LINE) for _ in range(line_count))
    return "".join(" ".join(line) + "\n" for line in lines)


def _write_notes(directory: Path, articles: list[str], note_count: int) -> None:
    notes = [note for article in articles for note in textwrap.wrap(article, _NOTE_BYTES)[:-1]]
    directory.mkdir()
    for index, note in enumerate(islice(cycle(notes), note_count)):
        (directory / f"{index}.txt").write_text(note + "\n", "utf-8")
