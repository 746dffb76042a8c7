"""From the bytes of a file to a document: one small module for each format."""
