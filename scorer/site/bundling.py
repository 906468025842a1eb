"""Each page's modules and styles, joined into a few files, since requests are slow even from a cache."""

import json
import posixpath
import re
from pathlib import Path

from scorer.site import Files
from scorer.site.node import run_script
from scorer.site.runtime import Runtime

_ENGINE_WORKER = "js/shell/engine/worker.js"
_SHEETS = "css/sheets/"
_NAMED_SCRIPT = re.compile(r"""(?:asset|script)\(['"](js/[^'"]+)['"]\)""")
_STATIC_IMPORT = re.compile(r'(?:from|import)"(\.[^"]+)"')  # as esbuild writes it


def bundle(folder: Path, web: Files, runtime: Runtime) -> Files:
    """Each sheet, and each script that a page names, keeps its path. A script's other parts lie beside it."""
    by_page = [_NAMED_SCRIPT.findall(data.decode()) for name, data in web.items() if name.endswith(".html")]
    alone = [[name] for name in web if name == _ENGINE_WORKER or name.startswith(_SHEETS)]
    groups = json.dumps([group for group in (*by_page, *alone) if group])
    script = Path(__file__).with_name("bundle.mjs")
    printed = run_script("join the page's scripts and styles", script, [runtime.folder, folder], groups)
    return {name: text.encode() for name, text in sorted(json.loads(printed).items())}


def imports_of(script: str, bundled: Files) -> list[str]:
    """The files without which it cannot run."""
    named = _STATIC_IMPORT.findall(bundled[script].decode())
    return [posixpath.normpath(posixpath.join(posixpath.dirname(script), path)) for path in named]
