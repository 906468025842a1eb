"""The wheel that micropip installs into Pyodide: the pure core, with no dependencies."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path

from scorer.site import Files, read_tree
from scorer.version import __version__

# The last is a folder of each instrument.
HOST_ONLY = ("chat", "cli", "collector", "integrations", "site", "host")
WHEEL_NAME = f"tdb_scorer-{__version__}-py3-none-any.whl"

_DIST_INFO = f"tdb_scorer-{__version__}.dist-info"
_METADATA = f"Metadata-Version: 2.1\nName: tdb-scorer\nVersion: {__version__}\n"
_WHEEL = "Wheel-Version: 1.0\nGenerator: tdb-scorer\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def core_files(checkout: Path) -> Files:
    """The code and data that run in the browser."""
    package = read_tree(checkout / "scorer") | {"probes.json": (checkout / "probes.json").read_bytes()}
    return {
        f"scorer/{name}": data for name, data in package.items() if set(name.split("/")).isdisjoint(HOST_ONLY)
    }


def build_wheel(checkout: Path) -> bytes:
    """The same sources give the same bytes, so a rebuild does not empty visitors' caches."""
    files = core_files(checkout)
    files[f"{_DIST_INFO}/METADATA"] = _METADATA.encode()
    files[f"{_DIST_INFO}/WHEEL"] = _WHEEL.encode()
    files[f"{_DIST_INFO}/RECORD"] = _record(files).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, not now
            entry.create_system = 3  # Unix, wherever it is built
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _record(files: Files) -> str:
    rows = []
    for name, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        rows.append(f"{name},sha256={digest},{len(data)}\n")
    return "".join(rows) + f"{_DIST_INFO}/RECORD,,\n"
