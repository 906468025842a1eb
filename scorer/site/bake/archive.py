"""Runs inside Pyodide: writes the modules that the page needs, compiled, into one uncompressed zip."""

import ast
import importlib
import importlib.util
import marshal
import pkgutil
import re
import sys
import sysconfig
import zipfile
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

# Imported only when needed, so no run at build time is sure to reach them.
_ON_DEMAND = (
    *(
        "encodings.ascii",
        "encodings.cp1252",
        "encodings.latin_1",
        "encodings.unicode_escape",
        "encodings.utf_8",
    ),
    *("encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    *(
        "encodings.cp437",
        "encodings.mac_roman",
        "linecache",
        "traceback",
        "_colorize",
        "tokenize",
        "_py_warnings",
    ),
)
_UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_SAME_LINE = b"\xef\x00"  # in a line table, for eight instructions of two bytes
_STANDARD = next(entry for entry in sys.path if entry.endswith(".zip"))
_PYODIDE = ("pyodide", "_pyodide")
_PATCHES = Path("/bake/patches")
_INSTALLED = Path(sysconfig.get_path("purelib"))


def write_archive(at_start: list[str]) -> None:
    with _keeping_patterns() as (patterns, code), _keeping_methods() as methods:
        importlib.reload(sys.modules["_colorize"])  # Pyodide's own start makes its dataclasses
        _run_the_scorer()
    ours = {
        path.relative_to(_INSTALLED).as_posix(): path.read_bytes()
        for path in (_INSTALLED / "scorer").rglob("*")
        if path.is_file()
    }
    patches = {path.name: path.read_bytes() for path in sorted(_PATCHES.glob("*.py"))}
    ours |= patches | {"sitecustomize.py": f"import {', '.join(map(_module_name, patches))}".encode()}
    # The numbers are small, so they compress better with the first bytes of all together, then the second.
    planes = [code.tobytes()[place :: code.itemsize] for place in range(code.itemsize)]
    files = {
        "patterns.marshal": marshal.dumps((patterns, planes), 2),
        "methods.marshal": marshal.dumps(methods, 2),
        **ours,
    }
    imported = {name for path, data in ours.items() for name in _imports(path, data)}
    pyodide = {name for name in at_start if name.partition(".")[0] in _PYODIDE}
    wanted = _with_dependencies({*imported, *pyodide, *_ON_DEMAND})
    files |= _standard_modules(wanted)
    files |= {f"decoder/{path}": data for path, data in _decoder(wanted).items()}
    with zipfile.ZipFile("/scratch/library.zip", "w") as archive:  # it compresses better as a whole
        for path, data in sorted(files.items()):
            is_source = path.endswith(".py")
            archive.writestr(
                zipfile.ZipInfo(path + "c" * is_source), _compiled(path, data) if is_source else data
            )


def _standard_modules(names: set[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(_STANDARD) as standard:
        return {path: standard.read(path) for path in standard.namelist() if _module_name(path) in names}


def _decoder(shipped: set[str]) -> dict[str, bytes]:
    """charset-normalizer without its command, and the standard modules that only it needs."""
    with zipfile.ZipFile("/scratch/decoder.zip") as wheel:
        paths = [path for path in wheel.namelist() if re.fullmatch(r"\w+/(?!__main__)\w+\.py", path)]
        files = {path: wheel.read(path) for path in paths}
    imported = {name for path, data in files.items() for name in _imports(path, data)}
    return files | _standard_modules(_with_dependencies(imported) - shipped)


@contextmanager
def _keeping_patterns() -> Iterator[tuple[dict[tuple[str, int], tuple[Any, ...]], "array[int]"]]:
    """Each pattern that is compiled, as the engine's arguments, and the code of them all in a row."""
    compiler: Any = importlib.import_module("re._compiler")
    plain, patterns, code = compiler.compile, {}, array("I")

    def compile_and_keep(pattern: Any, flags: int = 0) -> Any:
        compiled = plain(pattern, flags)
        if isinstance(pattern, str) and (pattern, flags) not in patterns:
            start = len(code)
            code.extend(compiler._code(compiler._parser.parse(pattern, flags), flags))
            patterns[pattern, int(flags)] = (
                int(compiled.flags),
                (start, len(code)),
                compiled.groups,
                dict(compiled.groupindex),
            )
        return compiled

    re.purge()
    compiler.compile = compile_and_keep
    yield patterns, code
    compiler.compile = plain


@contextmanager
def _keeping_methods() -> Iterator[dict[str, CodeType]]:
    """The source that each dataclass writes for its methods, compiled."""
    dataclasses: Any = importlib.import_module("dataclasses")
    methods: dict[str, CodeType] = {}

    def run_and_keep(source: str, *scopes: Any) -> None:
        methods[source] = compile(source, "<string>", "exec", dont_inherit=True)
        exec(methods[source], *scopes)

    dataclasses.exec = run_and_keep
    yield methods
    del dataclasses.exec


def _run_the_scorer() -> None:
    scorer = importlib.import_module("scorer")
    # The patterns of what is fetched apart would weigh on the main page.
    _, *others = importlib.import_module("scorer.core.registry").PACKAGES.values()
    apart = (*(f"{package}." for package in others), "scorer.lineup", "scorer.reading.files.decoding")
    for module in pkgutil.walk_packages(scorer.__path__, "scorer."):
        if not module.name.startswith(apart):
            importlib.import_module(module.name)
    for example in sorted(Path("/examples").iterdir()):
        scorer.score(example.read_text("utf-8"))


def _imports(path: str, source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)) if path.endswith(".py") else ():
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _with_dependencies(names: set[str]) -> set[str]:
    """What importing these really loads, which is far less than what their source mentions."""
    before = dict(sys.modules)
    for name, module in before.items():
        if _is_standard(module) or name.startswith("importlib."):  # some of those are frozen
            del sys.modules[name]
    exec((_PATCHES / "stand_ins.py").read_bytes(), {})
    for name in names:
        if name.partition(".")[0] in (*sys.stdlib_module_names, *_PYODIDE):
            importlib.import_module(name)
    loaded = {name for name, module in sys.modules.items() if _is_standard(module)}
    sys.modules.update(before)
    return loaded


def _is_standard(module: ModuleType) -> bool:
    """Of the standard library's zip, and so not built in or frozen."""
    spec = getattr(module, "__spec__", None)
    return str(spec and spec.origin).startswith(_STANDARD)


def _module_name(path: str) -> str:
    return (
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") if path.endswith(".py") else ""
    )


def _compiled(path: str, source: bytes) -> bytes:
    keeps_docstrings = path.startswith(("_pyodide/", "pyodide/"))  # it reads its own
    code = compile(source, path, "exec", dont_inherit=True, optimize=1 if keeps_docstrings else 2)
    return _UNCHECKED_PYC + marshal.dumps(code if path.startswith("scorer/") else _without_positions(code))


def _without_positions(code: CodeType) -> CodeType:
    """They would add 0.13 MB to the download. A traceback then gives the line on which a function starts."""
    constants = tuple(_without_positions(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=_SAME_LINE * (len(code.co_code) // 16 + 1))
