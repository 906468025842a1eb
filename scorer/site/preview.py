"""The picture that a chat or a social site shows with a link to one of the pages."""

from markupsafe import escape

from scorer.site import Files
from scorer.site.addresses import origin_and_path
from scorer.site.offline import add_worker, worker_source

_PICTURE = b'<meta property="og:image" content="'


def with_address(files: Files, url: str) -> Files:
    """A copy for the site at `url`. Most such sites ignore a picture whose address is relative."""
    origin, path = origin_and_path(url, "the site's URL")
    base = str(escape(f"{origin}{path.removesuffix('index.html').rstrip('/')}/")).encode()
    pages = {
        name: data.replace(_PICTURE, _PICTURE + base)
        for name, data in files.items()
        if name.endswith(".html")
    }
    return add_worker(files | pages, worker_source(files))
