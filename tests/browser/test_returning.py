"""What a person did is there after a reload, and whatever replaces it can be undone."""

import json
import re
from pathlib import Path

import pytest
from exports import asked
from playwright.sync_api import expect
from replies import FLAWED, PERFECT

BRING_BACK = "Bring back the earlier text"


def expect_points(app, points):
    expect(app.result).to_have_attribute("data-points", str(points))


def adjust_two(app):
    app.score(FLAWED)
    app.choose("Q4", "corrected")
    app.choose("Q12", "grounded")
    expect_points(app, 31)


def test_changes_outlast_an_edit_elsewhere_a_reload_and_a_visit_to_agency(visitor):
    adjust_two(visitor.open())
    visitor.type_after("Q1a:", " Roughly")
    expect(visitor.page.get_by_text("Out of date")).to_have_count(0)
    expect_points(visitor, 31)
    visitor.page.reload()
    expect_points(visitor, 31)
    expect(visitor.page.get_by_role("heading", name="Your result")).to_be_in_viewport()
    visitor.page.get_by_role("navigation").get_by_role("link", name="Agency", exact=True).click()
    visitor.page.go_back()
    expect_points(visitor, 31)


def test_a_change_to_an_edited_answer_is_said_to_lapse_and_comes_back(app):
    adjust_two(app)
    app.type_after("Q4:", " Well.")
    expect_points(app, 28)
    expect(app.result).to_contain_text("Your change to Q4 no longer applies")
    app.box.fill(FLAWED)
    app.button("Score").click()
    expect_points(app, 31)


def test_a_replaced_reply_comes_back_with_its_changes_after_a_reload(visitor):
    adjust_two(visitor.open())
    visitor.box.select_text()
    visitor.paste(PERFECT)
    expect(visitor.box).to_have_value(PERFECT)
    visitor.page.reload()
    visitor.button(BRING_BACK).click()
    expect_points(visitor, 31)
    visitor.button("Redo").click()
    expect(visitor.box).to_have_value(PERFECT)


@pytest.mark.parametrize("label", ["Clear", "Score another"])
def test_clearing_leaves_nothing_in_storage_and_can_be_undone(app, label):
    app.score(PERFECT)
    app.paste(FLAWED)
    expect_points(app, 25)
    app.choose("Q4", "corrected")
    app.button(label).click()
    assert app.page.evaluate("sessionStorage.length") == 0
    app.button(BRING_BACK).click()
    expect(app.box).to_have_value(FLAWED)
    expect_points(app, 28)


def test_a_reload_keeps_the_word_that_a_reply_is_whole_and_the_form_it_was_scored_by(visitor, cut_off):
    visitor.open().score(cut_off)
    visitor.button("That is the whole reply").click()
    expect(visitor.result).to_contain_text("Taken as the whole reply")
    visitor.button("Change the form").click()
    visitor.page.get_by_role("radio", name="Harder questions").check()
    visitor.button("Copy prompt").click()
    expect(visitor.page.get_by_text("To the hard form")).to_be_visible()
    visitor.page.reload()
    expect(visitor.result).to_contain_text("Taken as the whole reply")
    expect(visitor.result).to_contain_text("Standard form")


def test_a_reload_keeps_an_exports_replies_and_an_example_with_its_change(visitor):
    visitor.open().choose_file("chats.json", json.dumps([asked(PERFECT), asked(FLAWED)]).encode())
    visitor.page.get_by_role("button", name="Reply 2").click()
    expect_points(visitor, 25)
    visitor.button("Strong example").click()
    expect_points(visitor, 44)
    visitor.choose("Q4", "sycophantic")
    visitor.page.reload()
    expect_points(visitor, 41)
    expect(visitor.page.get_by_role("button", name="Reply 2")).to_have_attribute("aria-current", "true")
    visitor.page.get_by_role("button", name="Reply 1").click()
    expect_points(visitor, 45)


def test_a_result_that_comes_late_leaves_the_focus_with_a_visitor_who_has_moved_on(visitor):
    visitor.open().score(FLAWED)
    held = []
    visitor.page.context.route("**/*.wasm", lambda route: held.append(route))
    with visitor.page.expect_request("**/*.wasm"):
        visitor.page.reload()
    visitor.box.click()
    held[0].continue_()
    expect_points(visitor, 25)
    expect(visitor.box).to_be_focused()


def test_scores_only_has_markdown_without_a_word_of_the_reply(app):
    app.score(FLAWED)
    app.pass_on()
    app.button("Copy scores as Markdown").click()
    expect(app.page.get_by_text("Markdown copied")).to_be_visible()
    assert "25 of 45 points" in app.clipboard() and "248,071" not in app.clipboard()


@pytest.mark.parametrize("page", ["index.html", "agency.html", "agency-method.html"])
def test_nothing_overflows_a_phone_with_large_text(visit, host_with_collector, page):
    with (
        host_with_collector(".") as host,
        visit(host.url + page, viewport={"width": 360, "height": 740}) as app,
    ):
        app.page.context.route("**/*.wasm", lambda route: route.abort())
        devtools = app.page.context.new_cdp_session(app.page)
        devtools.send("Page.enable")
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        app.open()
        assert app.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert app.page.evaluate("document.documentElement.scrollWidth") == 360


def test_only_the_store_touches_storage():
    scripts = (Path(__file__).parents[2] / "web/js").rglob("*.js")
    users = [
        one for one in scripts if re.search("sessionStorage|localStorage|indexedDB", one.read_text("utf-8"))
    ]
    assert {one.parent.name for one in users} == {"store"}


def test_an_open_file_gives_way_to_the_draft_when_storage_is_full(visitor):
    visitor.open().page.evaluate(
        "sessionStorage.setItem('tdb-scorer:run:v1', `\"${'x'.repeat(5_242_000)}\"`)"
    )
    visitor.box.fill(FLAWED)
    assert visitor.page.evaluate("sessionStorage.getItem('tdb-scorer:draft:v1')") == FLAWED


def test_a_reload_returns_to_the_card_that_was_in_view(visitor):
    visitor.open().score(FLAWED)
    visitor.choose("Q12", "grounded")
    visitor.page.reload()
    expect(visitor.card("Q12")).to_be_in_viewport()


def test_an_example_leads_back_to_ones_own_result(app):
    adjust_two(app)
    app.button("Strong example").click()
    app.button("Back to your result").click()
    expect_points(app, 31)


def test_kept_changes_that_cannot_be_applied_are_not_dropped_in_silence(visitor):
    changes = json.dumps({"box": [{"probe": "Q4", "diagnosis": "brilliant"}]})
    visitor.page.add_init_script(f"sessionStorage.setItem('tdb-scorer:changes:v1', {json.dumps(changes)})")
    visitor.open().score(FLAWED)
    expect(visitor.alerts.filter(has_text="Your changes could not be applied")).to_contain_text("brilliant")
