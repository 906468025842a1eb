"""The site as `tdb site` writes it, on a model of each managed host."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hosts import MANAGED, CloudflarePages, Host, Netlify
from ladder.chatbots import Chatbot, sitting_in
from offline_copy import KEPT, go_offline, wait_for_copy, wait_until
from once import made_once
from own_questions import SHEET, reply
from playwright.sync_api import expect

import scorer
from scorer.cli import main
from scorer.site import read_tree
from scorer.site.browser_wheel import WHEEL_NAME
from scorer.site.hosting import host_settings
from scorer.site.runtime import load_runtime

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "3d668e8"
# Its own code builds it. Its compressed copies are never read here, so they are made quickly.
BUILD_RELEASE = """
import sys, brotli, scorer.cli
compress = brotli.compress
brotli.compress = lambda data, **_: compress(data, quality=0)
sys.exit(scorer.cli.main(["site", sys.argv[1]]))
"""

on_each_host = pytest.mark.parametrize("model", MANAGED)


@pytest.fixture(scope="module")
def published(site_dir):
    files = read_tree(site_dir)
    return files | host_settings(files)


def use_tdb(app):
    app.choose_file("reply.txt", (ROOT / "web/examples/strong.txt").read_bytes())
    expect(app.result).to_have_attribute("data-grade", "A+")


def use_agency(app):
    app.page.get_by_label("Model’s name").fill("Bot")
    app.button("Start").click()
    app.paste("Read with no network.", into=app.page.get_by_label("Chatbot’s response"))
    expect(app.page.get_by_role("region", name="The response and its signals")).to_be_visible()


def use_ladder(app):
    app.page.get_by_label("Which chatbot are you testing?").fill("Bot")
    app.button("Start").click()
    expect(app.box).to_be_visible()
    [lines] = [record["lines"] for record in app.stored() if record["instrument"] == "ladder"]
    app.paste(Chatbot().reply(sitting_in(lines), 1))
    expect(app.page.locator(".findings")).to_be_visible()


def use_own_questions(app):
    for number in (1, 2):
        app.page.get_by_label(f"Chatbot {number}", exact=True).fill(f"Bot {number}")
    app.page.get_by_text("My own questions").click()
    with app.page.expect_file_chooser() as chooser:
        app.button("Open a CSV or TSV").click()
    chooser.value.set_files(SHEET)
    expect(app.page.get_by_text("The number 3.14, within 0.01")).to_be_visible()
    app.button("Start").click()
    expect(app.page.get_by_text("6 of 6 pastes left")).to_be_visible()
    app.paste(reply(), into=app.page.locator("#view textarea").last)
    expect(app.page.get_by_text("5 of 6 pastes left")).to_be_visible()


PAGES = {"index": use_tdb, "agency": use_agency, "ladder": use_ladder, "compare": use_own_questions}


@on_each_host
@pytest.mark.parametrize("page", PAGES)
def test_each_instrument_works_offline_after_one_visit_to_its_page(visit, published, model, page):
    with model(published) as host, visit(f"{host.url}{page}.html", service_workers="allow") as app:
        wait_for_copy(app.open())
        go_offline(app, host)
        # As a bookmark has it, and as the site's own links do.
        for address in (host.url + page.removesuffix("index"), app.url):
            app.page.goto("about:blank")
            app.page.goto(address)
            app.wait_until_ready()
        PAGES[page](app)
        assert app.errors == []


def test_the_models_do_what_broke_the_site(published):
    with Netlify(published) as netlify, CloudflarePages(published) as cloudflare:
        assert b"<a href='/compare'>" in netlify.answer("/")[2]
        assert cloudflare.answer("/agency.html")[:2] == (308, {"Location": "/agency"})
        assert cloudflare.answer("/nothing")[2] == published["index.html"]


@pytest.mark.parametrize("model", [CloudflarePages, Netlify])
def test_the_headers_file_keeps_hashed_files_for_ever_and_nothing_else(published, model):
    with model(published | {"static/own.txt": b"the owner's"}) as host:
        lasting = {
            path for path in host.files if "immutable" in host.answer(path)[1].get("Cache-Control", "")
        }
        assert lasting == {f"/{name}" for name in published if name.startswith("static/")}
        assert {host.answer(path)[1]["Referrer-Policy"] for path in ("/", "/ladder")} == {"no-referrer"}


def test_the_embed_follows_a_redirect_with_its_settings(visit, published, strong):
    with CloudflarePages(published) as host:
        blog = f'<script src="{host.url}embed.js"></script><tdb-scorer theme="dark"></tdb-scorer>'
        with Host({"index.html": blog.encode()}) as other, visit(other.url) as app:
            app.open().page.evaluate(
                "addEventListener('tdb-result', event => window.got = event.detail.grade)"
            )
            frame = app.page.frame_locator("iframe")
            frame.get_by_label("Chatbot reply").fill(strong)
            frame.get_by_role("button", name="Score", exact=True).click()
            wait_until(app, "window.got", "A+")
            expect(frame.locator("html")).to_have_attribute("data-theme", "dark")


@on_each_host
def test_another_sites_pyodide_installs_the_wheel_as_the_docs_show(visit, published, model, strong):
    shown = (ROOT / "docs/api.md").read_text("utf-8").split("```js\n")[1].split("```")[0]
    runtime = load_runtime(ROOT)
    stock = read_tree(runtime.folder) | {"pyodide-lock.json": runtime.lock_json.encode(), "index.html": b""}
    with model(published) as host, Host(stock) as other, visit(other.url) as app:
        assert f"https://scorer.example/tdb/{WHEEL_NAME}" in shown
        with app.open().page.expect_console_message(lambda message: message.text.isdecimal()) as printed:
            app.page.evaluate(f"""async () => {{
                const {{ loadPyodide }} = await import("./pyodide.mjs");
                const reply = {json.dumps(strong)};
                {shown.replace("https://scorer.example/tdb/", host.url)}
            }}""")
        assert printed.value.text == str(scorer.score(strong).points)


@pytest.fixture(scope="module")
def released_site(tmp_path_factory):
    def build(folder):
        source = subprocess.run(
            ["git", "archive", "--format=zip", FIRST_RELEASE], cwd=ROOT, capture_output=True
        )
        if source.returncode:
            pytest.skip(f"THE UPDATE IS NOT TESTED: git finds no commit {FIRST_RELEASE} in this copy.")
        checkout = tmp_path_factory.mktemp("released")
        with zipfile.ZipFile(io.BytesIO(source.stdout)) as archive:
            archive.extractall(checkout)
        command = [sys.executable, "-c", BUILD_RELEASE, folder]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": str(checkout)}, check=True)

    return made_once(tmp_path_factory, "released-site", build)


@pytest.mark.install
@on_each_host
def test_a_site_of_the_first_release_is_updated_with_its_visitors_history(
    visit, released_site, model, weak, tmp_path
):
    folder = shutil.copytree(released_site, tmp_path / "docs")
    (folder / ".nojekyll").touch()
    assert "ladder.html" not in read_tree(folder)
    with model(read_tree(folder)) as host, visit(host.url, service_workers="allow") as app:
        app.open().score(f"{weak}\nThat is all.")  # an example cannot be saved
        app.button("Save to history…").click()
        app.page.get_by_label("Model’s name").fill("Old bot")
        app.button("Save").click()
        expect(app.page.get_by_text("Saved under")).to_be_visible()
        if model is not Netlify:  # where that release could make no copy
            app.page.wait_for_function("() => navigator.serviceWorker.controller")
        old_copies = set(app.page.evaluate(KEPT))

        assert main(["site", str(folder)]) == 0
        assert not list(folder.rglob("*.br"))
        host.deploy(read_tree(folder))
        for page in ("agency", "ladder", "compare", "index"):
            app.page.goto(f"{host.url}{page}.html")
            wait_until(
                app,
                f"async () => (await caches.keys()).some(name => !{list(old_copies)}.includes(name))",
                True,
            )
            wait_for_copy(app)
        wait_until(app, "async () => (await caches.keys()).length", 1)

        go_offline(app, host)
        app.page.get_by_role("link", name="History", exact=True).click()
        expect(app.page.get_by_role("region", name="History", exact=True)).to_contain_text("Old bot")
        for page, use in PAGES.items():
            app.page.goto(f"{host.url}{page}.html")
            use(app.wait_until_ready())
