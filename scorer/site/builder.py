"""A checkout's web/ folder, core and runtime, put together as the files of the site."""

import hashlib
import re
from pathlib import Path
from typing import Any

import jinja2

import scorer
from scorer.collector.names import known_models
from scorer.core import registry
from scorer.core.json_lines import MAX_BYTES
from scorer.lineup.host.catalogue import catalogue as lineup_catalogue
from scorer.site import HASHED_FOLDER, Files, SiteError, read_tree
from scorer.site.bake import LIBRARY, TABLE, bake_library, split_library
from scorer.site.compression import with_compressed_copies
from scorer.site.offline import WORKER_SOURCE, add_worker
from scorer.site.policy import CSP
from scorer.site.runtime import load_runtime

_LEGAL = ("LICENSE", "THIRD-PARTY-NOTICES")
_EMBED_SCRIPT = "embed.js"  # other sites name it, so its address never changes
_JSDOC = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)  # one that starts its line


def build_site(checkout: Path) -> Files:
    """Every URL in the result is relative, so it works under any sub-path."""
    web = read_tree(checkout / "web")
    if "index.html" not in web:
        raise SiteError(f"Cannot build the site: {checkout / 'web' / 'index.html'} is missing.")
    unhashed = {name: web.pop(name) for name in [_EMBED_SCRIPT] if name in web}
    worker = web.pop(WORKER_SOURCE, None)
    pages = [name for name in web if name.endswith(".html") and "/" not in name]
    assets = {
        name: _as_shipped(name, data)
        for name, data in web.items()
        if name not in pages and not _is_build_input(name)
    }
    runtime = load_runtime(checkout)

    assets_url, asset_files = _under_hashed_folder("web", assets)
    pyodide_url, pyodide_files = _under_hashed_folder("pyodide", runtime.shipped_files)
    library, extras = split_library(bake_library(checkout, runtime))
    library_url, library_files = _under_hashed_folder("scorer", {LIBRARY: library})
    sizes = {url: len(data) for url, data in (pyodide_files | library_files).items()}
    urls = {}
    for name, archive in extras.items():
        _, files = _under_hashed_folder(name, {f"{name}-library.zip": archive})
        library_files |= files
        [urls[name]] = files
    for_worker = {
        "pyodide": pyodide_url,
        "lock": runtime.bare_lock,
        "library": library_url + LIBRARY,
        "decoder": urls["decoder"],
        "max_file_bytes": MAX_BYTES,
        "files": sizes,
    }

    def runtime_of(*parts: str) -> dict[str, Any]:
        own = [urls[part] for part in parts if part in urls]
        return for_worker | {
            "extensions": own,
            "files": sizes | {url: len(library_files[url]) for url in own},
        }

    def asset(name: str) -> str:
        if name not in assets:
            raise jinja2.TemplateError(f"asset({name!r}) is not a file of web/")
        return assets_url + name

    catalogues = {name: part.catalogue for name, part in registry.parts("host.catalogue").items()}
    context = {
        "asset": asset,
        "catalogue": catalogues[registry.default_id()](),
        "csp": CSP,
        "models": known_models(),
        "prompt": scorer.prompt(),
        "version": scorer.__version__,
        "runtime": for_worker,
        **catalogues,
        "lineup": lineup_catalogue,
        "lineup_runtime": runtime_of(TABLE, *registry.PACKAGES),
        **{f"{name}_runtime": runtime_of(name) for name in catalogues},
    }
    legal = {f"{name}.txt": (checkout / name).read_bytes() for name in _LEGAL}
    site = (
        with_compressed_copies(asset_files | pyodide_files | library_files, checkout)
        | legal
        | unhashed
        | _render(checkout / "web", pages, context)
    )
    return add_worker(site, worker) if worker else site


def _is_build_input(name: str) -> bool:
    return name.startswith("partials/") or name.endswith(".d.ts")


def _as_shipped(name: str, data: bytes) -> bytes:
    """Types are for tsc alone. Their lines stay, empty, so that an error's line is the source's."""
    return _JSDOC.sub(lambda found: b"\n" * found[0].count(b"\n"), data) if name.endswith(".js") else data


def _under_hashed_folder(label: str, files: Files) -> tuple[str, Files]:
    """One hash for a whole folder: its files can import each other by their plain names."""
    digest = hashlib.sha256()
    for name, data in files.items():
        digest.update(f"{name}\0{len(data)}\0".encode())
        digest.update(data)
    folder = f"{HASHED_FOLDER}{label}-{digest.hexdigest()[:12]}/"
    return folder, {folder + name: data for name, data in files.items()}


def _render(web: Path, pages: list[str], context: dict[str, Any]) -> Files:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(web),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
    )
    templates.globals.update(context)  # globals, so that imported macros see them too
    rendered = {}
    for page in pages:
        try:
            rendered[page] = templates.get_template(page).render().encode()
        except jinja2.TemplateSyntaxError as error:
            raise SiteError(
                f"Cannot render web/{error.name}, line {error.lineno}: {error.message}"
            ) from error
        except jinja2.TemplateNotFound as error:
            raise SiteError(
                f"Cannot render web/{page}: it includes {error.name}, which is missing."
            ) from error
        except jinja2.TemplateError as error:
            raise SiteError(f"Cannot render web/{page}: {error}") from error
    return rendered
