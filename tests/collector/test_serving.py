"""The real commands, behind waitress."""

import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from collector.visitors import HEALTH, STATS, TDB, send, submission

SITE = "https://tdb.example.org"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


@pytest.fixture
def start(serving, database_url, tmp_path, log):
    """Starts `tdb collector serve`, and gives its address."""
    with ExitStack() as stack:
        options = {"cwd": tmp_path, "env": os.environ | {"DATABASE_URL": database_url}}
        options["stderr"] = stack.enter_context(log.open("a"))
        yield lambda *args: stack.enter_context(
            serving([*TDB, "collector", "serve", "--port=0", *args], **options)
        )


def send_raw(url, data):
    with socket.create_connection((urlsplit(url).hostname, urlsplit(url).port), timeout=60) as connection:
        connection.sendall(data)
        return connection.makefile("rb").readline()


def test_bodies_are_limited_however_they_arrive(start):
    url = start(f"--allow-origin={SITE.upper()}/")
    assert send(url, path=HEALTH).json == {"status": "ok"}
    body = json.dumps(submission()).encode()
    assert send(url, [body[:100], body[100:]]).status == 201
    for large in (body.ljust(8193), [body, b" " * 4096, b" " * 4096]):
        answer = send(url, large, headers={"Origin": SITE})
        assert (answer.status, answer.json["error"]["code"]) == (413, "too-large")
        assert answer.headers["Access-Control-Allow-Origin"] == SITE
    start_of_request = b"POST /api/v1/results HTTP/1.1\r\nHost: x\r\n"
    assert b" 413 " in send_raw(url, start_of_request + b"Content-Length: 1000000000\r\n\r\n")
    assert b" 400 " in send_raw(url, start_of_request + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n")
    assert send(url, path=STATS).json["total"] == 1


def test_nothing_about_the_visitor_reaches_a_file(start, database, log, request):
    url = start("--proxies=1", "--submit-limit=3/year")
    traces = {
        "X-Forwarded-For": "203.0.113.77",
        "User-Agent": "ZebraBrowser/1.0",
        "Cookie": "quagga=okapi",
        "Referer": "https://tapir.example.org/",
    }
    body = submission("Marker")
    answers = [
        send(url, one, headers=traces) for one in (body, body | {"reply": "narwhal"}, b"narwhal", body)
    ]
    answers += [send(url, path=path, headers=traces) for path in (STATS, "/absent")]
    assert [answer.status for answer in answers] == [201, 422, 400, 429, 200, 404]
    assert not any("Set-Cookie" in answer.headers for answer in answers)

    if database.is_sqlite:
        files = list(database.file.parent.glob(f"{database.file.name}*"))
    else:
        postgres = request.getfixturevalue("postgres")
        with database.reading() as connection:
            number = connection.exec_driver_sql(
                "SELECT oid FROM pg_database WHERE datname = current_database()"
            ).scalar_one()
        postgres.stop()  # which writes out its tables
        assert send(url, body, headers=traces).status == 503
        assert "Cannot use the database" in log.read_text()
        assert postgres.password not in log.read_text()
        files = [*(postgres.data / "base" / str(number)).iterdir(), postgres.folder / "log"]
    written = b"".join(path.read_bytes() for path in [*files, log])
    assert b"Marker" in written
    for trace in (b"203.0.113", b"ZebraBrowser", b"quagga", b"tapir", b"narwhal"):
        assert trace not in written
    if database.is_sqlite:
        assert b"127.0.0.1" not in written


def test_waitress_passes_on_what_the_proxy_says(start):
    url = start("--proxies=1", "--submit-limit=1/year")
    # Any two clients may share a bucket, so only most of these are sure to get through.
    clients = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(4)]
    assert [send(url, submission(), headers=one).status for one in clients].count(201) >= 3
    assert send(url, submission(), headers=clients[0]).status == 429


def test_by_default_two_results_count_for_a_model(start):
    url = start()
    statuses = [send(url, submission()).status for _ in range(5)]
    assert statuses[:2] == [201, 201] and 429 in statuses  # midnight may come in between


def test_two_processes_can_start_at_once(start, log):
    with ThreadPoolExecutor() as pool:
        urls = list(pool.map(lambda _: start(), range(2)))
    body = submission()
    assert [send(url, body).status for url in urls] == [201, 200]
    assert log.read_text() == ""


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_it_starts_without_its_database_and_health_tells(start, postgres, log):
    postgres.stop()
    url = start()
    assert "answers 503 until" in log.read_text()
    assert send(url, path=HEALTH).status == 503
    postgres.start()
    assert send(url, path=HEALTH).status == 200


def test_tdb_serve_has_a_collector_in_the_current_folder(serving, tmp_path):
    with serving([*TDB, "serve", "--port=0"], cwd=tmp_path) as url:
        with urlopen(url) as page:
            assert b'data-collector="./"' in page.read()
        assert [send(url, submission()).status for _ in range(5)] == [201] * 5, "no daily limit for a model"
        figures = send(url, path=STATS, headers={"Origin": SITE})
    assert figures.json["pools"][0]["models"][0]["count"] == 5
    assert "Access-Control-Allow-Origin" not in figures.headers
    assert (tmp_path / "tdb-collector.sqlite3").exists()


def test_tdb_serve_can_do_without(site_url):
    with urlopen(site_url) as page:
        assert b'data-collector=""' in page.read()
    assert send(site_url, path=STATS).status == 404
