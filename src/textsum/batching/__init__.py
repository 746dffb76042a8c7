"""Summaries and ROUGE scores for streams of texts and records."""
