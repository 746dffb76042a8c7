"""Digests for a terminal: headings, each above a bulleted list or a line of keywords."""

from textsum.writers.digest import Digest, DigestItem
from textsum.writers.terminal.cells import create_cell
from textsum.writers.terminal.screen import TRUNCATION_HINT, Screen, join_lines
from textsum.writers.terminal.wrapping import measure_width

_MAX_TERMINAL_SECTIONS = 200
_INDENT = "  "


def draw_digest(digest: Digest, is_terminal: bool) -> str:
    """Draw `digest`. A terminal gets its first sections; a pipe or a file gets all."""
    screen = Screen(is_terminal, is_prose=True)
    sections = digest.sections[: _MAX_TERMINAL_SECTIONS if is_terminal else None]
    lines = [*screen.render_paragraph(digest.title, "bold"), ""]
    [bullet] = screen.render_paragraph("•", "dim")
    for source, heading, items in sections:
        if source:
            lines += (*screen.render_paragraph(source, "bold underline"), "")
        lines += screen.render_paragraph(heading, "bold cyan")
        if digest.is_inline:
            lines += _render_item(screen, DigestItem(", ".join(item.text for item in items)), " ")
        else:
            for item in items:
                lines += _render_item(screen, item, bullet)
        lines.append("")
    lines += screen.render_paragraph(digest.caption, "dim")
    if len(sections) < len(digest.sections):
        truncation = f"First {len(sections)} of {len(digest.sections):,}. {TRUNCATION_HINT}"
        lines += screen.render_paragraph(truncation, "dim")
    return join_lines(lines)


def _render_item(screen: Screen, item: DigestItem, marker: str) -> list[str]:
    """Render `item` with a hanging indent. Its location ends the last line, if it fits whole."""
    width = screen.width - len(_INDENT)
    text_lines = screen.render_cell(create_cell(item.text), width)
    notes = [create_cell(note) for note in (item.location, *item.details) if note]
    lines = [line for line, _ in text_lines]
    note_lines = [line for note in notes for line, _ in screen.render_cell(note, width, "dim")]
    if item.location and text_lines[-1][1] + len(_INDENT) + measure_width(notes[0].text) <= width:
        lines[-1] += _INDENT + note_lines.pop(0)
    return [f"{marker} {lines[0]}", *(_INDENT + line for line in (*lines[1:], *note_lines))]
