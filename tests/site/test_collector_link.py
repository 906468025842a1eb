import html
import re

import pytest

from scorer.cli import main
from scorer.site import SiteError, read_tree
from scorer.site.collector_link import link_collector
from scorer.site.policy import CSP


@pytest.fixture(scope="module")
def site(site_dir):
    return read_tree(site_dir)


def collector_and_policy(files):
    page = files["index.html"].decode()
    patterns = ['<html [^>]*data-collector="(.*?)"', 'Content-Security-Policy" content="(.*?)"']
    return tuple(html.unescape(re.search(pattern, page)[1]) for pattern in patterns)


@pytest.mark.parametrize(
    ("url", "base", "origin"),
    [
        ("https://c.example", "https://c.example/", "https://c.example"),
        ("HTTPS://C.example:443/Sub/path/", "https://c.example/Sub/path/", "https://c.example"),
        ("https://c.example:8443/tdb", "https://c.example:8443/tdb/", "https://c.example:8443"),
        ("http://127.0.0.1:8001/", "http://127.0.0.1:8001/", "http://127.0.0.1:8001"),
        ("http://localhost", "http://localhost/", "http://localhost"),
    ],
)
def test_the_collectors_origin_is_the_policys_one_exception(site, url, base, origin):
    linked = link_collector(site, url)
    assert collector_and_policy(linked) == (base, f"{CSP}; connect-src 'self' {origin}")
    assert {name for name in linked if linked[name] != site[name]} == {
        "index.html",
        "agency.html",
        "ladder.html",
        "offline-worker.js",
    }
    assert collector_and_policy(site) == ("", CSP)


def test_a_collector_at_the_sites_own_base_needs_no_exception(site):
    assert collector_and_policy(link_collector(site, ".")) == ("./", CSP)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "begin with https://"),
        ("c.example", "begin with https://"),
        ("ftp://c.example", "begin with https://"),
        ("https://", "host name"),
        ("https://c..example", "host name"),
        ("https://[::1]/", "IPv6"),
        ("https://c.example:99999", "port"),
        ("https://c.example:0", "port"),
        ("https://c.example/?key=1", "query"),
        ("https://c.example/#top", "fragment"),
        ("https://*.example", r"character '\*'"),
        ('https://c.example/"', "character '\"'"),
        ("https://c.example/a b", "character ' '"),
        ("https://c.example;", "character ';'"),
        ("https://c.example\n", r"character '\\n'"),
        ("http://c.example", "use https"),
        ("http://127.0.0.1.example", "use https"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause(site, url, cause):
    with pytest.raises(SiteError, match=cause):
        link_collector(site, url)


def test_a_password_is_refused_and_not_repeated(site):
    with pytest.raises(SiteError, match="password") as refusal:
        link_collector(site, "https://me:secret@c.example")
    assert "secret" not in str(refusal.value)


def test_a_site_takes_one_collector(site):
    with pytest.raises(SiteError, match="has one already"):
        link_collector(link_collector(site, "."), "https://c.example")


def test_the_command_names_the_collector_or_writes_nothing(tmp_path, capsys):
    assert main(["site", str(tmp_path / "bad"), "--collector", "c.example"]) == 2
    assert "begin with https://" in capsys.readouterr().err
    assert not (tmp_path / "bad").exists()

    assert main(["site", str(tmp_path / "good"), "--collector", "https://c.example"]) == 0
    assert collector_and_policy(read_tree(tmp_path / "good"))[0] == "https://c.example/"
