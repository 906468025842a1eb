"""What `tdb site` writes for a host, and the workflow that publishes it."""

import gzip
import os
import re
import shutil
import struct
import subprocess
import zipfile
from pathlib import Path

import brotli
import pytest

from scorer.cli import main
from scorer.site import read_tree, source
from scorer.site.offline import WORKER, add_worker, worker_source

ROOT = Path(__file__).parents[2]


@pytest.fixture
def site(site_dir, monkeypatch):
    """What the command writes. A test may change it."""
    files = read_tree(site_dir)
    monkeypatch.setattr(source, "load_site", lambda: files)
    return files


def write(target, *options):
    return main(["site", str(target), *options])


def test_it_writes_the_hosts_settings_and_no_compressed_copy(site, tmp_path):
    assert write(tmp_path) == 0
    assert read_tree(tmp_path).keys() - site.keys() == {"_headers"}
    assert (tmp_path / ".nojekyll").read_bytes() == b""
    # Cloudflare's limit on rules.
    assert len(re.findall(r"(?m)^/", (tmp_path / "_headers").read_text())) <= 100


def test_the_owners_own_settings_stay_and_do_not_stop_it(site, tmp_path, capsys):
    (tmp_path / ".nojekyll").write_bytes(b"ECHO is on.\r\n")
    assert write(tmp_path) == 0
    (tmp_path / "_headers").write_bytes(b"/mine\n")
    assert write(tmp_path) == write(tmp_path) == 0
    assert (tmp_path / "_headers").read_bytes() == b"/mine\n"
    assert (tmp_path / ".nojekyll").read_bytes() == b"ECHO is on.\r\n"
    assert "Your own _headers was left as it is." in capsys.readouterr().out


def test_compressed_copies_come_when_asked_for_and_go_when_not(site, tmp_path):
    for name in [name for name in site if "/pyodide-" in name]:
        site[name] = b"quick to compress"
    assert write(tmp_path, "--precompress") == 0
    written = read_tree(tmp_path)
    for name in (name for name in site if name.endswith((".html", ".js", ".wasm"))):
        assert (
            brotli.decompress(written[f"{name}.br"]) == gzip.decompress(written[f"{name}.gz"]) == site[name]
        )
    assert write(tmp_path) == 0
    assert read_tree(tmp_path).keys() - site.keys() == {"_headers"}


def test_a_clone_with_autocrlf_is_updated_and_an_edit_in_it_is_still_spared(site, tmp_path):
    def git(*command):
        env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        settings = [
            "user.name=test",
            "user.email=test@example.org",
            "commit.gpgsign=false",
            "core.autocrlf=true",
        ]
        options = [part for setting in settings for part in ("-c", setting)]
        subprocess.run(["git", *options, *command], cwd=tmp_path, env=env, check=True, capture_output=True)

    write(tmp_path / "first/docs")
    for step in (["init"], ["add", "."], ["commit", "-m", "Publish"], ["clone", ".", "../clone"]):
        git("-C", "first", *step)
    docs = tmp_path / "clone/docs"
    assert b"\r\n" in (docs / "index.html").read_bytes()

    for name in [name for name in site if name.endswith(".css")]:
        site[name.replace("/web-", "/web-next-")] = site.pop(name)
    assert (
        write(docs, "--url=https://next.example")
        == write(tmp_path / "fresh", "--url=https://next.example")
        == 0
    )
    assert read_tree(docs) == read_tree(tmp_path / "fresh")

    (docs / "index.html").write_bytes((docs / "index.html").read_bytes().replace(b"\n", b"\r\n") + b"mine")
    assert write(docs) == 2


def test_a_zip_unpacks_to_the_folder_and_replaces_only_its_own_kind(site, tmp_path, capsys):
    archive = tmp_path / "site.ZIP"
    assert write(archive, "--url=https://old.example") == write(archive) == write(tmp_path / "folder") == 0
    shutil.unpack_archive(archive, tmp_path / "unpacked", "zip")
    assert read_tree(tmp_path / "unpacked") == read_tree(tmp_path / "folder")
    assert (tmp_path / "unpacked/.nojekyll").exists()
    assert write(tmp_path / "unpacked", "--url=https://new.example") == 0

    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr("CNAME", "mine")
    (tmp_path / "notes.zip").write_text("no zip at all")
    for own in (archive, tmp_path / "notes.zip"):
        before = own.read_bytes()
        assert write(own) == 2
        assert own.read_bytes() == before and "tdb did not write" in capsys.readouterr().err


@pytest.mark.parametrize("url", ["https://a.example/tdb", "HTTPS://A.example/tdb/index.html"])
def test_with_the_sites_address_each_linked_page_names_its_picture_in_full(site, tmp_path, url):
    assert write(tmp_path, "--url", url, "--collector=https://c.example") == 0
    written = read_tree(tmp_path)
    for page in (name for name in written if name.endswith(".html") and "embed" not in name):
        [address] = re.findall(r'property="og:image" content="(.*?)"', written[page].decode())
        picture = written[address.removeprefix("https://a.example/tdb/")]
        assert struct.unpack(">II", picture[16:24]) == (1200, 630)
    del written["_headers"]
    assert add_worker(written, worker_source(written))[WORKER] == written[WORKER]


def test_a_bad_address_is_refused_with_its_cause(site, tmp_path, capsys):
    assert write(tmp_path / "site", "--url", "a.example") == 2
    assert "as the site's URL: it must begin with https://" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_the_workflows_pass_actionlint(tmp_path):
    folders = os.pathsep.join([*os.get_exec_path(), str(ROOT / ".cache/actionlint/bin")])
    if not (actionlint := shutil.which("actionlint", path=folders)):
        (pytest.fail if os.environ.get("TDB_REQUIRE_ACTIONLINT") else pytest.skip)(
            "THE WORKFLOWS ARE NOT CHECKED: PATH has no actionlint. Run .ci/install-actionlint."
        )
    nightly = tmp_path / "nightly.yml"
    nightly.write_text((ROOT / "docs/nightly.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0])
    done = subprocess.run([actionlint, ROOT / ".github/workflows/pages.yml", nightly], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
