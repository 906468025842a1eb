import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

import scorer
from scorer.core.json_lines import MAX_BYTES
from scorer.site import DownloadError, SiteError, builder, runtime
from scorer.site.browser_wheel import HOST_ONLY, WHEEL_NAME, build_wheel
from scorer.site.builder import build_site

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A tiny checkout with a stand-in for the runtime, which is slow to build."""
    files = {
        "web/js/main.js": 'import { shared } from "./shared.js"; import("./later.js"); alert(shared);',
        "web/js/later.js": 'import { shared } from "./shared.js"; alert(shared + "later");',
        "web/js/shared.js": "export const shared = [1];",
        "web/js/unused.js": "alert(3);",
        "web/css/sheets/page.css": '@import "../part.css";',
        "web/css/part.css": "p { color: red; }",
        "web/preview.png": "picture",
        "web/partials/p.html": "part",
        "scorer/__init__.py": "",
    }
    files |= {"web/index.html": '{{ script("js/main.js") }}', "probes.json": "{}"}
    for name, text in (files | {"LICENSE": "ours", "THIRD-PARTY-NOTICES": "theirs"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    folder = runtime.load_runtime(ROOT).folder
    small = SimpleNamespace(shipped_files={"pyodide.asm.wasm": b"wasm"}, bare_lock={}, folder=folder)
    monkeypatch.setattr(builder, "load_runtime", lambda _: small)
    monkeypatch.setattr(builder, "bake_library", lambda checkout, _: build_wheel(checkout))
    return tmp_path


def build_with_page(checkout, template):
    (checkout / "web" / "index.html").write_text(template)
    return build_site(checkout)


def test_a_pages_scripts_and_styles_are_joined_under_one_hashed_folder(checkout):
    site = build_site(checkout)
    main, preloaded = re.findall(r'(?:src|href)="(.*?)"', site["index.html"].decode())
    folder = re.fullmatch(r"(static/web-[0-9a-f]{12}/)js/main\.js", main)[1]
    assert b"[1]" in site[preloaded] and b"later" not in site[preloaded]
    assert site[f"{folder}css/sheets/page.css"] == b"p{color:red}\n"
    shipped = sorted(re.sub(r"-\w{8}\.", ".", Path(name).name) for name in site if name.startswith(folder))
    assert shipped == ["chunk.js", "later.js", "main.js", "page.css"]
    assert not [name for name in site if "partials" in name]
    assert (site["LICENSE.txt"], site["THIRD-PARTY-NOTICES.txt"]) == (b"ours", b"theirs")


def test_the_page_is_told_the_size_limit(checkout):
    site = build_with_page(checkout, "{{ runtime.max_file_bytes }}")
    assert int(site["index.html"]) == MAX_BYTES


def test_only_what_changed_gets_a_new_address(checkout):
    before = build_site(checkout)
    assert build_site(checkout) == before
    (checkout / "web/js/later.js").write_text("alert(4)")
    moved = {name.split("/")[1].partition("-")[0] for name in build_site(checkout).keys() - before}
    assert moved == {"web"}


def test_a_mistake_in_a_script_fails_the_build_and_is_named(checkout):
    (checkout / "web/js/later.js").write_text('import "./typo.js";')
    with pytest.raises(SiteError, match=r"later\.js:1.*typo\.js"):
        build_site(checkout)


def test_templates_escape(checkout):
    site = build_with_page(checkout, '{% include "partials/p.html" %} {{ "<b>" }}')
    assert site["index.html"] == b"part &lt;b&gt;"


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ('{{ asset("typo.js") }}', "typo.js"),
        ("{{ typo }}", "typo"),
        ("\n{% if %}", "line 2"),
        ('{% include "typo.html" %}', "typo.html"),
    ],
)
def test_a_mistake_in_a_template_fails_the_build(checkout, template, cause):
    with pytest.raises(SiteError, match=cause):
        build_with_page(checkout, template)


def test_the_runtime_describes_the_files_as_shipped(checkout):
    site = build_with_page(checkout, "{{ runtime | tojson }}")
    described = json.loads(site["index.html"])
    assert described["files"] == {url: len(site[url]) for url in described["files"]}
    assert {described["library"], described["pyodide"] + "pyodide.asm.wasm"} <= described["files"].keys()


def test_the_notices_name_the_versions_shipped():
    pyodide = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    python = runtime.load_runtime(ROOT).bare_lock["info"]["python"]
    notices = (ROOT / "THIRD-PARTY-NOTICES").read_text("utf-8")
    for shipped in (f"Pyodide {pyodide}", f"CPython {python}"):
        assert shipped in notices


def test_a_failed_download_says_why_and_caches_nothing(tmp_path, monkeypatch):
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.setattr(
        runtime, "node_command", lambda _: [sys.executable, "-c", "raise SystemExit('no route')"]
    )
    with pytest.raises(DownloadError, match=r"(?s)Could not fetch Pyodide.*no route"):
        runtime.load_runtime(tmp_path)
    assert not any((tmp_path / ".cache").iterdir())


def test_the_browser_wheel_holds_the_core_alone():
    wheel = zipfile.ZipFile(io.BytesIO(build_wheel(ROOT)))
    names = wheel.namelist()
    assert {"scorer/probes.json", "scorer/tdb/probes/studies.json", "scorer/bridge/__init__.py"} <= set(names)
    assert not [name for name in names if name.split("/")[1] in HOST_ONLY or name.endswith(".pyc")]
    assert b"Requires-Dist" not in wheel.read(f"tdb_scorer-{scorer.__version__}.dist-info/METADATA")


def test_the_sites_wheel_installs_from_its_address_into_an_empty_environment(site_url, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    python = shutil.which("python", path=tmp_path / ("Scripts" if os.name == "nt" else "bin"))
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-index"]
    subprocess.run([*install, site_url + WHEEL_NAME], check=True)
    code = "import scorer; print(scorer.score('Q3a: No. Q3b: 168').max_points, scorer.new_form('hard')[:4])"
    assert subprocess.check_output([python, "-I", "-c", code], cwd=tmp_path).split() == [b"45", b"hard"]
