"""Imports point one way and stand at module level, and every imported library is declared."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/textsum"
BASE_LAYER = {
    "errors",
    "document",
    "options",
    "optional_dependencies",
    "arrays",
    "table",
    "utf8_text",
}
LAYERS = [
    BASE_LAYER,
    {"language"},
    {"io", "segmentation", "parallel"},
    {"records", "tokenization"},
    {"readers"},
    {"corpus"},
    {"pipeline"},
    {"retrieval"},
    {"summarization", "analyses"},
    {"batching"},
    {"writers"},
    {"cli"},
    {"__init__", "__main__"},
]
LEVELS = {component: level for level, layer in enumerate(LAYERS) for component in layer}


class Import(NamedTuple):
    location: str
    component: str
    """The top-level module or subpackage of textsum that has the statement."""
    name_parts: list[str]
    is_module_level: bool
    is_lazy: bool


def iter_imports():
    for path in sorted(PACKAGE.rglob("*.py")):
        relative_path, module = path.relative_to(PACKAGE), ast.parse(path.read_bytes())
        component = relative_path.parts[0].removesuffix(".py")
        for node in ast.walk(module):
            if isinstance(node, ast.Import | ast.ImportFrom):
                location = f"{relative_path}:{node.lineno}"
                assert not getattr(node, "level", 0), f"{location}: relative import"
                prefix = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
                for alias in node.names:
                    name_parts = prefix + alias.name.split(".")
                    yield Import(location, component, name_parts, node in module.body, node.is_lazy)


IMPORTS = list(iter_imports())


def is_allowed(entry):
    target = entry.name_parts[1] if len(entry.name_parts) > 1 else None
    if target not in LEVELS:  # the public API, which spans the library
        return LEVELS[entry.component] >= LEVELS["cli"]
    is_same_layer = target == entry.component or {target, entry.component} <= BASE_LAYER
    return is_same_layer or LEVELS[target] < LEVELS[entry.component]


def find_distributions(imports):
    modules = {entry.name_parts[0] for entry in imports} - sys.stdlib_module_names - {"textsum"}
    distributions = packages_distributions()
    return {distributions[module][0].lower().replace("_", "-") for module in modules}


def parse_names(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def test_every_component_has_a_layer():
    assert {entry.component for entry in IMPORTS} <= LEVELS.keys()


def test_imports_point_to_lower_layers():
    internal = [entry for entry in IMPORTS if entry.name_parts[0] == "textsum"]
    assert internal and [entry.location for entry in internal if not is_allowed(entry)] == []


def test_imports_are_at_module_level():
    assert [entry.location for entry in IMPORTS if not entry.is_module_level] == [], "use `lazy`"


def test_no_module_has_a_type_checking_block():
    paths = [path for path in PACKAGE.rglob("*.py") if b"TYPE_CHECKING" in path.read_bytes()]
    assert paths == [], "use `lazy import`"


def test_only_the_cli_and_writers_import_click_and_rich():
    importers = {entry.component for entry in IMPORTS if entry.name_parts[0] in ("click", "rich")}
    assert importers == {"cli", "writers"}


def test_imported_libraries_equal_the_declared_ones():
    """A library of an extra may only be imported lazily, as for an annotation."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    required = parse_names(project["dependencies"])
    extras = project["optional-dependencies"]
    optional = {
        name for extra in extras.keys() - {"dev", "bench"} for name in parse_names(extras[extra])
    }
    assert find_distributions(IMPORTS) - optional == required - optional
    assert find_distributions(entry for entry in IMPORTS if not entry.is_lazy) <= required
