"""The static site: building it, writing it out and serving it. Host only.

The wheel's build hook imports this package with only Jinja2 at hand, so Flask stays in `server`.
"""

from pathlib import Path

Files = dict[str, bytes]
"""A tree of files in memory, by relative path with forward slashes."""

HASHED_FOLDER = "static/"
"""Each path under it holds a hash of the content, so it can be cached for ever."""

NO_COLLECTOR = b' data-collector=""'
"""In a page that could name a collector, and names none."""


class SiteError(Exception):
    """The site cannot be built, written or served. The message names the cause and the cure."""


class DownloadError(SiteError):
    """A package registry did not deliver what the site ships."""


def read_tree(folder: Path) -> Files:
    """Every file under `folder`, less what editors, file managers and Python leave behind."""
    files = {}
    for path in folder.rglob("*"):
        relative = path.relative_to(folder)
        litter = any(part.startswith(".") or part == "__pycache__" for part in relative.parts)
        if path.is_file() and not litter:
            files[relative.as_posix()] = path.read_bytes()
    return dict(sorted(files.items()))
