"""The character formats of a DOCX file, and the runs that they leave visible."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from textsum.readers.office.elements import find_child, get_attributes, get_local_name
from textsum.readers.office.equations import format_equation
from textsum.readers.office.runs import Run, decode_symbols, is_raised_number
from textsum.readers.office.styles import StyleDefinition, StyleSheet
from textsum.readers.structure import LINE_BREAK

type Properties = dict[str, str]

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}
_SKIPPED_TAGS = frozenset({"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt", "Fallback"})
_HIDING_FLAGS = ("vanish", "strike", "dstrike")
_PROPERTY_ATTRIBUTES = {"rFonts": "ascii", "framePr": "dropCap"} | dict.fromkeys(
    (
        *_HIDING_FLAGS,
        "pStyle",
        "rStyle",
        "outlineLvl",
        "b",
        "vertAlign",
        "position",
        "showingPlcHdr",
    ),
    "val",
)
_FALSE_VALUES = (None, "0", "false", "off")


def parse_style_sheet(root: Element | None) -> StyleSheet[str, str]:
    return StyleSheet(
        {
            get_attributes(style).get("styleId", ""): StyleDefinition(
                get_attributes(style.find("{*}name")).get("val", ""),
                get_attributes(style.find("{*}basedOn")).get("val"),
                parse_properties(style.find("{*}pPr")) | parse_properties(style.find("{*}rPr")),
            )
            for style in (() if root is None else root.iterfind("{*}style"))
        }
    )


def parse_properties(container: Element | None) -> Properties:
    """Return the settings in a `pPr`, `rPr` or `sdtPr` element that affect the text."""
    return {
        name: get_attributes(element).get(_PROPERTY_ATTRIBUTES[name], "")
        for element in (() if container is None else container)
        if (name := get_local_name(element)) in _PROPERTY_ATTRIBUTES
    }


def iterate_visible_children(parent: Element) -> Iterator[Element]:
    """Yield the children of `parent` but deletions, duplicates and unfilled content controls."""
    for element in parent:
        name = get_local_name(element)
        if name not in _SKIPPED_TAGS and not (name == "sdt" and _shows_placeholder(element)):
            yield element


def extract_runs(
    parent: Element, properties: Properties, styles: StyleSheet[str, str], text_boxes: list[Element]
) -> Iterator[Run]:
    """Yield the visible runs under `parent`, and append its text boxes to `text_boxes`."""
    for element in iterate_visible_children(parent):
        match name := get_local_name(element):
            case "t":
                yield _build_run(element.text or "", properties)
            case "r":
                direct = parse_properties(find_child(element, "rPr"))
                merged = properties | styles[direct.get("rStyle", "")].properties | direct
                if not any(_is_set(merged, flag) for flag in merged.keys() & _HIDING_FLAGS):
                    yield from extract_runs(element, merged, styles, text_boxes)
            case "sym":
                yield _build_symbol_run(get_attributes(element), properties)
            case "oMath" | "oMathPara":
                yield Run(format_equation(element))
            case "txbxContent":
                text_boxes.append(element)
            case _ if name in _CHARACTERS:
                yield Run(_CHARACTERS[name])
            case _:
                yield from extract_runs(element, properties, styles, text_boxes)


def _build_run(text: str, properties: Properties) -> Run:
    offset = properties.get("position", "")
    is_raised = len(offset) < 5 and offset.isdecimal() and is_raised_number(text, int(offset))
    return Run(
        decode_symbols(text, properties.get("rFonts", "")),
        is_raised or properties.get("vertAlign") == "superscript",
        _is_set(properties, "b"),
    )


def _build_symbol_run(attributes: dict[str, str], properties: Properties) -> Run:
    code = attributes.get("char", "")
    is_valid = re.fullmatch(r"(?i)(?!d[89a-f]..)[0-9a-f]{2,4}", code)  # no lone surrogate
    character = chr(int(code, 16)) if is_valid else ""
    return _build_run(character, properties | {"rFonts": attributes.get("font", "")})


def _is_set(properties: Properties, name: str) -> bool:
    return properties.get(name) not in _FALSE_VALUES


def _shows_placeholder(control: Element) -> bool:
    return _is_set(parse_properties(control.find("{*}sdtPr")), "showingPlcHdr")
