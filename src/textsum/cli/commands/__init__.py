"""Thin commands. Their library imports are lazy, so that help loads no NumPy."""
