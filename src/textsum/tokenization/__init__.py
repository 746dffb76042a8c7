"""From sentences to token ids."""
