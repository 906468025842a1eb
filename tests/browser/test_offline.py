"""The offline copy: making it, updating it, and doing without it."""

import re
from collections import Counter
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest
from find_browser import LOOPBACK_ONLY
from hosts import Host
from offline_copy import KEPT, UPDATE, go_offline, wait_for_copy, wait_until
from playwright.sync_api import expect

from scorer.site import read_tree
from scorer.site.collector_link import link_collector
from scorer.site.offline import WORKER, add_worker, worker_source

HOME = Host.home
FETCH = "url => fetch(url).then(response => response.text(), () => 'failed')"
FETCH_IN_NEW_WORKER = """url => new Promise(resolve => {
    const code = `fetch("${url}").then(response => response.status, () => "failed").then(postMessage)`;
    const blob = new Blob([code], { type: "text/javascript" });
    new Worker(URL.createObjectURL(blob), { type: "module" }).onmessage = event => resolve(event.data);
})"""
IS_REGISTERED = "async () => Boolean(await navigator.serviceWorker.getRegistration())"


@pytest.fixture(scope="module")
def first(site_dir):
    return read_tree(site_dir)


@pytest.fixture(scope="module")
def second(first):
    """The next build: a new title and a new folder of the page's own files, with the same runtime."""
    old, new = web_folder(first), "static/web-000000000002/"
    files = {name.replace(old, new): data for name, data in first.items()}
    for page in [name for name in files if name.endswith(".html")]:
        files[page] = files[page].replace(old.encode(), new.encode()).replace(b"<title>", b"<title>Second ")
    return add_worker(files, worker_source(first))


@pytest.fixture
def server(first):
    with Host(first) as host:
        yield host


@pytest.fixture
def newcomer(visit, server):
    with visit(server.url, service_workers="allow") as app:
        yield app
        assert app.errors == []


@pytest.fixture
def regular(newcomer):
    """A visitor whose first visit is still open, with the copy made."""
    return wait_for_copy(newcomer.open())


def web_folder(files):
    return re.search(r"static/web-\w+/", files["index.html"].decode())[0]


def later_script(files):
    return next(name for name in files if "/js/tdb/later-" in name)


def new_tab(app, url=None):
    return type(app)(app.page.context.new_page(), url or app.url)


@contextmanager
def with_profile(app, browser, browser_path, folder):
    """An ordinary profile. A private one's HTTP cache is in memory, and may refuse the largest files."""
    with browser.browser_type.launch_persistent_context(
        folder, executable_path=browser_path, args=LOOPBACK_ONLY
    ) as context:
        yield type(app)(context.new_page(), app.url)


def test_after_one_visit_it_scores_with_the_server_gone(regular, server, strong):
    server.stop()
    for address in (server.url, f"{server.url}index.html?from=bookmark#how"):
        tab = new_tab(regular, address).open()
        tab.score(strong)
        expect(tab.result).to_have_attribute("data-grade", "A+")


def test_a_file_opens_with_the_server_gone(regular, server, strong):
    server.stop()
    tab = new_tab(regular, server.url).open().wait_until_ready()
    tab.choose_file("reply.txt", strong.encode("utf-16"))
    expect(tab.result).to_have_attribute("data-grade", "A+")


def test_the_first_visits_own_tab_could_restart_python_offline(regular, server, first):
    server.stop()
    [wasm] = [name for name in first if name.endswith(".wasm")]
    assert regular.page.evaluate(FETCH_IN_NEW_WORKER, server.url + wasm) == 200


def test_a_first_visit_downloads_nothing_twice(newcomer, server, browser, browser_path, tmp_path):
    server.cache_control = "no-cache"
    with with_profile(newcomer, browser, browser_path, tmp_path) as app:
        wait_for_copy(app.open())
    assert [path for path, count in Counter(server.requests).items() if count > 1] == []
    after_ready = server.requests[server.requests.index(HOME + WORKER) + 1 :]
    # Anything else here is a file that the home page does not use: add it to ON_DEMAND.
    assert [path for path in after_ready if not path.endswith(("favicon.svg", "decoder-library.bin"))] == []


def test_a_return_visit_asks_the_host_only_for_the_worker(regular, server):
    server.requests.clear()
    regular.open().wait_until_ready()
    regular.page.evaluate(UPDATE)
    assert set(server.requests) == {HOME + WORKER}


def test_an_update_spares_an_open_tab_and_then_clears_up(regular, server, first, second, weak):
    regular.box.fill("Q1a: half typed")
    regular.page.evaluate("window.neverReloaded = true")
    [old_cache] = regular.page.evaluate(KEPT)
    server.deploy(second)
    server.requests.clear()

    tab = new_tab(regular).open().wait_until_ready()
    assert not tab.page.title().startswith("Second")
    wait_until(tab, "async () => (await caches.keys()).length", 2)
    assert tab.page.evaluate(UPDATE) == "activated"
    assert [path for path in server.requests if "/static/" in path and web_folder(second) not in path] == []
    server.stop()
    tab.open().score(weak)
    assert tab.page.title().startswith("Second")

    assert regular.page.evaluate("window.neverReloaded")
    expect(regular.box).to_have_value("Q1a: half typed")
    late_module = later_script(first)
    assert regular.page.evaluate(FETCH, late_module) == first[late_module].decode()
    regular.page.bring_to_front()
    regular.box.fill("")
    regular.score(weak)

    regular.page.close()
    tab.open()
    wait_until(tab, "async () => (await caches.keys()).length", 1)
    assert old_cache not in tab.page.evaluate(KEPT)


def test_a_half_deployed_update_is_refused_until_it_is_whole(regular, server, first, second, strong):
    before = regular.page.evaluate(KEPT)
    module = later_script(second)
    for broken in (
        {name: data for name, data in second.items() if name != module},
        second | {module: second[module][:100]},
        first | second | {"index.html": first["index.html"]},
        second | {"index.html": second["index.html"][:-200]},
    ):
        server.deploy(broken)
        assert regular.page.evaluate(UPDATE) == "redundant"
        assert regular.page.evaluate(KEPT) == before
    regular.open().score(strong)
    assert not regular.page.title().startswith("Second")

    regular.page.evaluate(UPDATE)
    server.deploy(second)
    wait_until(regular, UPDATE, "activated")
    assert regular.open().page.title().startswith("Second")


def test_after_an_update_of_a_few_files_one_visit_keeps_another_page_whole(regular, server, first):
    regular.url += "ladder.html"
    wait_for_copy(regular.open())
    server.deploy(link_collector(first, "https://c.example"))
    assert regular.page.evaluate(UPDATE) == "activated"
    regular.page.goto("about:blank")
    regular.open()
    wait_until(regular, "async () => (await caches.keys()).length", 1)
    go_offline(wait_for_copy(regular), server)
    regular.open().wait_until_ready()


def test_naming_a_collector_is_an_update(regular, server, first):
    server.deploy(link_collector(first, "."))
    assert regular.page.evaluate(UPDATE) == "activated"
    server.stop()
    regular.open().wait_until_ready()
    expect(regular.page.get_by_role("link", name="Community", exact=True)).to_be_visible()


def test_an_old_copy_whose_updates_fail_gives_way_to_the_host(regular, server, second):
    server.deploy(second | {later_script(second): second[later_script(second)] + b"// added by the host"})
    regular.page.clock.set_system_time(datetime.now() + timedelta(days=8))
    wait_until(regular.open(), IS_REGISTERED, False)
    assert regular.open().page.title().startswith("Second")


def test_the_copy_goes_when_the_site_does(regular, server):
    server.deploy({"index.html": b"<title>Something else</title>"})
    wait_until(regular.open(), IS_REGISTERED, False)
    # Files, not caches: in Chromium a deleted cache's name sometimes comes back, with nothing in it.
    wait_until(regular, f"async () => Object.values(await ({KEPT})()).flat()", [])
    assert regular.open().page.title() == "Something else"


def test_an_emptied_cache_is_filled_again(regular, server):
    [(name, urls)] = regular.page.evaluate(KEPT).items()
    regular.page.evaluate("name => caches.delete(name)", name)
    regular.open().wait_until_ready()
    wait_until(
        regular, f"async () => (await (await caches.open({name!r})).keys()).length >= {len(urls) - 1}", True
    )  # all but the snapshot


def test_it_keeps_to_its_own_path_and_files(regular, server, second, strong):
    strangers = [f"{HOME}api/v1/stats", f"{HOME}notes.txt", f"{HOME}static/logo.txt", "/tools/notes.txt"]
    server.files |= dict.fromkeys(strangers, b"live")
    assert [regular.page.evaluate(FETCH, path) for path in strangers] == ["live"] * 4
    regular.page.evaluate("async () => { await caches.open('a neighbour') }")
    before = regular.page.evaluate(KEPT)

    server.deploy(second, f"{HOME}inner/")
    inner = new_tab(regular, f"{server.url}inner/").open()
    inner.page.wait_for_function("() => navigator.serviceWorker.controller?.scriptURL.includes('/inner/')")
    server.stop()
    inner.open().score(strong)
    assert inner.page.title().startswith("Second")
    after = regular.page.evaluate(KEPT)
    assert len(after) == 3
    assert {name: after[name] for name in before} == before
    assert [regular.page.evaluate(FETCH, path) for path in strangers] == ["failed"] * 4


def test_other_files_of_the_site_are_kept_once_asked_for(regular, server, first):
    lazy = ["LICENSE.txt", web_folder(first) + "examples/weak.txt"]
    assert not {HOME + name for name in lazy} & set(server.requests)
    for name in lazy:
        regular.page.evaluate(FETCH, name)
        wait_until(regular, f"async () => Boolean(await caches.match({name!r}))", True)
    server.stop()
    assert [regular.page.evaluate(FETCH, name) for name in lazy] == [first[name].decode() for name in lazy]


def test_another_sites_worker_in_the_same_folder_is_left_in_place(newcomer, server, strong):
    server.files |= {f"{HOME}theirs.js": b"", f"{HOME}theirs.html": b"<title>Theirs</title>"}
    newcomer.page.goto(f"{server.url}theirs.html")
    newcomer.page.evaluate("async () => { await navigator.serviceWorker.register('theirs.js') }")
    newcomer.open().score(strong)
    newcomer.page.evaluate(UPDATE)
    assert HOME + WORKER not in server.requests


@pytest.mark.parametrize(
    "block",
    [
        "delete Navigator.prototype.serviceWorker",
        "ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException('blocked'))",
        """const blocked = { get() { throw new DOMException("blocked", "SecurityError") } };
        Object.defineProperty(navigator, "serviceWorker", blocked);
        Object.defineProperties(window, { caches: blocked, sessionStorage: blocked });""",
    ],
    ids=["no service workers", "registration refused", "storage blocked"],
)
def test_it_scores_where_no_copy_is_allowed(newcomer, server, strong, block):
    newcomer.page.add_init_script(block)
    newcomer.open().score(strong)
    assert HOME + WORKER not in server.requests


def test_with_storage_full_it_scores_and_keeps_no_part_of_a_copy(newcomer, server, strong):
    devtools = newcomer.page.context.new_cdp_session(newcomer.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1_000_000})
    with newcomer.page.context.expect_event("serviceworker"):
        newcomer.open()
    wait_until(newcomer, IS_REGISTERED, False)
    assert newcomer.page.evaluate(KEPT) == {}
    newcomer.score(strong)
