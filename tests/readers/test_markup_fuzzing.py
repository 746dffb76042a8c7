"""Random sequences of markup are read or refused, and their blocks are well-formed."""

import random
from contextlib import suppress

import pytest
from readers.readable import read_body

from textsum.errors import InputError

HTML_TOKENS = [
    *(f"<{slash}{tag}>" for slash in ("", "/") for tag in ("p", "div", "table", "tr", "td", "sup")),
    *("<nav>", "</nav>", "<article>", "</article>", "<h1>", "</h1>", "<pre>", "<br>", "<li>"),
    *('<a href="#n">', "<a href>", "</a>", "<div class=menu>", "<b>", "<math>", "<body>", "<svg>"),
    *("<div class id role>", "<button>", "<frameset>", "<title>", "<!--", "-->", "<template>"),
    *("Pumps rust in the salt air of the harbour.", "Contents", "12", " ", "\n", "\n\n", "é"),
]
MARKDOWN_TOKENS = [
    *HTML_TOKENS,
    *["\n", "\n\n", "    ", "Seals leak."] * 5,
    *("# ", "> ", "- ", "```", "`", "**", "~~", "$$", "!!! note", "[a](b)", "![", "]", "\\"),
    *("| a | b |\n|-|-|\n", "|", "[^1]: ", "---", "{% raw %}", "&#10;", " {#id}", "  \n"),
]


@pytest.mark.parametrize(("name", "tokens"), [("a.html", HTML_TOKENS), ("a.md", MARKDOWN_TOKENS)])
def test_random_markup_gives_well_formed_blocks(name, tokens):
    rng = random.Random(name)
    for _ in range(400):
        text = "".join(rng.choices(tokens, k=rng.choice([3, 12, 60])))
        with suppress(InputError):
            body = read_body(text, name, encoding="utf-8")
            for block in [] if isinstance(body, str) else body:
                assert block.text == block.text.strip() != ""
                assert not set(block.text) & set("\ufdd0\ufdd1\ufdd2")
                offsets = [anchor.offset for anchor in block.anchors]
                assert offsets == sorted(set(offsets))
                assert offsets[:1] == ([0] if name == "a.md" else [])
