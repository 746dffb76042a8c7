"""The linear notation for mathematics that all readers of equations share."""

import re

_ATOM = re.compile(r"[\w.]*|\([^()]*\)")
_SUBSCRIPT_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPT_DIGITS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def parenthesize(operand: str) -> str:
    """Enclose `operand` in parentheses, unless it is one number, name or enclosed expression."""
    operand = operand.strip()
    return operand if _ATOM.fullmatch(operand) else f"({operand})"


def format_exponent(exponent: str) -> str:
    """Write `exponent` to follow its base. Unlike raised prose, it is never a citation number."""
    exponent = exponent.strip()
    if exponent in ("∘", "°"):
        return "°"
    if exponent.strip("0123456789+-−′*"):
        return f"^{parenthesize(exponent)}"
    return exponent.translate(_SUPERSCRIPT_DIGITS)


def format_subscript(subscript: str) -> str:
    subscript = subscript.strip()
    if subscript.strip("0123456789"):
        return f"_{parenthesize(subscript)}"
    return subscript.translate(_SUBSCRIPT_DIGITS)
