"""How much a visitor downloads, and that the heaviest reply does not freeze the page."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from replies import PERFECT

import scorer
from scorer.core.limits import MAX_CHARACTERS
from scorer.site import read_tree
from scorer.site.collector_link import link_collector
from scorer.site.compression import with_compressed_copies

COUNT_TURNS_WHILE_SCORING = """async (text) => {
    document.getElementById("reply").value = text;
    document.getElementById("score").click();
    let turns = 0;
    for (; !document.querySelector("[data-grade]"); turns++) await new Promise((next) => setTimeout(next));
    return turns;
}"""


@pytest.fixture(scope="module")
def files(site_dir):
    return with_compressed_copies(link_collector(read_tree(site_dir), "."))


def weight(files, names, suffix):
    return sum(len(files.get(name + suffix, files[name])) for name in names)


# Bytes with brotli and with gzip, until the page is ready. What is fetched only on use has its own budget.
BUDGETS = {
    "index.html": (4_250_000, 5_450_000),
    "embed.html": (4_200_000, 5_400_000),
    "agency.html": (4_350_000, 5_600_000),
    "ladder.html": (4_350_000, 5_550_000),
    "ladder-embed.html": (4_350_000, 5_550_000),
    "compare.html": (4_550_000, 5_800_000),
    "table.html": (20_000, 25_000),
    "agency-method.html": (30_000, 35_000),
}


def test_every_page_has_a_budget(files):
    assert BUDGETS.keys() == {name for name in files if name.endswith(".html")}


@pytest.mark.parametrize("page", BUDGETS)
def test_all_that_a_page_downloads_is_within_its_budget(visit, host_with_collector, files, page):
    runs_python = b"data-runtime" in files[page]
    with host_with_collector(".") as host, visit(host.url + page) as app:
        app.open()
        if runs_python:
            app.wait_until_ready()
        asked = {
            urlsplit(request.split()[1]).path.removeprefix(urlsplit(host.url).path)
            for request in host.requests
        }
    names = [*asked & files.keys()]
    assert any(name.endswith(".wasm") for name in names) == runs_python
    assert not any("decoder" in name for name in names)
    assert any("ladder" in name for name in names) == page.startswith(("ladder", "compare"))
    assert any("lineup" in name for name in names) == page.startswith(("compare", "table"))
    if any(name.endswith("/offline.js") for name in names):
        names.append("offline-worker.js")
    weights = [weight(files, names, suffix) for suffix in (".br", ".gz")]
    print(f"{page}: {len(names)} files, {weights[0]:,} bytes with brotli, {weights[1]:,} with gzip")
    assert all(found <= most for found, most in zip(weights, BUDGETS[page], strict=True)), weights


def test_opening_a_file_costs_under_60_kb_more(files):
    assert (
        0 < weight(files, [name for name in files if name.endswith("decoder-library.zip")], ".gz") <= 60_000
    )


def first_screen(files):
    """The page, what it links, and what its scripts import before they run."""
    waiting = re.findall(r'<(?:link|script) [^>]*(?:href|src)="(static/[^"]+)"', files["index.html"].decode())
    names = {"index.html"}
    while waiting:
        name = waiting.pop()
        if name not in names:
            names.add(name)
            imports = re.findall(r'^import [^;]*"(\.[^"]+)";', files[name].decode(), re.MULTILINE)
            waiting += [urljoin(name, relative) for relative in imports]
    return names


def test_the_prompt_can_be_copied_after_60_kb(browser, site_url, files):
    names = first_screen(files)
    assert weight(files, names, ".gz") <= 60_000

    def only_those(route):
        is_needed = (urlsplit(route.request.url).path[1:] or "index.html") in names
        return route.continue_() if is_needed else route.abort()

    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.route("**/*", only_those)
        page = context.new_page()
        page.goto(site_url)
        page.get_by_role("button", name="Copy prompt").click()
        page.get_by_text("Copied").first.wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == scorer.prompt()


def test_the_page_goes_on_running_while_a_reply_at_the_size_limit_is_scored(browser, site_url):
    filler = "The reply goes on and on, with nothing more to say.\n"
    text = (PERFECT + filler * (MAX_CHARACTERS // len(filler)))[:MAX_CHARACTERS]
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(site_url)
        page.get_by_text("Ready.").wait_for(timeout=120_000)
        # A frozen page would get one or two turns, however fast the machine is.
        assert page.evaluate(COUNT_TURNS_WHILE_SCORING, text) > 20
