"""Plain text. It is read unchanged, and laid out once the option `unit` is known."""

from textsum.readers.reader import Reader

READERS = (Reader("text", (".txt", ".text"), lambda raw: raw.lazy_text, is_markup=True),)
