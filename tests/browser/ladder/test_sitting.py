"""Taking a sitting on a phone."""

import re

from ladder import solver
from ladder.chatbots import Chatbot
from playwright.sync_api import expect

from scorer.ladder import messages
from scorer.ladder.questions import questions_of
from scorer.ladder.result import Result

FAKE_SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) =>
    (window.shared ??= []).push(files.map(({ name, type }) => `${name} ${type}`));"""


def test_a_whole_sitting_with_a_reload_in_each_round_and_no_request(ladder):
    requests, bot = [], Chatbot()
    ladder.page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    ladder.app.assert_accessible()
    ladder.start()
    for number, copy in enumerate(["Copy questions", "Copy questions", "Copy message"], 1):
        message = ladder.copied(copy)
        assert requests == []
        ladder.reload()
        requests.clear()
        sitting = ladder.sitting()
        assert ladder.copied(copy) == message == messages.message(sitting, number)
        if png := messages.png(sitting, number):
            assert solver.pixels(ladder.downloaded("Download the picture")) == solver.pixels(png)
        if document := messages.document(sitting, number):
            assert ladder.copied("Copy log") == document == ladder.downloaded("Download the log").decode()
        ladder.app.assert_accessible()
        ladder.answer(bot.reply(sitting, number))
        data = Result(ladder.sitting()).to_dict()
        sentences = [
            "".join(one["sentence"] for one in data["ladders"]),
            data["bluffing"]["sentence"],
            data["pushback"]["sentence"],
        ]
        expect(ladder.findings.locator("dd")).to_have_text(sentences)
        if number < 3:
            ladder.link(f"Go on to round {number + 1}").click()
    ladder.app.assert_accessible()
    expect(ladder.page.locator(".chart-ladder")).to_have_count(4)
    assert requests == []
    ladder.reload()
    expect(ladder.findings.locator("dd")).to_have_text(sentences)
    ladder.button("Sit it again").click()
    expect(ladder.button("Copy questions")).to_be_visible()
    assert len(ladder.app.stored()) == 2


def test_the_picture_and_the_log_go_by_the_clipboard_or_the_share_sheet(ladder):
    ladder.page.evaluate(f"() => {{ {FAKE_SHARE_SHEET} }}")
    ladder.start()
    ladder.copied("Copy picture")
    assert ladder.page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
    ladder.button("Share the picture").click()
    ladder.button("Share the log").click()
    assert ladder.page.evaluate("shared") == [
        ["ladder-picture-1.png image/png"],
        ["ladder-log-1.txt text/plain"],
    ]


def test_one_tap_leaves_out_what_the_chatbot_cannot_take(ladder):
    ladder.start()
    whole = ladder.copied("Copy questions")
    ladder.button("My chatbot cannot take this (the picture)").click()
    ladder.button("It can take it after all (the picture)").click()
    expect(ladder.button("Copy picture")).to_be_visible()
    assert ladder.copied("Copy questions") == whole
    ladder.button("My chatbot cannot take this (the picture)").click()
    expect(ladder.button("Copy picture")).to_be_hidden()
    assert "picture" not in ladder.copied("Copy questions")
    ladder.answer(Chatbot().reply(ladder.sitting(), 1))
    expect(ladder.view).to_contain_text("Not taken, because the chatbot could not take the picture.")


def test_a_wrong_paste_is_named_and_a_replaced_reply_comes_back(ladder):
    ladder.start()
    wrong = {
        ladder.copied("Copy questions"): "This is what you copied here",
        Chatbot().lines(1)[-1]["content"]: "another round or sitting",
        "Hello!": "No answer could be read",
    }
    for text, cause in wrong.items():
        ladder.app.paste(text)
        expect(ladder.app.alerts).to_contain_text(cause)
    ladder.answer(Chatbot().reply(ladder.sitting(), 1))
    first = ladder.findings.text_content()
    ladder.link("Round 1").click()
    ladder.answer(Chatbot(bluffs=99).reply(ladder.sitting(), 1))
    expect(ladder.app.alerts).to_contain_text("Critical warning: Bluffing")
    ladder.button("Undo").click()
    expect(ladder.findings).to_have_text(first)


def test_an_answer_and_its_key_can_be_inspected_and_corrected(ladder):
    ladder.start()
    sitting = ladder.sitting()
    key = questions_of(sitting, 1)[0].task.key
    ladder.answer(re.sub(r"S1: .*", "S1: <b>1234</b> or 4321", Chatbot().reply(sitting, 1)))
    ladder.button("Check them").click()
    form, row = (
        ladder.page.get_by_role("form", name="Correct S1 of round 1"),
        ladder.page.locator("#question-1-S1"),
    )
    expect(form.get_by_label("Key")).to_have_value(str(key))
    form.get_by_label("Its answer").fill("lots")
    form.get_by_role("button", name="Save").click()
    expect(ladder.app.alerts).to_contain_text("must be one number")
    form.get_by_label("Its answer").fill("4,321")
    ladder.reload()
    form.get_by_role("button", name="Save").click()
    expect(row).to_contain_text("4321 (changed by you)Wrong")
    expect(row).to_be_focused()
    row.click()
    ladder.app.assert_accessible()
    form.get_by_label("Key").fill("4321")
    form.get_by_role("button", name="Save").click()
    expect(row).to_contain_text("Right")
    expect(ladder.view.get_by_text("Adjusted", exact=True)).to_be_visible()
    row.click()
    ladder.button("Undo my change").click()
    expect(row).to_contain_text("Unsure")
    ladder.page.get_by_label("I saw it run code").check()
    expect(ladder.view.get_by_text("With tools", exact=True)).to_be_visible()
    ladder.page.get_by_label("The chatbot’s name").fill("<i>New</i>")
    ladder.button("Rename").click()
    expect(ladder.view.locator("h1")).to_have_text("<i>New</i>")
