"""The toolkit's functions: counts, comparisons, PPMI, search and keywords."""
