"""Models of static hosts, on loopback. Each does what its host's own docs say, and has not been run there."""

import gzip
import re
import sys
import threading
import time
import zlib
from fnmatch import fnmatchcase
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urljoin, urlsplit

TYPES = {
    ".css": "text/css",
    ".gz": "application/gzip",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}
COMPRESSED_TYPES = ("text/", "image/svg", "application/json", "application/wasm")


@cache
def gzipped(data):
    return gzip.compress(data, 6)  # zlib's default, as hosts compress while the visitor waits


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, address = self.server, urlsplit(self.path)
        if host.is_stopped:  # a connection can outlive its server
            self.close_connection = True
            return
        host.requests.append(address.path)
        status, headers, body = host.answer(address.path)
        if "Location" in headers and address.query:
            headers["Location"] += f"?{address.query}"
        if status == 200 and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, b""
        elif host.compresses(headers) and "gzip" in self.headers.get("Accept-Encoding", ""):
            headers, body = headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}, gzipped(body)
        self.send_response(status)
        for name, value in (headers | ({} if status == 304 else {"Content-Length": len(body)})).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            host.send(body, self.wfile)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    """Sends files as they are. It forbids HTTP caching, which could pass for an offline copy."""

    home = "/tools/tdb/"
    cache_control = "no-store"
    bytes_a_second = None
    request_queue_size = 64  # a connection that finds the queue full waits a second

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.requests, self.bytes_sent, self.is_stopped = {}, [], 0, False
        self._line, self._free_at = threading.Lock(), 0.0
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.home
        self.deploy(files)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *error):
        self.stop()

    def deploy(self, files, home=None):
        home = home or self.home
        others = {path: data for path, data in self.files.items() if not path.startswith(home)}
        self.files = others | {home + name: data for name, data in files.items()}

    def stop(self):
        self.is_stopped = True
        self.shutdown()
        self.server_close()

    def answer(self, path):
        name = self.find(path)
        if not name:
            return 404, {"Cache-Control": "no-store"}, b""
        body, kind = self.files[name], TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        headers = {"Content-Type": kind, "Cache-Control": self.cache_control, "ETag": f'"{zlib.crc32(body)}"'}
        return 200, headers | self.more_headers(path), body

    def find(self, path):
        name = path + "index.html" if path.endswith("/") else path
        return name if name in self.files else None

    def more_headers(self, path):
        return {}

    def compresses(self, headers):
        return False

    def send(self, body, connection):
        """All connections share one line. The browser's own throttle misses workers."""
        for start in range(0, len(body), 32_768 if self.bytes_a_second else len(body) or 1):
            chunk = body[start : start + 32_768] if self.bytes_a_second else body
            with self._line:
                self.bytes_sent += len(chunk)
                takes = len(chunk) / self.bytes_a_second if self.bytes_a_second else 0
                self._free_at = due = max(self._free_at, time.monotonic() - 0.005) + takes
            time.sleep(max(0, due - time.monotonic()))
            connection.write(chunk)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed page drops its connections
            super().handle_error(request, client_address)


class ManagedHost(Host):
    """Gzips text and wasm, but no archive. It ignores .br and .gz copies, and /agency is agency.html."""

    cache_control = "max-age=600"

    def compresses(self, headers):
        return headers.get("Content-Type", "").startswith(COMPRESSED_TYPES)

    def find(self, path):
        return super().find(path) or super().find(f"{path}.html")


class GitHubPages(ManagedHost):
    """Under the repository's name. Without .nojekyll, Jekyll drops whatever starts with "_" or "."."""

    home = "/repository/"

    def deploy(self, files, home=None):
        runs_jekyll = ".nojekyll" not in files
        kept = {name for name in files if not (runs_jekyll and re.search(r"(^|/)[_.]", name))}
        super().deploy({name: files[name] for name in kept}, home)

    def more_headers(self, path):
        return {"Access-Control-Allow-Origin": "*"}


class _ReadsHeadersFile(ManagedHost):
    home = "/"
    cache_control = "public, max-age=0, must-revalidate"

    def deploy(self, files, home=None):
        self.rules = []
        for line in files.get("_headers", b"").decode().splitlines():
            if line.startswith("/"):
                self.rules.append((line, {}))
            elif line.startswith(" "):
                name, _, value = line.strip().partition(": ")
                self.rules[-1][1][name] = value
        super().deploy({name: data for name, data in files.items() if name != "_headers"}, home)

    def more_headers(self, path):
        found = {}
        for headers in (headers for pattern, headers in self.rules if fnmatchcase(path, pattern)):
            for name, value in headers.items():
                found[name] = f"{found[name]}, {value}" if name in found else value
        return found


class CloudflarePages(_ReadsHeadersFile):
    """Redirects agency.html to /agency. With no 404.html, it answers any unknown path with the home page."""

    def answer(self, path):
        if path.endswith(".html") and path in self.files:
            return 308, {"Location": _pretty(path)}, b""
        return super().answer(path)

    def find(self, path):
        return super().find(path) or super().find("/")

    def more_headers(self, path):
        always = {"Access-Control-Allow-Origin": "*", "X-Content-Type-Options": "nosniff"}
        return always | super().more_headers(path)


class Netlify(_ReadsHeadersFile):
    """With Pretty URLs, which rewrites each link to a page as <a href='/agency'>."""

    def deploy(self, files, home=None):
        def prettify(link):
            return f"<a {link[1]}href='{_pretty(urljoin('/', link[2]))}{link[3]}'"

        pages = {
            name: re.sub(r'<a ([^>]*)href="([\w-]+\.html)([^"]*)"', prettify, data.decode()).encode()
            for name, data in files.items()
            if name.endswith(".html")
        }
        super().deploy(files | pages, home)


def _pretty(path):
    return path.removesuffix("index.html").removesuffix(".html")


MANAGED = (GitHubPages, CloudflarePages, Netlify)
