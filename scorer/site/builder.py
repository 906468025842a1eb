"""A checkout's web/ folder, core and runtime, put together as the files of the site."""

import gzip
import hashlib
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

import scorer
from scorer.collector.names import known_models
from scorer.core import registry
from scorer.core.json_lines import MAX_BYTES
from scorer.lineup.host.catalogue import catalogue as lineup_catalogue
from scorer.site import HASHED_FOLDER, Files, SiteError, read_tree
from scorer.site.bake import TABLE, bake_library, split_library
from scorer.site.browser_wheel import LEGAL, WHEEL_NAME, build_wheel
from scorer.site.bundling import bundle, imports_of
from scorer.site.offline import WORKER_SOURCE, add_worker
from scorer.site.policy import CSP
from scorer.site.runtime import WASM, load_runtime

_PREVIEW = "preview.png"
_EMBED_SCRIPT = "embed.js"  # other sites name it, so its address never changes


def build_site(checkout: Path) -> Files:
    """Every URL in the result is relative, so it works under any sub-path."""
    web = read_tree(checkout / "web")
    if "index.html" not in web:
        raise SiteError(f"Cannot build the site: {checkout / 'web' / 'index.html'} is missing.")
    unhashed = {name: web.pop(name) for name in [_EMBED_SCRIPT] if name in web}
    preview_url, preview = _under_hashed_folder("preview", {_PREVIEW: web.pop(_PREVIEW)})
    worker = web.pop(WORKER_SOURCE, None)
    pages = [name for name in web if name.endswith(".html") and "/" not in name]
    runtime = load_runtime(checkout)
    assets = {name: data for name, data in web.items() if name not in pages and not _is_build_input(name)}
    assets |= bundle(checkout / "web", web, runtime)

    assets_url, asset_files = _under_hashed_folder("web", assets)
    pyodide_url, pyodide_files = _under_hashed_folder("pyodide", runtime.shipped_files)
    library, extras = split_library(bake_library(checkout, runtime))
    urls, library_files = _packed({"python": library} | extras)

    def runtime_of(*parts: str) -> dict[str, Any]:
        own = [urls[part] for part in parts if part in urls]
        fetched = [pyodide_url + WASM, urls["python"], *own]
        return {
            "assets": assets_url,
            "pyodide": pyodide_url,
            "lock": runtime.bare_lock,
            "library": urls["python"],
            "extensions": own,
            "decoder": urls["decoder"],
            "max_file_bytes": MAX_BYTES,
            "files": {url: len((pyodide_files | library_files)[url]) for url in fetched},
        }

    def asset(name: str) -> str:
        if name not in assets:
            raise jinja2.TemplateError(f"asset({name!r}) is not a file of web/")
        return assets_url + name

    def script(name: str) -> Markup:
        """With what it imports at once, which the browser would otherwise learn of one round trip later."""
        ahead = Markup('<link rel="modulepreload" href="{}">')
        tag = Markup('<script type="module" src="{}"></script>').format(asset(name))
        return tag + Markup().join(ahead.format(asset(one)) for one in imports_of(name, assets))

    catalogues = {name: part.catalogue for name, part in registry.parts("host.catalogue").items()}
    context = {
        "asset": asset,
        "script": script,
        "catalogue": catalogues[registry.default_id()](),
        "csp": CSP,
        "models": known_models(),
        "preview": preview_url + _PREVIEW,
        "prompt": scorer.prompt(),
        "version": scorer.__version__,
        "runtime": runtime_of(),
        **catalogues,
        "lineup": lineup_catalogue,
        "lineup_runtime": runtime_of(TABLE, *registry.PACKAGES),
        **{f"{name}_runtime": runtime_of(name) for name in catalogues},
    }
    legal = {f"{name}.txt": (checkout / name).read_bytes() for name in LEGAL}
    site = asset_files | pyodide_files | library_files | preview | legal | unhashed
    site[WHEEL_NAME] = build_wheel(checkout)
    site |= _render(checkout / "web", pages, context)
    return add_worker(site, worker) if worker else site


def _packed(archives: dict[str, bytes]) -> tuple[dict[str, str], Files]:
    """Gzipped here, as hosts compress no archive. Some would unzip a ".gz" on the way, or ignore it."""
    urls: dict[str, str] = {}
    files: Files = {}
    for name, archive in archives.items():
        _, packed = _under_hashed_folder(name, {f"{name}-library.bin": gzip.compress(archive, mtime=0)})
        [urls[name]] = packed
        files |= packed
    return urls, files


def _is_build_input(name: str) -> bool:
    return name.startswith(("partials/", "js/", "css/")) or name.endswith(".d.ts")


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
