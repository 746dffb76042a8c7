"""Writes an equation in Office Math or MathML on one line, as in `(a+b)/2` or `x²`."""

from lxml.etree import _Element as Element

from textsum.readers.markup.formulas import format_exponent, format_subscript, parenthesize
from textsum.readers.office.elements import get_attributes, get_local_name

_TEXT_TAGS, _TOKEN_TAGS = ("t", "mtext", "ms"), ("mi", "mn", "mo")
_SKIPPED_TAGS = frozenset({"", "del", "annotation", "annotation-xml"})


def format_equation(element: Element) -> str:
    name = get_local_name(element)
    if name in _TEXT_TAGS + _TOKEN_TAGS:
        return str(element.text or "").strip("\n" if name in _TEXT_TAGS else None)
    operands = [format_equation(child) for child in element if _is_operand(child)]
    match name, operands:
        case "f" | "mfrac", [numerator, denominator]:
            return f"{parenthesize(numerator)}/{parenthesize(denominator)}"
        case "sSup" | "msup", [base, exponent]:
            return base + format_exponent(exponent)
        case "sSub" | "msub" | "limLow" | "munder", [base, subscript]:
            return base + format_subscript(subscript)
        case "sSubSup" | "msubsup" | "munderover", [base, subscript, exponent]:
            return base + format_subscript(subscript) + format_exponent(exponent)
        case ("rad", [degree, radicand]) | ("mroot", [radicand, degree]):
            return f"{format_exponent(degree)}√{parenthesize(radicand)}"
        case "msqrt", _:
            return "√" + parenthesize("".join(operands))
        case "nary", [lower_limit, upper_limit, operand]:
            limits = format_subscript(lower_limit) + format_exponent(upper_limit)
            return f"{_get_property(element, 'chr', '∫')}{limits} {operand}"
        case "d", _:
            content = _get_property(element, "sepChr", "|").join(operands)
            opening = _get_property(element, "begChr", "(")
            return opening + content + _get_property(element, "endChr", ")")
        case "func" | "eqArr" | "m" | "mr" | "mtable" | "mtr" | "oMathPara", _:
            return " ".join(operands)
    return "".join(operands)


def _is_operand(element: Element) -> bool:
    name = get_local_name(element)
    return name not in _SKIPPED_TAGS and not name.endswith("Pr")


def _get_property(element: Element, name: str, default: str) -> str:
    setting = element.find(f"{{*}}{get_local_name(element)}Pr/{{*}}{name}")
    return get_attributes(setting).get("val", default)
