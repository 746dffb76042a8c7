"""PDFium's per-character functions without ctypes' argument checks, which double their cost.

Arguments must have the exact C types: a text page handle, an `int` index, and pointers.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from pypdfium2 import raw


def _bind_unchecked(function: Any) -> Callable[..., Any]:
    unchecked: Any = ctypes.cast(function, ctypes.CFUNCTYPE(function.restype))
    unchecked.argtypes = None
    return unchecked  # type: ignore[no-any-return]


get_char_box = _bind_unchecked(raw.FPDFText_GetCharBox)
get_char_index = _bind_unchecked(raw.FPDFText_GetCharIndexFromTextIndex)
get_font_info = _bind_unchecked(raw.FPDFText_GetFontInfo)
get_font_size = _bind_unchecked(raw.FPDFText_GetFontSize)
get_loose_char_box = _bind_unchecked(raw.FPDFText_GetLooseCharBox)
get_matrix = _bind_unchecked(raw.FPDFText_GetMatrix)
