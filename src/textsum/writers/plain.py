"""Plain text: lines for people and for cut, awk and grep. Nothing in it is quoted."""

from collections.abc import Iterable, Iterator, Sequence

from textsum.language.characters import strip_control_characters


def format_plain_text(text: str) -> str:
    return text.replace("\t", " ").replace("\n", " ").replace("\r", " ")


def format_plain_float(value: float) -> str:
    """Use six decimals, or scientific notation where they would hide a small `value`."""
    return f"{value:.5e}" if 0 < abs(value) < 1e-4 else f"{value + 0.0:.6f}"


def render_labeled_lines(
    groups: Iterable[tuple[Sequence[str], Iterable[str]]], *, is_terminal: bool = False
) -> Iterator[str]:
    """Yield the lines of each (labels, lines) pair, each after its tab-separated labels."""
    format_text = strip_control_characters if is_terminal else format_plain_text
    for labels, lines in groups:
        prefix = "".join(f"{format_text(label)}\t" for label in labels)
        yield "".join([f"{prefix}{format_text(line)}\n" for line in lines])
