"""Files, links, comparisons, the collector, the embed and working offline."""

import json
import threading
from contextlib import closing

from ladder.chatbots import REACH, Chatbot, result_of
from playwright.sync_api import expect
from werkzeug.serving import make_server

from scorer.collector.app import create_app
from scorer.collector.settings import Settings


def run_of(model, count, **reach):
    bots = (Chatbot(REACH | reach, slope=6, seed=f"{model} {seed}") for seed in range(count))
    first, *others = (bot.lines(model=model) for bot in bots)
    return first + [line for own in others for line in own[1:]]


def test_a_result_leaves_as_a_link_a_picture_and_json(ladder, visit):
    lines = Chatbot().lines(model="<b>Bot</b>")
    ladder.drop(lines)
    ladder.button("Pass it on").click()
    assert ladder.downloaded("Download PNG").startswith(b"\x89PNG")
    assert json.loads(ladder.downloaded("Download JSON")) == result_of(lines).to_dict() | {
        "model": "<b>Bot</b>"
    }
    ladder.button("Copy link").click()
    expect(ladder.view).to_contain_text("Link copied")
    with visit(ladder.app.clipboard()) as reader:
        reader.open()
        expect(reader.page.locator(".findings")).to_have_text(ladder.findings.text_content())
        expect(reader.page.locator("#view h1")).to_have_text("<b>Bot</b>")
        expect(reader.page.get_by_text("Self-reported", exact=True)).to_be_visible()
        assert reader.stored() == []
        reader.page.goto(reader.url[:-3])
        expect(reader.alerts).to_contain_text("cut short")


def test_a_file_opens_once_and_a_longer_one_adds_to_it(ladder):
    for rounds in (1, 3, 2):
        ladder.drop(Chatbot().lines(rounds))
        expect(ladder.view).to_contain_text(f"{1 if rounds == 1 else 3} of 3 rounds")
    assert [record["lines"] for record in ladder.app.stored()] == [Chatbot().lines(3)]


def test_sittings_pool_and_compare(ladder):
    ladder.drop(run_of("Near", 3))
    ladder.link("Near · 3 sittings").click()
    expect(ladder.view).to_contain_text("3 sittings")
    ladder.drop(run_of("Far", 3, steps=600))
    ladder.button("Compare").click()
    expect(ladder.view.locator("h2")).to_have_text("The second reaches further on Calculation.")
    ladder.app.assert_accessible()
    ladder.page.goto(f"{ladder.app.url}#history")
    expect(ladder.page.locator("#history")).to_contain_text("6 Ladder runs")


def test_a_sitting_is_shared_and_ranked(host_with_collector, visit, ladder_of, tmp_path):
    with make_server("127.0.0.1", 0, None, threaded=True) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with host_with_collector(f"http://127.0.0.1:{server.port}") as host, visit(host.url) as app:
            origins = (f"http://127.0.0.1:{host.server_port}",)
            server.app = create_app(Settings(f"sqlite:///{tmp_path}/db", origins, model_limit="9/day"))
            with closing(server.app.extensions["database"]):
                ladder = ladder_of(app).open()
                for seed in range(5):
                    lines = Chatbot(seed=seed).lines(model="GPT-4o")
                    ladder.drop(lines)
                    expect(ladder.findings).to_contain_text(
                        result_of(lines).to_dict()["bluffing"]["sentence"]
                    )
                    expect(app.page.get_by_text("Shared. Thank you.")).to_be_hidden()
                    ladder.button("Share these scores…").click()
                    preview = json.loads(app.page.locator(".share-preview").text_content())
                    assert preview["summary"] == result_of(lines).summary().to_dict()
                    ladder.button("Send").click()
                    expect(ladder.view).to_contain_text("It counts towards GPT-4o.")
                ladder.link("See the leaderboard").click()
                expect(app.page.get_by_role("group", name="Calculation")).to_contain_text("GPT-4oabout")
                app.assert_accessible()
        server.shutdown()


def test_a_strong_tdb_result_invites_to_the_ladder(app, strong, weak):
    invitation = app.page.get_by_role("link", name="Try the Ladder")
    app.score(weak)
    expect(invitation).to_be_hidden()
    app.button("Clear").click()
    app.score(strong)
    expect(invitation).to_have_attribute("href", "ladder.html")
    expect(app.page.get_by_role("list", name="The tests").get_by_role("link")).to_have_text(
        ["The Ladder", "Agency", "Compare"]
    )
