"""The service worker's list of files, derived from the built site. docs/offline.md tells how it is used."""

import hashlib
import json
import re

from scorer.site import HASHED_FOLDER, NO_COLLECTOR, Files

WORKER = "offline-worker.js"
"""At the site's root, because a service worker's scope is its own folder."""

WORKER_SOURCE = "offline/worker.js"
"""In web/."""

SHELL = "shell"
"""The folder of web/js/ that every page uses. Each of the others is an instrument's."""

ON_DEMAND = {"examples", "embed", "preview"}
"""Folders, at any depth, that the home page never asks for. Their files are kept once something has."""

_FOR_COLLECTOR = {"community"}
_SCRIPT_FOLDER = re.compile(r"/js/(\w+)/")
_HOME = "index.html"
_STAMP = re.compile(rb'<template id="build-\w+"></template>')


def add_worker(files: Files, source: bytes) -> Files:
    """A copy with a service worker that knows each file's hash. Change no file after this."""
    pages = {name: _STAMP.sub(b"", data) for name, data in files.items() if name.endswith(".html")}
    digests = {
        name: hashlib.sha256(data).hexdigest()
        for name, data in sorted((files | pages).items())
        if name != WORKER
    }
    files = files | {name: _stamped(page, digests[name]) for name, page in pages.items()}
    on_demand = (
        ON_DEMAND | _other_instruments(files) | (_FOR_COLLECTOR if NO_COLLECTOR in files[_HOME] else set())
    )
    core = {name: digest for name, digest in digests.items() if _is_core(name, on_demand)}
    site = {
        "version": hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:12],
        "core": core,
        "onDemand": {name: digest for name, digest in digests.items() if name not in core},
    }
    return files | {WORKER: f"const SITE = {json.dumps(site)};\n".encode() + source}


def worker_source(files: Files) -> bytes:
    """What `add_worker` was given, so that a built site can be changed without a checkout."""
    return files[WORKER].partition(b"\n")[2]


def _stamped(page: bytes, digest: str) -> bytes:
    """Hosts rewrite pages, so a page says which it is. It says so last, which shows that it is whole."""
    body, end, rest = page.partition(b"</body>")
    return body + f'<template id="build-{digest}"></template>'.encode() + end + rest


def _other_instruments(files: Files) -> set[str]:
    """Those whose scripts the home page does not name. Their styles and Python have such folders too."""
    instruments = {folder for name in files for folder in _SCRIPT_FOLDER.findall(name)}
    return instruments - {SHELL, *_SCRIPT_FOLDER.findall(files[_HOME].decode())}


def _is_core(name: str, on_demand: set[str]) -> bool:
    if not name.startswith(HASHED_FOLDER):
        return name == _HOME
    hashed, *folders, file = name.removeprefix(HASHED_FOLDER).split("/")
    # A module that is imported later is shipped as NAME-HASH.js.
    return on_demand.isdisjoint([hashed.rpartition("-")[0], *folders, file.rpartition("-")[0]])
