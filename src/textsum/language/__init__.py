"""Language data and character-level rules that every later stage shares."""
