"""Formats the values of fields as JSON or as text, with every digit kept."""

import json
import math
from collections.abc import Mapping
from decimal import Decimal
lazy from base64 import b64encode

_encode_scalar = json.JSONEncoder(ensure_ascii=False).encode


def format_json(value: object) -> str:
    match value:
        case float() if not math.isfinite(value):
            return "null"
        case str() | int() | float() | None:
            return _encode_scalar(value)
        case Decimal():
            return str(value)
        case Mapping():
            pairs = (f"{_encode_scalar(key)}: {format_json(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(format_json, value)) + "]"
    return _encode_scalar(format_value(value))


def format_value(value: object) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bytes():
            return b64encode(value).decode()
        case bool() | Mapping() | list() | tuple():
            return format_json(value)
    return str(value)


def encode_text(text: str) -> bytes:
    """Encode as UTF-8. A lone surrogate, which JSON can hold, becomes its escape again."""
    return text.encode(errors="backslashreplace")
