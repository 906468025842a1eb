"""Writing the site into a folder that may also hold someone else's files, or into one zip.

A manifest in the folder records the hash of each file written. Only a file that still has its
recorded hash is ever replaced or removed.
"""

import hashlib
import json
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from scorer.core.kinds import Kind
from scorer.core.loading import load
from scorer.site import HASHED_FOLDER, Files, SiteError
from scorer.site.zipping import zipped

MANIFEST = ".tdb-site.json"
_KIND = Kind("a manifest")


@dataclass(frozen=True)
class _Manifest:
    files: dict[str, str]  # the hash of each, by its path


def write_site(files: Files, folder: Path, settings: Files | None = None) -> list[str]:
    """Raises `SiteError`, before changing anything, if a file that it did not write is in the way.

    `settings` give way to the owner's own files of those names, which it returns.
    """
    with _naming_faults(folder):
        return _write(files, settings or {}, folder)


def write_zip(files: Files, path: Path) -> int:
    """Gives its size. With the manifest in it, the folder that it unpacks to can be updated too."""
    with _naming_faults(path):
        if os.path.lexists(path) and not _is_our_zip(path):
            raise SiteError(
                f"Nothing was written. tdb did not write {path}. Move it, or choose another name."
            )
        data = zipped(files | {MANIFEST: _manifest(files)})
        _replace(path, data)
    return len(data)


@contextmanager
def _naming_faults(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SiteError(f"Cannot write the site to {target}: {error.strerror}.") from error


def _is_our_zip(path: Path) -> bool:
    """It holds a manifest, and just the files that this lists."""
    with suppress(zipfile.BadZipFile, KeyError, ValueError), zipfile.ZipFile(path) as archive:
        held = {name: _digest(archive.read(name)) for name in archive.namelist() if name != MANIFEST}
        return not path.is_symlink() and held == _opened(archive.read(MANIFEST))
    return False


def _write(files: Files, settings: Files, folder: Path) -> list[str]:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"Cannot write the site to {folder}: it is a file, not a folder.")
    recorded = _read_manifest(folder)
    files = files | settings
    found = {name: _on_disk(folder, name) for name in recorded.keys() | files}
    ours = {name for name, digest in recorded.items() if _is_unedited(found[name], digest)}
    owners = [
        name
        for name in settings
        if name not in ours and found[name] != files[name] and _obstacle(folder, name)
    ]
    files = {name: data for name, data in files.items() if name not in owners}
    outdated = [name for name in files if found[name] != files[name]]
    if blocked := {path for name in outdated if name not in ours and (path := _obstacle(folder, name))}:
        names = ", ".join(sorted(path.relative_to(folder).as_posix() for path in blocked))
        raise SiteError(
            f"Nothing was written. In {folder}, tdb would have to replace what it did not write, "
            f"or what was edited since: {names}. Move that away, or choose another folder."
        )

    # Assets go first, so that a live host never serves a page whose files are not there yet.
    for name in sorted(outdated, key=lambda name: not name.startswith(HASHED_FOLDER)):
        _replace(folder / name, files[name])
    for name in ours - files.keys():
        _remove(folder, name)
    _replace(folder / MANIFEST, _manifest(files))
    return owners


def _is_unedited(data: bytes | None, digest: str) -> bool:
    """With core.autocrlf, git checks text out with other line endings than it was written with."""
    return data is not None and digest in (_digest(data), _digest(data.replace(b"\r\n", b"\n")))


def _manifest(files: Files) -> bytes:
    digests = {name: _digest(data) for name, data in files.items()}
    return json.dumps({"version": _KIND.head["schema"], "files": digests}, indent=1).encode() + b"\n"


def _opened(manifest: bytes) -> dict[str, str]:
    """Raises ValueError."""
    return load(_Manifest, _KIND.opened(json.loads(manifest), "version"), "It").files


def _read_manifest(folder: Path) -> dict[str, str]:
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    with suppress(ValueError):
        files = _opened(path.read_bytes())
        if all(map(_stays_inside, files)):
            return files
    raise SiteError(f"Nothing was written. {path} is damaged or from a newer tdb. Choose an empty folder.")


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # knows both kinds of separator, and drives
    return not path.anchor and ".." not in path.parts and "\0" not in name


def _steps(folder: Path, name: str) -> list[Path]:
    """The folders on the way from `folder` to the file, outermost first, and then the file."""
    parts = name.split("/")
    return [folder.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1)]


def _obstacle(folder: Path, name: str) -> Path | None:
    *parents, file = _steps(folder, name)
    for parent in parents:
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            return parent
    return file if os.path.lexists(file) else None


def _on_disk(folder: Path, name: str) -> bytes | None:
    """None unless it is a plain file: what a link leads to is never ours."""
    steps = _steps(folder, name)
    if any(step.is_symlink() for step in steps) or not steps[-1].is_file():
        return None
    return steps[-1].read_bytes()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".tdb-{os.urandom(8).hex()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    *parents, file = _steps(folder, name)
    file.unlink()
    for parent in reversed(parents):
        if any(parent.iterdir()):
            break
        parent.rmdir()
