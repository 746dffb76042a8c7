"""Output formats, for tables and records alike."""
