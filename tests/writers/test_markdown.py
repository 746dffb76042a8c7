import random

import pytest
from markdown_it import MarkdownIt

from textsum.table import Table
from textsum.writers.markdown import escape_markdown, render_markdown_table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FRAGMENTS = [*"\\`*_[]()<>|~#-+=!&;:.", " ", " ", "a", "é", "1", "amp", "<b>", "---", "http://a.b"]


def parse_texts(markdown):
    """Return the content of each inline block, which must hold nothing but text."""
    blocks = [token.children for token in PARSER.parse(markdown) if token.type == "inline"]
    assert {token.type for block in blocks for token in block} == {"text"}, markdown
    return ["".join(token.content for token in block) for block in blocks]


def generate_texts(count):
    rng = random.Random(0)
    texts = ("".join(rng.choices(FRAGMENTS, k=rng.randint(1, 8))) for _ in range(count))
    return [" ".join(text.split()) for text in texts if text.strip()]


@pytest.mark.parametrize("template", ["- {}", "## {}"])
def test_any_text_renders_literally_in_a_block(template):
    for text in generate_texts(2000):
        assert parse_texts(template.format(escape_markdown(text))) == [text]


def test_any_text_renders_literally_in_a_table():
    texts = generate_texts(2000)
    markdown = "".join(render_markdown_table(Table.from_columns({"a|b": texts})))
    assert parse_texts(markdown) == ["a|b", *texts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see https://a.org, www.a.org", r"see https\://a.org, www\.a.org"),
        ("ann@a.org owes $5", r"ann\@a.org owes \$5"),
        ("two\nlines\x1b", "two lines"),
        ("1.5 m of C# at AT&T, in pump_log.txt (R & D)", None),
    ],
)
def test_escapes_extensions_and_leaves_ordinary_text(text, expected):
    assert escape_markdown(text) == (expected or text)
