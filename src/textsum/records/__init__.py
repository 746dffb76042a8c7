"""Streaming readers of records, one module for each format."""
