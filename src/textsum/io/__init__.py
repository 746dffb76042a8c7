"""The one byte source and the one byte sink, for documents and records alike."""
