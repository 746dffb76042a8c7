"""Term weighting, ranking, similarity and co-occurrence on sparse counts."""
