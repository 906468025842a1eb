"""The wheel that the build installs into Pyodide, and the site serves: the core, with no dependencies."""

import base64
import hashlib
from pathlib import Path

from scorer.site import Files, read_tree
from scorer.site.zipping import zipped
from scorer.version import __version__

# The last is a folder of each instrument.
HOST_ONLY = ("chat", "cli", "collector", "integrations", "site", "host")
LEGAL = ("LICENSE", "THIRD-PARTY-NOTICES")
WHEEL_NAME = f"tdb_scorer-{__version__}-py3-none-any.whl"

_DIST_INFO = f"tdb_scorer-{__version__}.dist-info"
_METADATA = f"Metadata-Version: 2.1\nName: tdb-scorer\nVersion: {__version__}\nRequires-Python: >=3.11\n"
_WHEEL = "Wheel-Version: 1.0\nGenerator: tdb-scorer\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def core_files(checkout: Path) -> Files:
    """The code and data that run in the browser."""
    package = read_tree(checkout / "scorer") | {"probes.json": (checkout / "probes.json").read_bytes()}
    return {
        f"scorer/{name}": data for name, data in package.items() if set(name.split("/")).isdisjoint(HOST_ONLY)
    }


def build_wheel(checkout: Path) -> bytes:
    files = core_files(checkout)
    files[f"{_DIST_INFO}/METADATA"] = _METADATA.encode()
    files |= {f"{_DIST_INFO}/{name}": (checkout / name).read_bytes() for name in LEGAL}
    files[f"{_DIST_INFO}/WHEEL"] = _WHEEL.encode()
    files[f"{_DIST_INFO}/RECORD"] = _record(files).encode()
    return zipped(files)


def _record(files: Files) -> str:
    rows = []
    for name, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        rows.append(f"{name},sha256={digest},{len(data)}\n")
    return "".join(rows) + f"{_DIST_INFO}/RECORD,,\n"
