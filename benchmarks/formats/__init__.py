"""Saves the same prose in every input format, with minimal markup."""

from formats import archives, binary, conversations, markup, records

WRITERS = {
    **markup.WRITERS,
    **conversations.WRITERS,
    **archives.WRITERS,
    **binary.WRITERS,
    **records.WRITERS,
}
"""By file name, a function from sections to the file's content."""
