import hashlib
import json
import re

import pytest

from scorer.site import read_tree
from scorer.site.collector_link import link_collector
from scorer.site.offline import WORKER, add_worker, worker_source

WEB = "static/web-0123456789ab/"
SITE = {
    "index.html": f'<html data-collector=""><script src="{WEB}js/first/main.js">'.encode(),
    "other.html": b"other",
    f"{WEB}js/first/main.js": b"main",
    f"{WEB}js/shell/dom.js": b"shared",
    f"{WEB}js/first/embed/main.js": b"embed",
    f"{WEB}js/first/community-ABC.js": b"community",
    f"{WEB}js/second/main.js": b"another instrument",
    f"{WEB}css/second/page.css": b"its styles",
    "static/second-0123456789ab/second-library.bin": b"its Python",
}


def listing(files):
    line = files[WORKER].decode().partition("\n")[0]
    return json.loads(line.removeprefix("const SITE = ").removesuffix(";"))


def test_the_home_page_and_its_files_are_core():
    site = listing(add_worker(SITE, b""))
    assert site["core"].keys() == {"index.html", f"{WEB}js/first/main.js", f"{WEB}js/shell/dom.js"}
    assert site["onDemand"].keys() == {
        "other.html",
        f"{WEB}js/first/embed/main.js",
        f"{WEB}js/first/community-ABC.js",
        f"{WEB}js/second/main.js",
        f"{WEB}css/second/page.css",
        "static/second-0123456789ab/second-library.bin",
    }


@pytest.mark.parametrize("name", ["index.html", "other.html", f"{WEB}js/first/main.js"])
def test_the_version_follows_the_content(name):
    before = add_worker(SITE, b"line 1\nline 2")
    assert add_worker(before, worker_source(before)) == before
    assert listing(add_worker(SITE | {name: b"edited"}, b""))["version"] != listing(before)["version"]


def test_the_built_worker_describes_the_site_before_and_after_naming_a_collector(site_dir):
    plain = read_tree(site_dir)
    linked = link_collector(plain, "https://c.example")
    for files in (plain, linked):
        site = listing(files)
        listed = site["core"] | site["onDemand"]
        assert listed.keys() == files.keys() - {WORKER}
        for name, digest in listed.items():
            if name.endswith(".html"):
                assert re.findall(r'id="build-(\w+)"', files[name].decode()) == [digest]
            else:
                assert hashlib.sha256(files[name]).hexdigest() == digest
        assert any("/community-" in name for name in site["core"]) == (files is linked)
    assert listing(linked)["version"] != listing(plain)["version"]
    assert worker_source(linked) == worker_source(plain)
