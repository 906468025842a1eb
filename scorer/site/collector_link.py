"""Naming a collector in a site that is already built, as a wheel's is."""

from markupsafe import escape

from scorer.site import NO_COLLECTOR, Files, SiteError
from scorer.site.addresses import origin_and_path
from scorer.site.offline import add_worker, worker_source
from scorer.site.policy import CSP, csp_allowing

OWN_BASE = "."
"""The collector answers under the site's own address."""


def link_collector(files: Files, url: str) -> Files:
    """A copy whose pages offer sharing with the collector at `url`, and may connect to its origin."""
    if url == OWN_BASE:
        base, policy = "./", CSP
    else:
        origin, path = origin_and_path(url, "the collector's URL")
        base, policy = f"{origin}{path.rstrip('/')}/", csp_allowing(origin)
    pages = {name: data for name, data in files.items() if name.endswith(".html") and NO_COLLECTOR in data}
    if not pages:
        raise SiteError("Cannot name a collector: this site has one already, or has no page that can use it.")
    linked = files | {
        name: page.replace(NO_COLLECTOR, _attribute("data-collector", base), 1).replace(
            _attribute("content", CSP), _attribute("content", policy), 1
        )
        for name, page in pages.items()
    }
    return add_worker(linked, worker_source(files))


def _attribute(name: str, value: str) -> bytes:
    """As the templates write it."""
    return f' {name}="{escape(value)}"'.encode()
