"""One self-contained HTML page: the summary, then the whole text shaded by score."""
