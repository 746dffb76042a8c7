"""The RTF control words that affect the text."""

from collections.abc import Callable

from textsum.readers.markup.formulas import format_exponent, format_subscript, parenthesize
from textsum.readers.structure import LINE_BREAK

CHARACTERS = {"tab": "\t", "line": LINE_BREAK, "~": "\xa0", "_": "-", "bullet": "•"}
CHARACTERS |= {"emdash": "—", "endash": "–", "emspace": " ", "enspace": " ", "qmspace": " "}
CHARACTERS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
CHARACTERS |= {"zwj": "\u200d", "zwnj": "\u200c", "pmartabqr": "\t", "pmartabqc": "\t"}
SKIPPED_DESTINATIONS = frozenset(
    {part + page for part in ("header", "footer") for page in ("", "l", "r", "f")}
    | {"colortbl", "info", "pict", "footnote", "annotation", "fldinst", "listtext", "pntext"}
    | {"sp", "shprslt", "nonshppict", "nonesttables", "xe", "tc", "mmathPict", "listtable"}
)
READ_OPTIONAL_DESTINATIONS = frozenset({"shpinst", "moMath", "moMathPara"})
MATH_OPERANDS: dict[str, Callable[[str], str]] = {
    "mnum": parenthesize,
    "mden": lambda text: f"/{parenthesize(text)}",
    "msup": format_exponent,
    "msub": format_subscript,
    "mrad": lambda text: f"√{parenthesize(text)}",
    "md": lambda text: f"({text})",
}
HIDING_FLAGS = ("v", "deleted", "strike", "striked")
CHARACTER_PROPERTIES = frozenset({*HIDING_FLAGS, "b", "super", "up", "f"})
PARAGRAPH_PROPERTIES = frozenset({"s", "sbasedon", "outlinelevel", "intbl", "dropcapli"})
