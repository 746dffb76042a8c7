"""What surrounds the words of a plain text, and the physical line of each sentence."""

import random
import re
import textwrap

import pytest
from readers.plain_text import PROSE, PROSE_SENTENCES, locate_sentences, segment

import textsum

WORDS = "the pump reservoir maintenance failed and crews of a station repaired it before noon"


def number_lines(lines, step, template="{:>3}  {}"):
    return [
        template.format(number if number % step == 0 else "", line)
        for number, line in enumerate(lines, 1)
    ]


@pytest.mark.parametrize("template", ["{:>3}  {}", "{:>6}\t{}", "{} {}"])
@pytest.mark.parametrize("step", [1, 5])
def test_margin_numbers_are_removed(step, template):
    text = f"{PROSE} It took 15 men and 20 hours. " * 8
    lines = number_lines(textwrap.wrap(text, 50), step, template)
    assert segment("\n".join(lines)).texts == segment(text).texts


def test_the_numbers_of_records_are_kept():
    lines = number_lines(PROSE_SENTENCES * 5, 1, "{} {}")
    assert segment("\n".join(lines)).texts == lines


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{letter}\b{letter}" for letter in "The pump") + PROSE[8:],
        re.sub(r"([aeiou])", "_\b\\1", PROSE),
        re.sub(r"([aeiou])", "\\1\b_", PROSE),
        PROSE.replace("pump", "\x1b[1;31mpump\x1b[0m\x1b[K"),
        "The pump\x1ffailed in the night.\x1eCrews fixed it by noon.\x1e",
        PROSE.replace(" C", "\x1a\x1a\x1a\nC") + "\x1a" * 40,
        PROSE + "\n" + "\0" * 500,
    ],
    ids=["bold", "underline", "underline after", "colour", "separators", "substitutes", "nuls"],
)
def test_control_characters_leave_the_text(text):
    assert segment(text).texts == PROSE_SENTENCES


def test_a_record_separator_ends_an_entry_but_no_physical_line():
    rows = locate_sentences("red\x1ffox\x1ered\x1fhen\ngrey gull")
    assert [(row["text"], row["line"]) for row in rows] == [
        ("red fox", 1),
        ("red hen", 1),
        ("grey gull", 2),
    ]


def build_document(rng, feature):
    """Return a wrapped text in which each sentence starts with a unique word."""
    words, width = WORDS.split(), rng.randrange(50, 80)
    lines, sentence_count = [], 0
    for _ in range(30):
        sentences = []
        for _ in range(rng.randrange(1, 6)):
            name = "Q" + "".join("aeioulmnst"[int(digit)] for digit in f"{sentence_count:03}")
            sentences.append(
                f"{name} {' '.join(rng.choices(words, k=rng.randrange(5, 25)))} today."
            )
            sentence_count += 1
        lines += [*textwrap.wrap(" ".join(sentences), width), ""]
    lines += ["Qend is the last word.", ""]
    if feature == "hyphenation":
        text = re.sub(r"\n(reser|mainte)", r" \1-\n", "\n".join(lines))
        lines = text.split("\n")
    elif feature == "double spacing":
        lines = [spaced for line in lines for spaced in (line, "")]
    elif feature == "quote prefixes":
        lines = [f"> {line}" for line in lines]
    elif feature == "margin numbers":
        lines = number_lines(lines, 1)
    elif feature == "colour codes":
        lines = [line.replace("pump", "\x1b[1;32mpump\x1b[0m") for line in lines]
    elif feature == "page breaks":
        for page, index in reversed(list(enumerate(range(20, len(lines), 20), 1))):
            lines[index:index] = ["", "", f"Oru      [Page {page}]", "\f", ""]
    return lines, sentence_count + 1


@pytest.mark.parametrize("fragment_characters", [1_000_000, 1500])
@pytest.mark.parametrize(
    "feature",
    [
        "hyphenation",
        "double spacing",
        "quote prefixes",
        "margin numbers",
        "colour codes",
        "page breaks",
    ],
)
@pytest.mark.parametrize(("seed", "line_end"), [*enumerate(["\n", "\r\n", "\r\n", "\r"])])
def test_line_is_that_of_the_first_word(seed, line_end, feature, fragment_characters, monkeypatch):
    monkeypatch.setattr("textsum.corpus.fragments.FRAGMENT_CHARACTERS", fragment_characters)
    monkeypatch.setattr("textsum.corpus.fragments._BOUNDARY_SEARCH_CHARACTERS", 1000)
    lines, sentence_count = build_document(random.Random(seed), feature)
    expected = [
        (name, number) for number, line in enumerate(lines, 1) for name in re.findall(r"Q\w+", line)
    ]
    rows = [row for row in locate_sentences(line_end.join(lines)) if "[Page" not in row["text"]]
    assert len(expected) == sentence_count
    assert [(row["text"].split()[0], row["line"]) for row in rows] == expected


def test_a_file_with_control_characters_is_read(tmp_path):
    path = tmp_path / "note.txt"
    path.write_bytes(PROSE.replace("p", "p\bp").encode() + b"\x1a" * 20)
    assert textsum.sentences(textsum.read(path))["text"] == PROSE_SENTENCES


def test_numbers_in_the_right_margin_are_removed():
    lines = [
        "The pump failed on Monday and the",
        "crew came on Tuesday to fix the",
        "seal before noon.",
    ]
    text = "".join(f"{line:36}{number:4}\n" for number, line in enumerate(lines, 51))
    assert segment(text).texts == [" ".join(lines)]
