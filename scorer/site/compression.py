"""Compressed copies beside a site's files, for servers such as nginx that send them as they are."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import brotli

from scorer.site import Files

_COMPRESSIBLE = (".css", ".html", ".js", ".mjs", ".svg", ".txt", ".wasm")
_PACKERS = {".br": partial(brotli.compress, quality=11, lgwin=24), ".gz": partial(gzip.compress, mtime=0)}


def with_compressed_copies(files: Files) -> Files:
    """Call it once the files are final."""
    with ThreadPoolExecutor() as pool:
        copies = {
            name + suffix: pool.submit(pack, data)
            for name, data in files.items()
            for suffix, pack in _PACKERS.items()
            if name.endswith(_COMPRESSIBLE)
        }
    return files | {name: future.result() for name, future in copies.items()}
