"""How much a visitor downloads, and that the heaviest reply does not freeze the page."""

import re
from urllib.parse import urlsplit

import pytest
from hosts import gzipped
from replies import PERFECT

import scorer
from scorer.core.limits import MAX_CHARACTERS
from scorer.site import read_tree
from scorer.site.collector_link import link_collector

COUNT_TURNS_WHILE_SCORING = """async (text) => {
    document.getElementById("reply").value = text;
    document.getElementById("score").click();
    let turns = 0;
    for (; !document.querySelector("[data-grade]"); turns++) await new Promise((next) => setTimeout(next));
    return turns;
}"""


@pytest.fixture(scope="module")
def files(site_dir):
    return link_collector(read_tree(site_dir), ".")


def weight(files, names):
    """On a host that gzips text and wasm, but no archive."""
    return sum(len(files[name] if name.endswith(".bin") else gzipped(files[name])) for name in names)


# Until the page is ready. What is fetched only on use has its own budget.
BUDGETS = {
    "index.html": 5_150_000,
    "embed.html": 5_100_000,
    "agency.html": 5_300_000,
    "ladder.html": 5_200_000,
    "ladder-embed.html": 5_200_000,
    "compare.html": 5_500_000,
    "table.html": 15_000,
    "agency-method.html": 25_000,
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
    print(f"{page}: {len(names)} files, {weight(files, names):,} bytes")
    assert weight(files, names) <= BUDGETS[page]


def test_opening_a_file_costs_under_80_kb_more(files):
    assert 0 < weight(files, [name for name in files if name.endswith("decoder-library.bin")]) <= 80_000


def first_screen(files):
    """The page, and what it names. That includes what its script imports before it runs."""
    named = re.findall(r'<(?:link|script) [^>]*(?:href|src)="(static/[^"]+)"', files["index.html"].decode())
    return {"index.html", *named}


def test_the_prompt_can_be_copied_after_60_kb(browser, site_url, files):
    names = first_screen(files)
    assert weight(files, names) <= 60_000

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
