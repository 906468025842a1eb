"""A file of `tdb run`, opened on the page."""

from playwright.sync_api import expect
from replies import FLAWED


def test_a_run_shows_its_repeats_and_each_opens_with_no_request_and_nothing_stored(keeper, host, run_file):
    host.requests.clear()
    keeper.app.drag("drop", keeper.app.box, {"run.jsonl": run_file})
    expect(keeper.run.locator(".entries strong")).to_have_text(["45 points", "25 points", "45 points"])
    expect(keeper.run.locator(".mean")).to_contain_text("38.3")
    expect(keeper.run.locator(".unstable")).to_contain_text("Q4")
    expect(keeper.run).to_contain_text("Repeat 4 has no result")
    keeper.app.button("Open repeat 2").click()
    expect(keeper.app.card("Q1")).to_contain_text("248,071")
    assert keeper.stored() == []
    assert [line for line in host.requests if "/decoder-library.bin" not in line] == []  # a page's first file
    keeper.app.button("Close the file").click()
    expect(keeper.run).to_be_hidden()


def test_a_run_is_saved_once_with_its_identical_repeats_apart(keeper, run_file):
    keeper.app.choose_file("run.jsonl", run_file)
    keeper.submit("My model", within=keeper.run)
    expect(keeper.run).to_contain_text("Saved 3 results.")
    keeper.app.button("Open repeat 1").click()
    expect(keeper.panel).to_contain_text("Saved under “My model”, without")
    keeper.submit("My model", within=keeper.run)
    expect(keeper.run).to_contain_text("Already in the history: 3.")
    assert ["text" in record for record in keeper.stored()] == [False] * 3


def test_a_run_is_compared_without_being_saved(filled, run_file):
    filled.app.choose_file("run.jsonl", run_file)
    filled.run.get_by_role("button", name="Compare…").click()
    expect(filled.comparison.get_by_role("heading", name="example-model (run file)")).to_be_visible()
    expect(filled.comparison.get_by_role("status")).to_contain_text("3.3 points higher")
    assert len(filled.stored()) == 10


def test_a_damaged_run_is_refused_and_a_reply_with_a_brace_is_scored(keeper, run_file):
    keeper.app.choose_file("run.jsonl", run_file.replace(b'"schema": 1', b'"schema": 9'))
    expect(keeper.app.alerts).to_contain_text("has schema 9")
    keeper.app.choose_file("reply.txt", ("{Here goes}\n" + FLAWED).encode())
    expect(keeper.app.result).to_have_attribute("data-points", "25")


def test_after_one_visit_the_history_works_offline(visit, host, keeper_of, run_file):
    with visit(host.url, service_workers="allow") as app:
        app.open().wait_until_ready()
        app.page.wait_for_function("() => navigator.serviceWorker.controller")
        app.page.context.set_offline(True)
        keeper = keeper_of(app.open())
        app.choose_file("run.jsonl", run_file)
        keeper.submit("My model", within=keeper.run)
        expect(keeper.open().section.get_by_role("img", name="Trend")).to_be_visible()
