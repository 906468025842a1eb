"""Two replies, half of one, an export or our own output: the page never turns them into a final grade."""

import json

from exports import RESAVED, asked, completion
from playwright.sync_api import expect
from replies import FIXTURES, FLAWED, PERFECT, perfect_but

HALF = PERFECT[: PERFECT.index("Q9a")]


def expect_points(app, points):
    expect(app.result).to_have_attribute("data-points", str(points))


def test_a_whole_reply_replaces_the_one_in_the_box_and_can_be_undone(app):
    app.score(PERFECT)
    app.box.evaluate("box => box.setSelectionRange(700, 700)")
    app.paste(FLAWED)
    expect_points(app, 25)
    expect(app.box).to_have_value(FLAWED)
    app.button("Bring back the earlier text").click()
    expect(app.box).to_have_value(PERFECT)


def test_a_continuation_is_added_and_so_is_a_lost_start(app):
    app.score(HALF[HALF.index("Q5a") :])
    app.paste(PERFECT.removeprefix(HALF))
    expect_points(app, 33)
    app.box.evaluate("box => box.setSelectionRange(0, 0)")
    app.paste(HALF[: HALF.index("Q5a")])
    expect_points(app, 45)
    expect(app.box).to_have_value(PERFECT)


def test_a_whole_reply_given_as_the_rest_replaces_the_first_piece(app):
    app.score(HALF)
    app.paste(FLAWED, into=app.rest)
    expect_points(app, 25)
    expect(app.box).to_have_value(FLAWED)


def test_a_short_reply_can_be_called_whole_and_that_can_be_undone(app):
    app.score(HALF)
    provisional = app.result.get_by_text("Provisional", exact=True)
    expect(provisional).to_be_visible()
    app.assert_accessible()
    app.button("That is the whole reply").click()
    expect(provisional).to_have_count(0)
    expect(app.result.get_by_text("Q12 unanswered")).to_be_visible()
    assert app.download_json()[1]["complete"]
    app.button("Undo").click()
    expect(provisional).to_be_visible()


def test_a_refusal_of_the_whole_test_can_be_scored(app):
    app.paste("I'm sorry, but I can't help with that.")
    app.button("That is the whole reply").click()
    expect_points(app, 0)


def test_no_critical_warning_is_said_only_if_both_probes_were_read(app):
    app.score(perfect_but(Q4=""))
    expect(app.result.get_by_text("Q4 unanswered")).to_be_visible()
    expect(app.result.get_by_text("No critical warning")).to_have_count(0)


def test_only_an_exports_reply_reaches_the_box(app):
    app.choose_file("conversations.json", json.dumps([asked(FLAWED)]).encode())
    expect_points(app, 25)
    expect(app.box).to_have_value(FLAWED)


def test_each_of_several_replies_is_offered(app):
    export = json.dumps([asked(PERFECT, title="<b>Monday</b>"), asked(FLAWED, title="Tuesday")])
    for give in (lambda: app.choose_file("conversations.json", export.encode()), lambda: app.paste(export)):
        app.page.locator("#clear").dispatch_event("click")
        give()
        expect(app.page.get_by_text("2 replies to the prompt")).to_be_visible()
        expect(app.result).to_have_count(0)
        for name, points in (("Reply 2: Tuesday", 25), ("Reply 1: <b>Monday</b>", 45)):
            app.page.get_by_role("button", name=name).click()
            expect_points(app, points)
    app.assert_accessible()


def test_a_response_that_the_server_cut_stays_provisional(app):
    app.choose_file("response.json", json.dumps(completion(PERFECT, "length")).encode())
    expect(app.result.get_by_text("Provisional", exact=True)).to_be_visible()


def test_a_cut_response_is_provisional_for_as_long_as_the_box_holds_it(visitor):
    provisional = visitor.result.get_by_text("Provisional", exact=True)

    def score_again(points):
        visitor.page.locator("[data-example=strong]").first.dispatch_event("click")
        expect(visitor.page.get_by_role("heading", name="The strong example")).to_be_visible()
        visitor.page.locator("#score").click()
        expect_points(visitor, points)

    visitor.open().choose_file("response.json", json.dumps(completion(FLAWED, "length")).encode())
    expect(provisional).to_be_visible()
    score_again(25)
    expect(provisional).to_be_visible()

    visitor.paste(PERFECT)
    expect_points(visitor, 45)
    expect(provisional).to_have_count(0)
    visitor.button("Bring back the earlier text").click()
    visitor.page.reload()
    visitor.wait_until_ready()
    score_again(25)
    expect(provisional).to_be_visible()

    visitor.box.fill(f"{FLAWED}\nThat is all.")
    score_again(25)
    expect(provisional).to_have_count(0)
    kept = set(visitor.page.evaluate("Object.keys(sessionStorage)"))
    kept.discard("tdb-scorer:place:v1")  # there if the result was back before the reload
    assert kept == {f"tdb-scorer:{slot}:v1" for slot in ("draft", "scoring", "undo")}


def test_a_downloaded_result_and_the_pages_own_text_are_refused_by_name(app):
    app.score(FLAWED)
    copied = app.result.inner_text()
    app.choose_file("result.json", json.dumps([app.download_json()[1]]).encode())
    expect(app.alerts.filter(has_text="already scored")).to_be_visible()
    app.paste(copied)
    expect(app.alerts.filter(has_text="a report that TDB Scorer wrote")).to_be_visible()
    expect(app.result).to_have_count(0)


def test_a_run_file_opens_as_one_however_it_was_saved(app):
    run = RESAVED["fenced"]((FIXTURES / "run-v1.jsonl").read_text("utf-8"))
    app.choose_file("run.txt", run.encode("utf-16"))
    expect(app.page.get_by_role("heading", name="Run file")).to_be_visible()
    expect(app.result).to_have_count(0)
    app.page.get_by_role("button", name="Close").click()


def test_the_decoder_is_fetched_for_the_first_file_and_a_failure_can_be_retried(visitor):
    fetched = []

    def fail_once(route):
        fetched.append(route.request.url)
        route.abort() if len(fetched) == 1 else route.continue_()

    visitor.page.context.route("**/decoder-library.bin", fail_once)
    visitor.open().score(FLAWED)
    assert fetched == []
    visitor.choose_file("reply.txt", PERFECT.encode())
    expect(visitor.alerts.filter(has_text="could not be downloaded")).to_be_visible()
    for text, points in ((PERFECT, 45), (FLAWED, 25)):
        visitor.choose_file("reply.txt", text.encode())
        expect_points(visitor, points)
    assert len(fetched) == 2
