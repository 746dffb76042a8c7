"""Query focus: how well each sentence answers the query of its group."""
