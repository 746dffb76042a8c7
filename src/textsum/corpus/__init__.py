"""The sentence table, its tokens and its grouping: the input of every analysis."""
