"""An address that is to be written into the pages."""

import re
from urllib.parse import urlsplit

from scorer.site import SiteError

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]{1,3}){3}")
_UNSAFE = re.compile(r"[^A-Za-z0-9._~%:/-]")


def origin_and_path(url: str, role: str) -> tuple[str, str]:
    """`role` is what it is for, such as "the site's URL". Raises `SiteError`."""
    if "@" in url:  # not quoted back: it may hold a password
        raise SiteError(
            f"{role[0].upper()}{role[1:]} cannot hold a user name or password: every visitor can read it."
        )

    def refuse(cause: str) -> SiteError:
        return SiteError(f"Cannot use {url!r} as {role}: {cause}.")

    if not url.lower().startswith(("http://", "https://")):
        raise refuse("it must begin with https://")
    if "?" in url or "#" in url:
        raise refuse("it cannot have a query or a fragment")
    if "//[" in url:
        raise refuse("a Content Security Policy cannot name an IPv6 address, so give a host name")
    if unsafe := _UNSAFE.search(url):
        raise refuse(f"it cannot hold the character {unsafe[0]!r}")
    parts = urlsplit(url)
    host = parts.hostname or ""
    if not _HOST_NAME.fullmatch(host):
        raise refuse("it lacks a valid host name")
    try:
        port = parts.port
    except ValueError:
        port = 0
    if port == 0:
        raise refuse("its port must be a number from 1 to 65535")
    if parts.scheme == "http" and not _LOOPBACK.fullmatch(host):
        raise refuse("plain http is only for this machine (localhost or 127.0.0.1), so use https")
    suffix = "" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}", parts.path
