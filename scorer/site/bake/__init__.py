"""The one archive from which Python starts in the browser: its library and the scorer, ready to run.

A stock Pyodide spends most of its start compiling source. Here Pyodide does that once, under node.
"""

import hashlib
import io
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from scorer.core import registry
from scorer.site import read_tree
from scorer.site.browser_wheel import WHEEL_NAME, build_wheel
from scorer.site.cache import cached
from scorer.site.node import run_script
from scorer.site.runtime import DECODER_WHEEL, Runtime

TABLE = "lineup"  # the archive of the Compare page

_HERE = Path(__file__).parent


def bake_library(checkout: Path, runtime: Runtime) -> bytes:
    wheel = build_wheel(checkout)
    examples = read_tree(checkout / "web" / "examples")
    inputs = [runtime.folder.name.encode(), wheel, *examples.values(), *read_tree(_HERE).values()]
    key = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    return cached(checkout, key, lambda: _bake(checkout, runtime, wheel))


def split_library(library: bytes) -> tuple[bytes, dict[str, bytes]]:
    """What every page needs, and by name what is fetched apart: an instrument, the table or the decoder."""
    parts = {part: io.BytesIO() for part in ("", *list(registry.PACKAGES)[1:], TABLE, "decoder")}
    with zipfile.ZipFile(io.BytesIO(library)) as whole:
        for part, data in parts.items():
            with zipfile.ZipFile(data, "w") as archive:
                for name in (name for name in whole.namelist() if _part_of(name) == part):
                    archive.writestr(zipfile.ZipInfo(name.removeprefix("decoder/")), whole.read(name))
    return parts.pop("").getvalue(), {part: data.getvalue() for part, data in parts.items()}


def _part_of(name: str) -> str:
    """Every page has the default instrument, and the `kinds` of the others."""
    for instrument, package in list(registry.PACKAGES.items())[1:]:
        inside = name.removeprefix(f"{package.replace('.', '/')}/")
        if inside not in (name, "__init__.pyc", "kinds.pyc"):
            return instrument
    if name.startswith((f"scorer/{TABLE}/", "scorer/stored.")):
        return TABLE
    return "decoder" if name.startswith("decoder/") else ""


def _bake(checkout: Path, runtime: Runtime, wheel: bytes) -> bytes:
    print("Compiling the scorer for the browser...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / WHEEL_NAME).write_bytes(wheel)
        shutil.copy(runtime.folder / DECODER_WHEEL, scratch / "decoder.zip")
        (scratch / "lock.json").write_text(runtime.lock_json, "utf-8")
        folders = [runtime.folder, checkout / "web" / "examples", scratch]
        run_script("compile the scorer for the browser", _HERE / "run.mjs", folders)
        return (scratch / "library.zip").read_bytes()
