"""Imports point one way, and what runs in the browser needs only the standard library."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath

import pytest

from scorer.core import registry
from scorer.site.browser_wheel import HOST_ONLY, core_files

ROOT = Path(__file__).parents[1]
CORE = {name: data for name, data in core_files(ROOT).items() if name.endswith(".py")}
# In the standard library, but for the network, processes or threads, which the core must do without.
OUTWARD = {"asyncio", "ctypes", "ftplib", "http", "multiprocessing", "smtplib", "socket", "sqlite3", "ssl"}
OUTWARD |= {"subprocess", "threading", "urllib.request", "webbrowser"}
BARRED = OUTWARD | {f"scorer.{package}" for package in HOST_ONLY}


def imports(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def forbidden_imports(source, package):
    return [
        name
        for name in imports(source, package)
        if name.split(".")[0] not in {"scorer", *sys.stdlib_module_names}
        or any(f"{name}.".startswith(f"{barred}.") for barred in BARRED)
    ]


def test_the_core_imports_nothing_host_only():
    assert "scorer/__init__.py" in CORE
    found = {name: forbidden_imports(CORE[name], ".".join(PurePosixPath(name).parent.parts)) for name in CORE}
    # That module is imported only when a file is opened, and the page fetches its library then.
    assert {name: names for name, names in found.items() if names} == {
        "scorer/reading/files/decoding.py": ["charset_normalizer.from_bytes"]
    }


@pytest.mark.parametrize(
    "source",
    [
        "import flask",
        "from scorer import cli",
        "from ..site.server import serve",
        "def later():\n    import rich.text",
        "from urllib import request",
    ],
)
def test_the_check_sees_each_way_of_importing(source):
    assert forbidden_imports(source, "scorer.reading")


SHARED = {"core", "reading", "version"}
STORED = SHARED | {"history", "runs", "stored"}
HOST = STORED | {"lineup", "chat", "cli", "collector", "site"}
# What each part may import, beside itself. docs/architecture.md draws this.
MAY_IMPORT = {
    "version": set(),
    "core": {"version"},
    "reading": SHARED,
    "history": SHARED,
    "runs": SHARED,
    "stored": STORED,
    "lineup": STORED,
    "lineup.host": STORED | {"lineup"},
    "bridge": STORED,
    "integrations": SHARED | {"", *registry.PACKAGES},
    "chat": SHARED,
    "cli": HOST,
    "collector": HOST,
    "site": HOST
    | {"", "lineup.host"},  # the package itself, for the public prompt() that the first page shows
    **dict.fromkeys(registry.PACKAGES, SHARED),
    **{f"{one}.host": HOST | {one} for one in registry.PACKAGES},
}


def part_of(module):
    first, second, *_ = *module.split(".")[1:], "", ""
    return f"{first}.host" if second == "host" else first


def against_the_direction(source, module):
    own = part_of(module)
    used = {
        part_of(name) for name in imports(source, module.rpartition(".")[0]) if name.split(".")[0] == "scorer"
    }
    return used - MAY_IMPORT[own] - {own}


def modules():
    """By name, without the package's own front page, which gives out TDB's public names."""
    for path in set((ROOT / "scorer").rglob("*.py")) - {ROOT / "scorer" / "__init__.py"}:
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts), path.read_text("utf-8")


def test_imports_point_one_way():
    found = {module: against_the_direction(source, module) for module, source in modules()}
    assert len(found) > 100
    assert {module: parts for module, parts in found.items() if parts} == {}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("scorer.core.stats", "from scorer.reading import reply"),
        ("scorer.reading.reply", "from ..tdb.definition import definition"),
        ("scorer.cli.score", "def later():\n    import scorer.agency.run"),
        ("scorer.bridge.history", "from scorer import Result"),
        ("scorer.agency.result", "from scorer.tdb.result import Result"),
        ("scorer.tdb.result", "from scorer.tdb.host import scores"),
    ],
)
def test_an_import_against_the_direction_is_seen(module, source):
    assert against_the_direction(source, module)


def test_shared_code_names_no_instrument():
    """The registry must, and so must the migrations of the collector's old tables."""
    named = [
        module
        for module, source in modules()
        if part_of(module).partition(".")[0] not in registry.PACKAGES and ".migrations." not in module
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and node.value in registry.PACKAGES
    ]
    assert set(named) == {"scorer.core.registry", "scorer.cli.__init__"}  # the command is called "tdb" too
