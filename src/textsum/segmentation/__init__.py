"""From wrapped paragraphs to sentences, aligned to their source."""
