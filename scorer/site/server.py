"""Serving the site: a Flask app, run by waitress."""

import errno
import hashlib
import logging
import re
import socket
from collections.abc import Iterable
from pathlib import PurePosixPath
from wsgiref.types import StartResponse, WSGIEnvironment

import waitress.server
from flask import Flask, Response, abort, request

from scorer.site import HASHED_FOLDER, Files, SiteError
from scorer.site.policy import CSP, FOR_ANY_ORIGIN, FOR_EVER, SECURITY_HEADERS

HOST = "127.0.0.1"

# Not the mimetypes module: on Windows it reads the registry, and one wrong type makes Pyodide hang.
_MIME_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
}
_MAX_REQUEST_BYTES = 64 * 1024


def create_app(files: Files) -> Flask:
    """Serves from memory, so no URL can reach any other file of the machine."""
    app = Flask(__name__, static_folder=None)
    etags = {name: hashlib.sha256(data).hexdigest()[:24] for name, data in files.items()}

    @app.get("/")
    @app.get("/<path:name>")
    def site_file(name: str = "index.html") -> Response:
        if name not in files:
            abort(404)
        mime_type = _MIME_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        response = Response(files[name], mimetype=mime_type)
        response.headers.update(FOR_EVER if name.startswith(HASHED_FOLDER) else {"Cache-Control": "no-cache"})
        if name.endswith(".whl"):
            response.headers.update(FOR_ANY_ORIGIN)
        response.set_etag(etags[name])
        response.make_conditional(request)
        return response

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.update(SECURITY_HEADERS | {"Content-Security-Policy": CSP})
        return response

    return app


def with_api(site: Flask, api: Flask) -> Flask:
    """The site, with all under /api/ handed to the other app."""
    pages = site.wsgi_app

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (api if environ["PATH_INFO"].startswith("/api/") else pages)(environ, start_response)

    site.wsgi_app = dispatch  # type: ignore[method-assign]
    return site


def listen(port: int, host: str = HOST) -> socket.socket:
    """Port 0 takes any free port."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(
                f"Cannot listen on port {port}: it is already in use. "
                "Choose another with --port (0 takes any free one)."
            ) from error
        raise SiteError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def serve(app: Flask, listener: socket.socket) -> None:
    """Runs until interrupted."""
    # A browser asks for a dozen modules at once; waitress would warn of each one that has to queue.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutAddresses("%(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
    waitress.server.create_server(
        app,
        sockets=[listener],
        max_request_body_size=_MAX_REQUEST_BYTES,
        clear_untrusted_proxy_headers=False,  # the app knows how many proxies to trust
        connection_limit=500,
        asyncore_use_poll=True,
    ).run()


class _WithoutAddresses(logging.Formatter):
    """Waitress names the client in some errors, as in <HTTPChannel connected 192.0.2.1:5000 at 0x1>."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"<waitress\.[^<>]*>", "<a connection>", super().format(record))
