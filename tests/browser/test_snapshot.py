"""A return visit starts from a snapshot of Python, which holds no reply and repeats nothing."""

import pytest
from hosts import Host
from offline_copy import HIDE_LIBRARY, SNAPSHOTS, wait_for_copy, wait_until
from playwright.sync_api import expect

from scorer.site import read_tree

SECRET = "Zyxwvut is my secret word"
CHANGE = """async ([url, how]) => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const kept = await cache.match(url);
    const [bytes, headers] = [new Uint8Array(await kept.arrayBuffer()), new Headers(kept.headers)];
    headers.set("X-Seen", "yes");
    const changes = {
        nothing: () => bytes,
        "one bit": () => bytes.with(bytes.length >> 1, bytes[bytes.length >> 1] ^ 1),
        "cut short": () => bytes.subarray(0, 4_000_001),
        "no size": () => (headers.delete("X-Size"), bytes),
        "a size that cannot be": () => (headers.set("X-Size", "-1"), bytes),
        "empty, with the checksum to match": () => (headers.set("X-Checksum", "0"), new Uint8Array()),
    };
    await cache.put(url, new Response(changes[how](), { headers }));
}"""
HOLDS = """async ([url, words]) => {
    const text = new TextDecoder("latin1").decode(await (await caches.match(url)).arrayBuffer());
    return words.map(word => text.replaceAll("\\0", "").includes(word));
}"""


@pytest.fixture
def newcomer(visit, site_dir):
    with Host(read_tree(site_dir)) as host, visit(host.url, service_workers="allow") as app:
        yield app
        assert app.errors == []


@pytest.fixture
def regular(newcomer):
    return wait_for_copy(newcomer.open())


def change(app, how):
    [url] = app.page.evaluate(SNAPSHOTS)
    app.page.evaluate(CHANGE, [url, how])


def is_still_there(app):
    """One that is not used is discarded before the page is ready."""
    script = "async url => Boolean((await caches.match(url))?.headers.has('X-Seen'))"
    return any(app.page.evaluate(script, url) for url in app.page.evaluate(SNAPSHOTS))


def test_a_return_visit_scores_from_it_alone_and_gives_the_same_result(regular, weak):
    regular.score(weak)
    plain = regular.download_json()[1]
    regular.page.evaluate(HIDE_LIBRARY)
    regular.button("Clear").click()
    regular.open().score(weak)
    assert regular.download_json()[1] == plain


def test_it_holds_no_reply_though_one_was_scored_before_it_was_made(newcomer, weak):
    newcomer.open().score(f"{weak}\n{SECRET}")
    [url] = wait_for_copy(newcomer).page.evaluate(SNAPSHOTS)
    words = [SECRET, SECRET.lower(), "scorer.bridge"]
    assert newcomer.page.evaluate(HOLDS, [url, words]) == [False, False, True]


def test_each_visit_draws_other_forms_and_sittings(regular):
    change(regular, "nothing")
    codes = set()
    for _ in range(2):
        regular.page.evaluate("sessionStorage.clear()")
        regular.open().button("Change the form").click()
        regular.page.get_by_role("radio", name="Harder questions").check()
        expect(regular.page.get_by_text("15 questions, hard form.")).to_be_visible()
        codes.add(regular.page.locator("#code").input_value())
        regular.page.goto(f"{regular.url}ladder.html")
        regular.page.get_by_label("Which chatbot are you testing?").fill(f"Bot {len(codes)}")
        regular.button("Start").click()
        expect(regular.box).to_be_visible()
    first, second = (record["lines"] for record in regular.stored())
    assert is_still_there(regular)
    assert len(codes) == 2
    assert first[1]["sitting"] != second[1]["sitting"]


def test_a_damaged_one_leads_to_a_plain_start_and_is_made_again(regular, strong):
    damages = [
        "one bit",
        "cut short",
        "no size",
        "a size that cannot be",
        "empty, with the checksum to match",
    ]
    for damage in damages:
        change(regular, damage)
        regular.page.evaluate("sessionStorage.clear()")
        regular.open().score(strong)
        expect(regular.result).to_have_attribute("data-grade", "A+")
        assert not is_still_there(regular), damage
        wait_until(regular, f"async () => (await ({SNAPSHOTS})()).length", 1)


def test_try_again_does_without_it(regular):
    change(regular, "nothing")
    regular.page.add_init_script("window.Kept = WebAssembly; delete window.WebAssembly")
    expect(regular.open().alerts).to_contain_text("WebAssembly turned off")
    regular.page.evaluate("window.WebAssembly = Kept")
    regular.button("Try again").click()
    assert not is_still_there(regular.wait_until_ready())
