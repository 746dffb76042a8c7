"""Output for people, styled with Rich."""
