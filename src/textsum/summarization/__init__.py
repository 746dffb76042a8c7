"""From sentences to summaries: score them by a method, then select the best."""
