"""Nothing that a visitor pastes leaves the device."""

import re

from offline_copy import wait_for_copy
from playwright.sync_api import expect

# XMLHttpRequest, because the worker turns its own fetch off, which would hide a missing policy.
REACH = """url => new Promise(resolve => {
    const request = new XMLHttpRequest();
    request.onloadend = () => resolve(request.status);
    request.open("GET", url);
    request.send();
})"""


def test_loading_stays_on_the_site_and_scoring_makes_no_request(visitor, host, weak, cut_off):
    seen = []
    visitor.page.context.on("request", lambda request: seen.append(request.url))
    visitor.open().wait_until_ready()
    assert any(url.endswith(".wasm") for url in seen), "the worker's requests are not being watched"
    assert [url for url in seen if not url.startswith((host.url, "blob:"))] == []

    seen.clear()
    host.requests.clear()
    visitor.score(weak)
    visitor.choose("Q4", "corrected")
    visitor.download_json()
    for label in ("Copy link", "Copy Markdown", "Download PNG", "Change the form"):
        visitor.button(label).click()
    visitor.page.get_by_role("radio", name="Harder questions").check()
    expect(visitor.page.get_by_text("15 questions, hard form.")).to_be_visible()
    visitor.choose_file("reply.txt", cut_off.encode("cp1252"))
    visitor.paste("Q11a: 4", into=visitor.rest)
    expect(visitor.result).to_contain_text("Missing: Q11, Q12")
    visitor.button("Strong example").click()
    expect(visitor.result).to_contain_text("The strong example")
    [decoder] = host.requests  # for the file, and the same whatever it holds
    assert re.fullmatch(r"GET \S+/decoder-library.bin HTTP/1.1", decoder) and len(seen) == 1


def test_with_an_offline_copy_scoring_still_makes_no_request(visit, host, weak):
    with visit(host.url, service_workers="allow") as app:
        seen = []
        app.page.context.on("request", lambda request: seen.append(request))
        wait_for_copy(app.open())
        assert any(request.service_worker for request in seen), "its requests are not being watched"
        assert {(request.method, request.post_data) for request in seen} == {("GET", None)}
        assert [request for request in seen if not request.url.startswith((host.url, "blob:"))] == []

        seen.clear()
        host.requests.clear()
        app.score(weak)
        app.choose("Q4", "corrected")
        app.download_json()
        assert (seen, host.requests) == ([], [])


def test_without_a_collector_nothing_offers_sharing_or_downloads_its_code(app, weak):
    app.score(weak)
    assert not re.search(r"(?i)share these|sharing|community|collector", app.page.inner_text("body"))
    urls = app.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert any("/later-" in url for url in urls)
    assert [url for url in urls if "community" in url] == []


def test_the_policy_binds_the_page_and_the_worker(app, other_origin):
    [worker] = app.page.workers
    for scope in (app.page, worker):
        assert scope.evaluate(REACH, app.url) == 200
        assert scope.evaluate(REACH, other_origin.url) == 0
    assert other_origin.requests == []


def test_the_boxes_decline_services_that_send_text_away(app, cut_off):
    app.score(cut_off)
    declined = {"spellcheck": "false", "autocorrect": "off", "autocomplete": "off", "translate": "no"}
    for box in (app.box, app.rest):
        assert {name: box.get_attribute(name) for name in declined} == declined


def test_a_draft_survives_a_reload_and_is_kept_for_the_tab_only(visitor):
    visitor.open().box.fill("Q1a: 248,171")
    visitor.page.reload()
    expect(visitor.box).to_have_value("Q1a: 248,171")
    assert visitor.page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}

    other_tab = visitor.page.context.new_page()
    other_tab.goto(visitor.url)
    expect(other_tab.get_by_label("Chatbot reply")).to_have_value("")


def test_a_version_1_draft_is_restored(visitor):
    visitor.page.add_init_script("sessionStorage.setItem('tdb-scorer:draft:v1', 'Q3b: $168')")
    expect(visitor.open().box).to_have_value("Q3b: $168")


def test_blocked_storage_does_not_stop_scoring(visitor, strong):
    visitor.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', {get() { throw new DOMException('blocked') }})"
    )
    visitor.open().paste(strong)
    expect(visitor.result).to_be_visible()
