"""The page's head, and the escaping of users' text."""

from html import escape

from textsum.language.characters import strip_control_characters

SHADE_COUNT = 6

_HEAD_TEMPLATE = """<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; --tint: 255 176 0; }}
body {{ font: 1.1rem/1.65 Georgia, serif; max-width: 44rem; margin: 2.5rem auto; padding: 0 1rem;
  overflow-wrap: anywhere; }}
h1, h2, .digest h3, small, aside {{ font-family: system-ui, sans-serif; }}
h1 {{ font-size: 1.6rem; line-height: 1.25; margin: 2.5rem 0 0; }}
h2 {{ font-size: 1.1rem; margin: 2rem 0 0; border-bottom: 1px solid #8886; }}
.digest h3 {{ font-size: 1rem; margin: 1.5rem 0 0; }}
.digest {{ margin-bottom: 4rem; }}
small, aside {{ display: block; font-size: .85rem; opacity: .7; }}
aside {{ margin: .5rem 0; }}
ul {{ margin: .7rem 0; }}
li {{ margin: .7rem 0; }}
small.location {{ display: inline-block; }}
a {{ color: inherit; text-decoration: none; margin-inline-end: .3em; }}
a:hover {{ text-decoration: underline; }}
mark {{ color: inherit; background: rgb(var(--tint) / .5); font-weight: 600;
  border-bottom: 2px solid rgb(var(--tint)); scroll-margin: 30vh; }}
{shade_rules}
</style>
</head>
"""


def render_head(title: str) -> str:
    opacities = {shade: 0.3 * (shade / (SHADE_COUNT - 1)) ** 2 for shade in range(1, SHADE_COUNT)}
    shade_rules = "\n".join(
        f".s{shade} {{ background: rgb(var(--tint) / {opacity:.3f}); }}"
        for shade, opacity in opacities.items()
    )
    return _HEAD_TEMPLATE.format(title=escape_html(title), shade_rules=shade_rules)


def render_element(tag: str, text: str) -> str:
    """Return a block element that holds `text`, or nothing if `text` is empty."""
    return f'<{tag} dir="auto">{escape_html(text)}</{tag}>\n' if text else ""


def escape_html(text: str) -> str:
    return escape(strip_control_characters(text))
