import logging
import socket
from types import SimpleNamespace
from urllib.request import urlopen

import pytest
import waitress.adjustments
import waitress.channel

from scorer.site import read_tree
from scorer.site.policy import CSP
from scorer.site.server import _WithoutAddresses, create_app

FILES = {"index.html": b"page", "static/a-1/x.mjs": b"x", "static/a-1/x.wasm": b"x", "static/a-1/x.css": b"x"}


@pytest.fixture
def client():
    return create_app(FILES).test_client()


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("/", "text/html; charset=utf-8"),
        ("/static/a-1/x.mjs", "text/javascript; charset=utf-8"),
        ("/static/a-1/x.wasm", "application/wasm"),
        ("/static/a-1/x.css", "text/css; charset=utf-8"),
    ],
)
def test_mime_types(client, path, content_type):
    assert client.get(path).content_type == content_type


@pytest.mark.parametrize("path", ["/", "/absent"])
def test_security_headers(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"] == CSP
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in headers


def test_pages_are_revalidated_and_hashed_files_kept(client):
    page = client.get("/")
    assert page.cache_control.no_cache
    assert client.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert client.get("/static/a-1/x.wasm").cache_control.immutable


@pytest.mark.parametrize("path", ["/build.py", "/static/", "/static/../index.html", "/%2e%2e/pyproject.toml"])
def test_only_the_site_is_served(client, path):
    assert client.get(path).status_code == 404


def test_it_accepts_no_upload(client):
    assert client.post("/", data="a reply").status_code == 405


def test_the_real_server_gives_every_file_with_a_known_type(site_dir, site_url):
    for name, data in read_tree(site_dir).items():
        with urlopen(site_url + name) as response:
            assert response.read() == data, name
            is_known = response.headers.get_content_type() != "application/octet-stream"
            assert is_known or name.endswith(".bin"), name
            assert ("Access-Control-Allow-Origin" in response.headers) == name.endswith(".whl")


def test_the_log_drops_the_address_by_which_waitress_names_a_connection():
    with socket.socket() as unused:
        server, settings = SimpleNamespace(active_channels={}), waitress.adjustments.Adjustments()
        channel = waitress.channel.HTTPChannel(server, unused, ("192.0.2.1", 5000), settings, map={})
    record = logging.makeLogRecord({"msg": f"closing channel {channel!r}"})
    assert "192.0.2.1" in record.getMessage()
    assert _WithoutAddresses().format(record) == "closing channel <a connection>"
