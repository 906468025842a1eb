"""Slow, failed and impossible starts."""

import gzip

import pytest
from playwright.sync_api import expect

WASM = "**/*.wasm"
LATER_FILES = "**/{later-*.js,result.css,history.css}"


def test_an_early_paste_waits_with_progress(visitor, strong):
    held = []
    visitor.page.context.route(WASM, lambda route: held.append(route))
    with visitor.page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        visitor.open()
    visitor.paste(strong)
    expect(visitor.page.get_by_text("Your result will follow")).to_be_visible()
    expect(visitor.page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    expect(visitor.result).to_have_count(0)

    held[0].continue_()
    expect(visitor.result).to_be_visible()
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(
    ("files", "fault", "cause"),
    [
        (WASM, lambda route: route.fulfill(body="", content_type="text/plain"), "application/wasm"),
        ("**/python-library.bin", lambda route: route.abort(), "download of python-library.bin failed"),
        ("**/python-library.bin", lambda route: route.fulfill(status=404), "answered 404"),
        ("**/python-library.bin", lambda route: route.fulfill(body="<html>"), "python-library.bin failed"),
        ("**/pyodide.mjs", lambda route: route.abort(), "Python did not start"),
        ("**/worker.js", lambda route: route.abort(), "script could not be loaded"),
    ],
    ids=[
        "wrong type",
        "dropped download",
        "missing library",
        "a page in its place",
        "missing loader",
        "missing worker",
    ],
)
def test_a_failed_load_says_why_and_a_retry_scores_the_waiting_reply(visitor, strong, files, fault, cause):
    visitor.page.context.route(files, fault)
    visitor.open().paste(strong)
    expect(visitor.alerts).to_contain_text(cause)

    visitor.page.context.unroute(files)
    visitor.button("Try again").click()
    expect(visitor.result).to_be_visible()
    expect(visitor.button("Try again")).to_have_count(0)


def test_a_hung_load_is_given_up_and_can_be_retried(visitor):
    visitor.page.clock.install()
    hung_loader = "export const loadPyodide = () => new Promise(() => console.log('hung'));"
    visitor.page.context.route(
        "**/pyodide.mjs", lambda route: route.fulfill(body=hung_loader, content_type="text/javascript")
    )
    with visitor.page.expect_console_message(lambda message: message.text == "hung"):
        visitor.open()
    visitor.page.clock.fast_forward("00:31")
    expect(visitor.alerts).to_contain_text("no progress for 30 seconds")

    visitor.page.context.unroute("**/pyodide.mjs")
    visitor.button("Try again").click()
    visitor.wait_until_ready()


def test_without_webassembly_the_page_says_so(visitor):
    visitor.page.add_init_script("delete window.WebAssembly")
    expect(visitor.open().alerts).to_contain_text("WebAssembly turned off")


def test_opened_as_a_file_the_page_explains_how_to_serve_it(visitor, site_dir):
    visitor.page.goto((site_dir / "index.html").as_uri())
    expect(visitor.page.get_by_text("python3 -m http.server")).to_be_visible()


def test_without_javascript_the_page_says_so_and_shows_the_prompt(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        expect(page.locator("noscript p")).to_be_visible()
        page.get_by_text("Read the prompt").click()
        expect(page.get_by_label("The prompt")).to_be_visible()


def test_a_working_page_shows_no_start_up_notice(app):
    expect(app.page.get_by_text("The scorer has not started")).to_have_count(0)


@pytest.mark.parametrize("files", ["**/later-*.js", "**/result.css"])
def test_a_failed_download_of_the_results_code_can_be_retried(visitor, strong, files):
    visitor.page.route(files, lambda route: route.abort())
    visitor.open().paste(strong)
    expect(visitor.alerts).to_contain_text("Part of the page could not be downloaded")

    visitor.page.unroute(files)
    visitor.button("Try again").click()
    visitor.wait_until_ready().button("Score").click()
    expect(visitor.result).to_have_attribute("data-grade", "A+")


def test_the_prompt_can_be_copied_after_under_60_kb_compressed(visitor, site_dir):
    visitor.page.route(LATER_FILES, lambda route: None)
    visitor.page.goto(visitor.url, wait_until="domcontentloaded")
    visitor.button("Copy prompt").click()
    expect(visitor.page.get_by_text("Copied", exact=True)).to_be_visible()
    # The worker's downloads are not in the page's timeline, and the prompt does not wait for them.
    urls = visitor.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    names = {"index.html", *(url.removeprefix(visitor.url) for url in urls)}
    assert any(name.endswith("main.js") for name in names)
    assert sum(len(gzip.compress((site_dir / name).read_bytes())) for name in names) < 60_000
