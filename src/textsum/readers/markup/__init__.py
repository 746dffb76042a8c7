"""reStructuredText and LaTeX."""

import re

from textsum.readers.reader import Reader
lazy from textsum.readers.markup import latex, rst

# At the start of a line. A literal prefix is found faster than `^`.
_RST_EXPLICIT_MARKUP = r"\.\. (?<![^\n]...)(?:[a-z][\w:-]*::|_[\w .-]+:)(?:\s|$)"
_LATEX_START = (
    r"(?:\s|%.*+)*+\\(?:document(?:class|style)|RequirePackage|PassOptionsToPackage|pdfoutput"
    r"|(?:chapter|section|subsection)\*?\s*[\[{]|begin\{(?:document|abstract)\})"
)

READERS = (
    Reader(
        "rst",
        (".rst", ".rest"),
        lambda raw: rst.read_rst(raw.text, raw.notices),
        # Sphinx publishes its sources under this double suffix.
        has_signature=lambda raw: raw.source.lower().endswith(".rst.txt"),
        matches_text=lambda head: ".. " in head and bool(re.search(_RST_EXPLICIT_MARKUP, head)),
    ),
    Reader(
        "latex",
        (".tex", ".latex", ".ltx"),
        lambda raw: latex.read_latex(raw.text, raw.notices),
        matches_text=lambda head: "\\" in head and bool(re.match(_LATEX_START, head)),
    ),
)
