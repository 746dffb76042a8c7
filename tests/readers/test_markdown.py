import random
import re
import textwrap

import pytest
from readers.readable import read_body, read_outline

import textsum
from textsum.document import Anchor

README = """\
---
title: "Pump log"
tags: [water]
---
[![build](https://example.org/badge.svg)](https://example.org/ci)

<p align="center"><img src="logo.png" alt="The logo."></p>
<!-- A comment. -->

Call `prime()` as [the guide](https://example.org/guide "Guide") says,
with **care** &amp; a <path>.[^1] It takes ~~a day~~ an hour.

Setup
-----

- [Setup](#setup)
- [x] Open the valve.
  - Then wait.

```python
print("Code. More code.")
```

    indented_code()

$$
a = b.
$$

| Part | Life |
| --- | --- |
| Pump | Ten years. |

**Hazards**

> [!NOTE]
> Pumps rust.

[^1]: A footnote.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_only_prose_is_body(line_end):
    assert read_outline(README.replace("\n", line_end), "README.md") == [
        "TITLE: Pump log",
        "Call prime() as the guide says, with care & a <path>. It takes an hour.",
        "HEADING: Setup",
        "ASIDE: Setup",
        "Open the valve.",
        "Then wait.",
        'CODE: print("Code. More code.")',
        "CODE: indented_code()",
        "ASIDE: Part | Life",
        "ASIDE: Pump | Ten years.",
        "HEADING: Hazards",
        "Pumps rust.",
        "ASIDE: A footnote.",
    ]


def test_text_between_two_rules_is_no_front_matter():
    assert read_outline("---\nPumps rust.\n\n---\nSo do we.", "a.md") == [
        "Pumps rust.",
        "So do we.",
    ]


def test_a_no_break_space_after_the_hash_still_makes_a_heading():
    assert read_outline("#\xa0Pumps\nThey rust.", "a.md") == ["TITLE: Pumps", "They rust."]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("!!! note\n    Pumps rust.\n\n    So do *bolts*.", ["Pumps rust.", "So do bolts."]),
        ('??? tip "Care"\n\n\t!!! note\n\t\tOil it.', ["ASIDE: Care", "Oil it."]),
        ("::: warning\nPumps rust.\n:::", ["Pumps rust."]),
        ("> [!info] Pumps rust.", ["Pumps rust."]),
        ("<title> names a page.", ["<title> names a page."]),
        ("<style> holds rules.", ["<style> holds rules."]),
        ("<style>\np { color: red }\n</style>", []),
        ("$$\na = b\n\nc = d\n$$", []),
        ("It holds.\n$$a = b$$\nSo $$a$$ is known.", ["It holds.", "So a is known."]),
        ("It costs $5-$10, or ~8 pounds.", ["It costs $5-$10, or ~8 pounds."]),
        ("```\n$$\n!!! note\n```", ["CODE: $$ !!! note"]),
        ("import Tabs from './tabs';\n\n<Tabs>\nPumps *rust*.\n</Tabs>", ["Pumps rust."]),
        ("{{< note >}}Use `{% raw %}` here.{{< /note >}}\n{: .tip}", ["Use {% raw %} here."]),
        ("{% highlight sh %}\nmake all\n{% endhighlight %}", ["CODE: make all"]),
        ('<img src="a.png">\nSee [the log](a.md).', ["See the log."]),
        ("It holds 10<sup>6</sup> eels<sup>3</sup>.", ["It holds 10⁶ eels."]),
        ("Pumps <span hidden>never </span>rust.", ["Pumps rust."]),
        ("Run `make\nall`, then wait.", ["Run make all, then wait."]),
        ("Dock Road.  \nPort Averil.", ["Dock Road.", "Port Averil."]),
        (
            "## Contents\n\n- Works\n- Costs",
            ["HEADING: Contents", "BOILERPLATE: Works", "BOILERPLATE: Costs"],
        ),
        (
            "|a|b|\n|-|-|\n|1|The board agreed to buy seals.|",
            ["ASIDE: a | b", "ASIDE: 1", "The board agreed to buy seals."],
        ),
    ],
)
def test_no_marker_is_printed_and_the_following_text_is_read(markdown, expected):
    blocks = read_outline(f"It began.\n\n{markdown}\n\nIt ended.\n", "a.md")
    assert blocks == ["It began.", *expected, "It ended."]


def test_indented_prose_in_piped_notes_is_body():
    notes = "# Notes\n\n    The pump failed\n    on Monday.\n\n    prime(pump)\n\n\tIt was fixed.\n"
    blocks = read_body(notes)
    assert [(block.role.name, block.text, block.anchors[0].line) for block in blocks] == [
        ("TITLE", "Notes", 1),
        ("BODY", "The pump failed\non Monday.", 3),
        ("CODE", "prime(pump)", 6),
        ("BODY", "It was fixed.", 8),
    ]


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Call Ann about the seals", "BODY"),
        ("The log is at https://a.example/b/c/d, and/or on paper.", "BODY"),
        ("- order two seals\n    - call the harbour office", "BODY"),
        ("git commit --all -m fix", "CODE"),
        ("SELECT name FROM pumps", "CODE"),
        ("# Primes the pump.", "CODE"),
        ("pip install .", "CODE"),
    ],
)
def test_indented_text_is_code_unless_it_reads_as_prose(text, role):
    assert read_body(f"It began.\n\n    {text}\n", "a.md")[1].role.name == role


def test_headings_have_levels():
    blocks = read_body("# Log\n\nCare {#care}\n---\n\n#### Seals\n\nThey leak.", "a.md")
    assert [(block.text, block.heading_level) for block in blocks[:3]] == [
        ("Log", 1),
        ("Care", 2),
        ("Seals", 4),
    ]


def test_each_line_of_code_has_an_anchor():
    _, code = read_body("Run it.\n\n```\n\nprime()\n  run()\n```", "a.md")
    assert code.text == "prime()\n  run()"
    assert code.anchors == (Anchor(0, line=5), Anchor(8, line=6))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_sentence_has_the_line_of_its_first_word(tmp_path, line_end):
    rng = random.Random(0)
    words = ["pump", "*café*", "[the log](http://a.example/b)", "`run it`", "&amp;", "**seal**"]
    layouts = [("", ""), ("> ", "> "), ("- ", "  "), ("!!! note\n    ", "    "), ("<div>", "")]
    paragraphs = ["---\nauthor: Ann\n---"]
    for start in range(0, 120, 3):
        sentences = [
            f"Start{number} {' '.join(rng.choices(words, k=rng.randint(2, 9)))} ends."
            for number in range(start, start + 3)
        ]
        prefix, indent = rng.choice(layouts)
        lines = textwrap.wrap(" ".join(sentences), rng.randint(30, 70), break_long_words=False)
        paragraphs += [prefix + f"\n{indent}".join(lines), "$$\n\nx\n$$"]
    text = "\n\n".join(paragraphs)
    path = tmp_path / "a.md"
    path.write_bytes(text.replace("\n", line_end).encode())
    expected = [
        text.count("\n", 0, re.search(rf"Start{n}\b", text).start()) + 1 for n in range(120)
    ]
    table = textsum.sentences(textsum.read(path), locations=True)
    assert [row["line"] for row in table] == expected
