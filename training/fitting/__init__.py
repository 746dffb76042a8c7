"""The steps of `fit_weights.py`."""
