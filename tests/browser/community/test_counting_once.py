"""One reply counts once, and the visitor is told how its sharing went."""

import json

from playwright.sync_api import expect
from replies import FIXTURES, PERFECT

RESULTS = "**/api/v1/results"
SHARE = "Share these scores…"


def send(app, name="GPT"):
    app.button(SHARE).click()
    app.page.get_by_label("Model", exact=True).fill(name)
    app.button("Send").click()


def sent_id(app):
    app.button(SHARE).click()
    return json.loads(app.page.locator(".share-preview").text_content())["id"]


def test_a_shared_reply_is_shown_as_shared_after_a_reload_and_in_another_tab(newcomer, collector, reply):
    newcomer.open().score(reply)
    send(newcomer)
    expect(newcomer.result).to_contain_text("Shared. Thank you.")
    newcomer.page.reload()
    other = type(newcomer)(newcomer.page.context.new_page(), newcomer.url).open()
    other.score(reply.replace("\n\n", "\n"))
    for app in (newcomer, other):
        expect(app.result).to_contain_text("as “GPT”")
        expect(app.button(SHARE)).to_be_hidden()
    assert len(collector.posts()) == 1


def test_two_devices_give_one_reply_different_ids(sharer, newcomer, reply):
    ids = []
    for app in (sharer, newcomer.open()):
        app.score(reply)
        ids.append(sent_id(app))
    assert ids[0] != ids[1]


def test_a_reload_before_the_answer_is_told_and_the_retry_counts_once(newcomer, collector, reply):
    taken = []
    newcomer.page.route(RESULTS, lambda route: taken.append(route.fetch()), times=1)
    newcomer.open().score(reply)
    with newcomer.page.expect_request(RESULTS):
        send(newcomer)
    while not taken:
        newcomer.page.wait_for_timeout(20)
    newcomer.page.reload()
    expect(newcomer.alerts.filter(has_text="Sharing the result of “GPT”")).to_be_in_viewport()
    newcomer.button("Share again").click()
    expect(newcomer.result).to_contain_text("Already shared, and counted once.")
    assert (len(collector.posts()), collector.stats()["total"]) == (2, 1)


def test_a_failure_after_the_visitor_moved_on_is_told_where_they_are(sharer, collector, reply):
    held = []
    sharer.page.route(RESULTS, lambda route: held.append(route), times=1)
    sharer.score(reply)
    with sharer.page.expect_request(RESULTS):
        send(sharer)
    sharer.button("Score another").click()
    held[0].abort()
    expect(sharer.alerts.filter(has_text="could not be reached")).to_be_in_viewport()
    sharer.assert_accessible()
    sharer.button("Share again").click()
    expect(sharer.page.get_by_text("The result of “GPT” is shared")).to_be_visible()
    assert collector.stats()["total"] == 1
    sharer.page.locator(".share-failures").get_by_role("button", name="Dismiss").click()


def test_a_third_result_in_a_day_is_refused_in_the_collectors_words(sharer, collector, reply):
    for number in range(3):
        sharer.page.locator("#clear").dispatch_event("click")
        sharer.score(f"Try {number}.\n{reply}")
        send(sharer)
        expect(sharer.panel).to_contain_text("Shared. Thank you." if number < 2 else "The collector said")
    assert collector.stats()["total"] == 2


def test_the_figures_are_fetched_again_on_asking(newcomer, collector):
    view = newcomer.page.get_by_role("region", name="Community results")
    link = newcomer.open().page.get_by_role("link", name="Community", exact=True)
    link.click()
    expect(view).to_contain_text("No results yet")
    for count, ask in enumerate([link, view.get_by_role("button", name="Refresh")], 1):
        collector.seed(1)
        ask.click()
        expect(view).to_contain_text(f"Only {count} result")


def test_a_version_1_tab_and_record_of_shares_open_whole(newcomer, collector):
    stored = (FIXTURES / "browser-storage-v1.json").read_text("utf-8").replace("COLLECTOR", collector.url)
    newcomer.page.add_init_script(
        f"for (const [kind, items] of Object.entries({stored})) Object.assign(window[kind], items)"
    )
    expect(newcomer.open().result).to_have_attribute("data-points", "28")
    expect(newcomer.page.get_by_label("Model’s name")).to_have_value("Half typ")
    newcomer.button("Bring back the earlier text").click()
    expect(newcomer.result).to_have_attribute("data-points", "45")
    newcomer.button("Score another").click()
    newcomer.score(PERFECT)
    expect(newcomer.result).to_contain_text("as “GPT”")


def test_an_edit_of_a_shared_reply_is_shared_too_wherever_it_turns_up(sharer, collector, reply):
    sharer.score(reply)
    send(sharer)
    expect(sharer.panel).to_contain_text("Shared. Thank you.")
    sharer.type_after("Q1a:", " Roughly")
    expect(sharer.page.get_by_text("Out of date")).to_have_count(0)
    expect(sharer.panel).to_contain_text("Shared. Thank you.")
    edited = sharer.box.input_value()
    sharer.button("Score another").click()
    sharer.score(edited)
    expect(sharer.panel).to_contain_text("Shared. Thank you.")
