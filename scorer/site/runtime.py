"""Pyodide, esbuild and two wheels: fetched once, checked against pinned hashes, and cached."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scorer.site import DownloadError, Files, SiteError
from scorer.site.node import NODE_PACKAGE, node_command

MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
# What turns a file's bytes into text. The host has the same release, from constraints.txt.
DECODER_VERSION = "3.5.3"
DECODER_SHA256 = "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"
DECODER_WHEEL = f"charset_normalizer-{DECODER_VERSION}-py3-none-any.whl"

STOCK_LIBRARY = "python_stdlib.zip"
_LOCK = "pyodide-lock.json"
WASM = "pyodide.asm.wasm"
_SHIPPED = ("pyodide.mjs", "pyodide.asm.mjs", WASM)
_PYODIDE_FILES = (*_SHIPPED, STOCK_LIBRARY, _LOCK)


@dataclass(frozen=True)
class Runtime:
    folder: Path
    """A stock Pyodide with micropip, and esbuild. Only the build runs them."""

    @property
    def shipped_files(self) -> Files:
        return {name: (self.folder / name).read_bytes() for name in _SHIPPED}

    @property
    def bare_lock(self) -> dict[str, Any]:
        """For `loadPyodide`'s `lockFileContents` in the page, which loads no package."""
        return {"info": self._stock_lock()["info"], "packages": {}}

    @property
    def lock_json(self) -> str:
        """With micropip. Pyodide's lock describes its own build of that, whose hash differs from PyPI's."""
        ours = {"file_name": MICROPIP_WHEEL, "version": MICROPIP_VERSION, "sha256": MICROPIP_SHA256}
        micropip = self._stock_lock()["packages"]["micropip"] | ours
        return json.dumps(self.bare_lock | {"packages": {"micropip": micropip}})

    def _stock_lock(self) -> Any:
        return json.loads((self.folder / _LOCK).read_bytes())


def load_runtime(checkout: Path) -> Runtime:
    if not node_command("node"):
        raise SiteError(f"Building the site needs Node.js. Install it, or: pip install {NODE_PACKAGE}")
    cache = checkout / ".cache" / f"runtime-{_pins_digest(checkout)}"
    if not cache.is_dir():
        _fill(cache, checkout)
    if missing := [
        name for name in (*_PYODIDE_FILES, MICROPIP_WHEEL, DECODER_WHEEL) if not (cache / name).is_file()
    ]:
        raise SiteError(f"{cache} lacks {', '.join(missing)}. Delete that folder and try again.")
    return Runtime(cache)


def _pins_digest(checkout: Path) -> str:
    locked = json.loads((checkout / "package-lock.json").read_bytes())["packages"]
    from_npm = [locked[f"node_modules/{name}"]["integrity"] for name in ("pyodide", "esbuild")]
    pins = [*from_npm, MICROPIP_SHA256, DECODER_SHA256, *_PYODIDE_FILES]
    return hashlib.sha256(" ".join(pins).encode()).hexdigest()[:12]


def _fill(cache: Path, checkout: Path) -> None:
    """The cache appears whole or not at all, so an interrupted or parallel build cannot spoil it."""
    print("Fetching Pyodide and its wheels (once)...", file=sys.stderr)
    cache.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache.parent) as name:
        scratch = Path(name)
        staged = scratch / "staged"
        staged.mkdir()
        _fetch_from_npm(checkout, scratch, staged)
        _fetch_wheels(scratch, staged)
        try:
            staged.rename(cache)
        except OSError:
            if not cache.is_dir():  # otherwise a parallel build got there first
                raise


def _fetch_from_npm(checkout: Path, scratch: Path, staged: Path) -> None:
    npm = node_command("npm")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(checkout / name, scratch)
    _download("Pyodide", [*npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], scratch)
    for name in _PYODIDE_FILES:
        shutil.copy(scratch / "node_modules" / "pyodide" / name, staged)
    for name in ("esbuild", "@esbuild"):
        shutil.copytree(scratch / "node_modules" / name, staged / "node_modules" / name)


def _fetch_wheels(scratch: Path, staged: Path) -> None:
    python = json.loads((staged / _LOCK).read_bytes())["info"]["python"]
    requirements = (
        f"micropip=={MICROPIP_VERSION} --hash=sha256:{MICROPIP_SHA256}\n"
        f"charset-normalizer=={DECODER_VERSION} --hash=sha256:{DECODER_SHA256}\n"
    )
    (scratch / "wheels.txt").write_text(requirements, "utf-8")
    options = ["--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={python}"]
    command = [sys.executable, "-m", "pip", "download", *options, f"--dest={staged}", "-r", "wheels.txt"]
    _download("micropip and charset-normalizer", command, scratch)


def _download(what: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise DownloadError(
            f"Could not fetch {what}. Check the network and try again.\n{done.stderr.strip()}"
        )
